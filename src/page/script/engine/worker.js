// The worker in which the engine runs, so that the page never waits for it. This file is not part
// of the page's own script.

import { Host } from "./host.js";

/** @import {Command, Reply} from "../types.js" */

/** The engine has 512 MiB. If it stops while it uses this much, memory is the likely cause. */
const MUCH_MEMORY = 128 << 20;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);

const host = new Host((progress) => send({ progress }));
/** @type {Promise<Host> | undefined} */
let started;

/** @param {MessageEvent<Command & {module: WebAssembly.Module}>} message */
self.onmessage = async ({ data }) => {
  try {
    await (started ??= host.start(data.module));
    send(host.run(data));
  } catch (error) {
    const lacksMemory = host.bytesInUse > MUCH_MEMORY || /out of memory/i.test(`${error}`);
    const guess = lacksMemory ? ", probably for lack of memory" : "";
    send({ crash: `the engine stopped${guess} (${error})` });
  }
};
