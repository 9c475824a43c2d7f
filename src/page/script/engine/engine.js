// Running `thicket`'s commands.

import { pageData } from "../data.js";
import { element } from "../dom.js";
import { showWait } from "../frame/status.js";
import { PageError, refusal } from "./failure.js";
import { Host } from "./host.js";

/** @import {Ending, Progress, Reply} from "../types.js" */

/** @typedef {{output: string, notes: string}} Answer */

const NO_WORKER =
  "this site or browser does not let the page start a worker, which it needs to work out values";
const OPEN_ELSEWHERE = "download the page, and open it by itself in a browser of 2022 or later";

let timeout = pageData.timeout;

export function allowMoreTime() {
  timeout *= 2;
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Fails with a `PageError`. */
function compiledEngine() {
  compiled ??= compile();
  // If that fails, a second try has to compile again.
  compiled.catch(() => (compiled = undefined));
  return compiled;
}

async function compile() {
  if (typeof WebAssembly === "undefined") {
    const message = "this browser has no WebAssembly, which the page needs to work out values";
    throw refusal(message, OPEN_ELSEWHERE);
  }
  try {
    const text = atob(element("engine").textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return await WebAssembly.compile(bytes);
  } catch (error) {
    const message = `this site or browser would not load the page's engine (${error})`;
    throw new PageError({ kind: "crash", message, advice: OPEN_ELSEWHERE });
  }
}

const workerAddress = URL.createObjectURL(
  new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }),
);

/**
 * A search cannot be interrupted, so one that is no longer wanted is ended with its worker. That
 * loses the pieces that the engine remembers, so it first gets this many milliseconds to finish.
 */
const GRACE_TIME = 200;

/**
 * @typedef {object} Request
 * @property {string[]} words The arguments of `thicket`.
 * @property {string | Uint8Array} input
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(answer: Answer) => void} resolve
 * @property {(error: PageError) => void} reject
 */

/**
 * It runs one command at a time, in a worker. A command that is stopped, or replaced by another,
 * never answers.
 */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** What the worker is busy with. @type {Request | undefined} */
  #running;
  /** The latest request, until it is answered. @type {Request | undefined} */
  #wanted;
  #graceTimer = 0;

  /**
   * @param {string[]} words The arguments of `thicket`.
   * @param {string | Uint8Array} input
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Answer>} Or it fails with a `PageError`.
   */
  run(words, input, onProgress) {
    return new Promise((resolve, reject) =>
      this.#want({ words, input, onProgress, resolve, reject }),
    );
  }

  stop() {
    this.#want(undefined);
  }

  /** @param {Request | undefined} request */
  #want(request) {
    this.#wanted = request;
    showWait(this, request !== undefined);
    if (this.#running) {
      this.#graceTimer ||= window.setTimeout(() => this.#crash(refusal("given up")), GRACE_TIME);
    } else if (request) {
      this.#running = request;
      this.#send(request).catch((error) => request === this.#running && this.#crash(error));
    }
  }

  /** @param {Request} request */
  async #send(request) {
    const module = await compiledEngine();
    if (request !== this.#running) return;
    try {
      this.#worker ??= new Worker(workerAddress);
    } catch {
      throw refusal(NO_WORKER, OPEN_ELSEWHERE);
    }
    this.#worker.onmessage = ({ data }) => this.#onReply(data);
    // The worker catches its own errors, so this one means that it never ran.
    this.#worker.onerror = () => this.#crash(refusal(NO_WORKER, OPEN_ELSEWHERE));
    this.#worker.postMessage({ module, words: request.words, input: request.input, timeout });
  }

  /** @param {Reply} reply */
  #onReply(reply) {
    if ("crash" in reply) {
      this.#crash(new PageError({ kind: "crash", message: reply.crash }));
    } else if ("progress" in reply) {
      if (this.#running === this.#wanted) this.#wanted?.onProgress?.(JSON.parse(reply.progress));
    } else {
      this.#end(reply.failure ? new PageError(JSON.parse(reply.failure)) : reply);
    }
  }

  /** @param {PageError} error */
  #crash(error) {
    this.endWorker();
    this.#end(error);
  }

  /** @param {Answer | PageError} result Of the command that was running. */
  #end(result) {
    const request = this.#running === this.#wanted ? this.#wanted : undefined;
    if (result instanceof Error) request?.reject(result);
    else request?.resolve(result);
    window.clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    this.#running = undefined;
    this.#want(request ? undefined : this.#wanted);
  }

  endWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}

/**
 * Each such command has an engine to itself, so that a slow one holds up nothing else.
 * @param {string[]} words
 * @param {string | Uint8Array} input
 * @param {AbortSignal} [signal] If that is aborted, the command fails with an `AbortError`.
 * @returns {Promise<Answer>}
 */
export function runCommand(words, input, signal) {
  const engine = new Engine();
  /** @type {Promise<Answer>} */
  const answer = new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    engine.run(words, input).then(resolve, reject);
  });
  return answer.finally(() => {
    engine.stop();
    engine.endWorker();
  });
}

/**
 * An engine outside any worker, for when an answer cannot be waited for. The page stands still
 * while it runs, so it is only for commands that do not search.
 * @returns {Promise<(words: string[], input: string) => Ending>}
 */
export async function startBlockingEngine() {
  const host = await new Host(() => {}).start(await compiledEngine());
  return (words, input) => host.run({ words, input, timeout });
}
