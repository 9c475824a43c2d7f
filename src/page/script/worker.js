// The worker in which the engine runs, so that the page never waits for it. This file is not part
// of the page's own script. The other side of its imports is `src/host.rs`.

/** @import {Command, Reply} from "./types.js" */

const [STDOUT, STDERR, PROGRESS, FAILURE] = [0, 1, 2, 3];

/** It is kept between commands, since it remembers the pieces that it has valued.
 * @type {{memory: WebAssembly.Memory, run_command: () => void}} */
let engine;
/** What is still to be read of the arguments, and of the input. @type {Uint8Array[]} */
let sources = [];
/**
 * What has been written to each sink.
 * @type {{decoder: TextDecoder, text: string}[]}
 */
const sinks = [];
/** @type {Command} */
let command;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);

/**
 * WebAssembly passes an address as a signed number; the engine's memory is small enough for that.
 * @type {(start: number, length: number) => Uint8Array}
 */
const memoryAt = (start, length) => new Uint8Array(engine.memory.buffer, start, length);

const host = {
  milliseconds: () => performance.now(),
  columns: () => command.columns,
  time_limit: () => command.timeout,
  /** @type {(source: number, start: number, room: number) => number} */
  read_source(source, start, room) {
    const bytes = sources[source].subarray(0, room);
    memoryAt(start, room).set(bytes);
    sources[source] = sources[source].subarray(room);
    return bytes.length;
  },
  /** @type {(sink: number, start: number, length: number) => void} */
  write_sink(sink, start, length) {
    const bytes = memoryAt(start, length);
    if (sink === PROGRESS) send({ progress: new TextDecoder().decode(bytes) });
    else sinks[sink].text += sinks[sink].decoder.decode(bytes, { stream: true });
  },
};

/** @param {MessageEvent<Command>} message */
self.onmessage = ({ data }) => {
  command = data;
  const words = command.words.map((word) => `${word}\0`).join("");
  sources = [new TextEncoder().encode(words), command.input];
  for (const sink of [STDOUT, STDERR, FAILURE])
    sinks[sink] = { decoder: new TextDecoder(), text: "" };
  try {
    engine ??= /** @type {any} */ (new WebAssembly.Instance(command.module, { host }).exports);
    engine.run_command();
    send({ output: sinks[STDOUT].text, notes: sinks[STDERR].text, failure: sinks[FAILURE].text });
  } catch (error) {
    send({ crash: `${error}` });
  }
};
