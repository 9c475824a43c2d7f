// Practice without end.

import { joinFragment } from "./address.js";
import { EngineError, errands } from "./engine.js";
import { say } from "./status.js";

/** It goes through the address, so Back returns to what was there before. */
export async function playNewPuzzle() {
  const seed = Math.floor(Math.random() * 1e9);
  const kind = seed % 2 === 0 ? [] : ["--cycles"];
  try {
    const { output } = await errands.run(["gen", "--positions=1", ...kind, `--seed=${seed}`], "");
    location.hash = joinFragment(`title: A new puzzle\n${output.trim()}`, "#level=1");
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    say(error.summary);
  }
}
