// What the engine has in place of an operating system. The other side of its imports is
// `src/host.rs`. This file is part of the worker as well as of the page's own script.

/** @import {Command, Ending} from "../types.js" */

const [STDOUT, STDERR, PROGRESS, FAILURE] = [0, 1, 2, 3];

/** One instance of the engine. It remembers, from command to command, the pieces it has valued. */
export class Host {
  /** @type {any} */
  #exports;
  /** What is still to be read of the arguments, and of the input. @type {Uint8Array[]} */
  #sources = [];
  /** What has been written to each sink. @type {{decoder: TextDecoder, text: string}[]} */
  #sinks = [];
  #timeout = 0;

  /** @param {(json: string) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    const host = {
      milliseconds: () => performance.now(),
      time_limit: () => this.#timeout,
      read_source: this.#read,
      write_sink: this.#write,
    };
    this.#exports = (await WebAssembly.instantiate(module, { host })).exports;
    return this;
  }

  get bytesInUse() {
    return this.#exports?.memory.buffer.byteLength ?? 0;
  }

  /**
   * @param {Command} command
   * @returns {Ending}
   */
  run({ words, input, timeout }) {
    const encoder = new TextEncoder();
    this.#sources = [
      encoder.encode(words.map((word) => `${word}\0`).join("")),
      typeof input === "string" ? encoder.encode(input) : input,
    ];
    for (const sink of [STDOUT, STDERR, FAILURE]) {
      this.#sinks[sink] = { decoder: new TextDecoder(), text: "" };
    }
    this.#timeout = timeout;
    this.#exports.run_command();
    const [output, notes, failure] = [STDOUT, STDERR, FAILURE].map((one) => this.#sinks[one].text);
    return { output, notes, failure };
  }

  /**
   * WebAssembly passes an address as a signed number; the engine's memory is small enough for that.
   * @type {(start: number, length: number) => Uint8Array}
   */
  #memoryAt = (start, length) => new Uint8Array(this.#exports.memory.buffer, start, length);

  /** @type {(source: number, start: number, room: number) => number} */
  #read = (source, start, room) => {
    const bytes = this.#sources[source].subarray(0, room);
    this.#memoryAt(start, room).set(bytes);
    this.#sources[source] = this.#sources[source].subarray(room);
    return bytes.length;
  };

  /** @type {(sink: number, start: number, length: number) => void} */
  #write = (sink, start, length) => {
    const bytes = this.#memoryAt(start, length);
    if (sink === PROGRESS) this.onProgress(new TextDecoder().decode(bytes));
    else this.#sinks[sink].text += this.#sinks[sink].decoder.decode(bytes, { stream: true });
  };
}
