// Running `thicket`'s commands in a worker.

import { pageData } from "./data.js";
import { element } from "./dom.js";
import { showWait } from "./status.js";

/** @import {Command, Failure, Progress, Reply} from "./types.js" */

/** @typedef {{output: string, notes: string}} Answer */

/** @param {string} phrase */
const asSentence = (phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;

/** Its message is the cause alone, as a sentence. */
export class EngineError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(asSentence(failure.message));
    this.failure = failure;
  }

  /** Whether a second try, with more time or a fresh worker, could end differently. */
  get canRetry() {
    return this.failure.kind === "time" || this.failure.kind === "crash";
  }

  /** The cause with its place and any advice, for a text that the person has given. */
  get fullText() {
    const { position, line, excerpt, advice } = this.failure;
    const place =
      excerpt === undefined ? position && asSentence(position) : `Line ${line}: ${excerpt}`;
    return [place, this.message, advice && asSentence(advice)].filter(Boolean).join("\n\n");
  }
}

let timeout = pageData.timeout;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const text = atob(element("engine").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(bytes);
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
 * @property {number} columns
 * @property {(progress: Progress) => void} [onProgress]
 * @property {Progress} [progress] The latest, for whoever makes the same request again.
 * @property {(answer: Answer) => void} resolve
 * @property {(error: EngineError) => void} reject
 */

/**
 * It runs one command at a time. A command that is stopped, or replaced by another, never answers.
 */
class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** What the worker is busy with. @type {Request | undefined} */
  #running;
  /** The latest request, until it is answered. @type {Request | undefined} */
  #wanted;
  /** @type {Promise<Answer> | undefined} */
  #promise;
  #graceTimer = 0;

  /**
   * @param {string[]} words The arguments of `thicket`.
   * @param {string | Uint8Array} input
   * @param {{columns?: number, onProgress?: (progress: Progress) => void}} options
   * @returns {Promise<Answer>} Or it fails with an `EngineError`.
   */
  run(words, input, { columns = 80, onProgress } = {}) {
    const isUnderWay = `${this.#wanted?.words}` === `${words}` && this.#wanted?.input === input;
    if (!isUnderWay || !this.#promise) {
      this.#promise = new Promise((resolve, reject) =>
        this.#want({ words, input, columns, onProgress, resolve, reject }),
      );
    } else if (this.#wanted?.progress) {
      onProgress?.(this.#wanted.progress);
    }
    return this.#promise;
  }

  stop() {
    this.#want(undefined);
  }

  /** @param {Request | undefined} request */
  #want(request) {
    this.#wanted = request;
    showWait(this, request && "");
    if (this.#running) {
      const giveUp = () => this.#onReply({ crash: "it was given up" });
      this.#graceTimer ||= window.setTimeout(giveUp, GRACE_TIME);
    } else if (request) {
      this.#running = request;
      this.#send(request).catch((error) => this.#onReply({ crash: `${error}` }));
    }
  }

  /** @param {Request} request */
  async #send(request) {
    compiled ??= compile();
    // If that fails, a second try has to compile again.
    compiled.catch(() => (compiled = undefined));
    const module = await compiled;
    if (request !== this.#running) return;
    const { words, input, columns } = request;
    this.#worker ??= new Worker(workerAddress);
    this.#worker.onmessage = ({ data }) => this.#onReply(data);
    this.#worker.onerror = ({ message }) => this.#onReply({ crash: message ?? "it did not start" });
    /** @type {Command} */
    const command = {
      module,
      words,
      timeout,
      input: typeof input === "string" ? new TextEncoder().encode(input) : input,
      columns,
    };
    this.#worker.postMessage(command);
  }

  /** @param {Reply} reply */
  #onReply(reply) {
    const request = this.#running === this.#wanted ? this.#wanted : undefined;
    if ("progress" in reply) {
      if (request) request.onProgress?.((request.progress = JSON.parse(reply.progress)));
      return;
    }
    if ("crash" in reply) {
      this.endWorker();
      request?.reject(new EngineError(failureOfCrash(reply.crash)));
    } else if (reply.failure) {
      request?.reject(new EngineError(JSON.parse(reply.failure)));
    } else {
      request?.resolve(reply);
    }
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
 * @param {string} crash What the browser said.
 * @returns {Failure}
 */
function failureOfCrash(crash) {
  if (typeof WebAssembly === "undefined") {
    const message = "this browser has no WebAssembly, which the page needs to work out values";
    return { kind: "refused", message };
  }
  return { kind: "crash", message: `the engine stopped, perhaps for lack of memory (${crash})` };
}

export function allowMoreTime() {
  timeout *= 2;
}

/** Values what is on the board. */
export const valuer = new Engine();

/**
 * Shows a long search's progress beside the sign that the engine is at work.
 * @param {Progress} progress
 */
export function showProgress({ bounds, outcome, value }) {
  const winner = outcome && { B: "Blue", R: "Red", 2: "the second player" }[outcome];
  const proved = winner ? `${winner} wins, and the value is ${bounds}` : `the value is ${bounds}`;
  showWait(valuer, value === undefined ? proved : "valuing every cut");
}

/**
 * Runs any other command. Each has an engine to itself, so that a slow one holds up nothing else.
 * @param {string[]} words
 * @param {string | Uint8Array} input
 * @param {{signal?: AbortSignal, columns?: number}} options Once aborted, it never settles.
 */
export async function runCommand(words, input, { signal, columns } = {}) {
  const engine = new Engine();
  const answer = engine.run(words, input, { columns });
  const abandon = () => {
    engine.stop();
    engine.endWorker();
  };
  if (signal?.aborted) abandon();
  signal?.addEventListener("abort", abandon);
  try {
    return await answer;
  } finally {
    signal?.removeEventListener("abort", abandon);
    engine.endWorker();
  }
}
