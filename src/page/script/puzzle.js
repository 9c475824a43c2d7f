// Practice without end.

import { joinFragment } from "./address.js";
import { EngineError, runCommand } from "./engine.js";
import { endOfMode } from "./mode.js";
import { say } from "./status.js";

/** It goes through the address, so Back returns to what was there before. */
export async function playNewPuzzle() {
  const seed = Math.floor(Math.random() * 1e9);
  const kind = seed % 2 === 0 ? [] : ["--cycles"];
  const words = ["gen", "--positions=1", ...kind, `--seed=${seed}`];
  try {
    const { output } = await runCommand(words, "", { signal: endOfMode() });
    location.hash = joinFragment(`title: A new puzzle\n${output.trim()}`, "#level=1");
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    say(error.message);
  }
}
