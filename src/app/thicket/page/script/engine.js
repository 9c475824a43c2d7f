// Running `thicket`'s commands in a worker.

import { pageData } from "./data.js";
import { element } from "./dom.js";
import { showWait } from "./status.js";

/** @import {Command, Reply} from "./types.js" */

/** @typedef {{output: string, errors: string}} Answer With no failure, `errors` has only notes. */

/** Its message is what the terminal would show. */
export class EngineError extends Error {
  /** The first line, as a sentence. */
  get summary() {
    const [, cause] = /^error: (.*)/m.exec(this.message) ?? ["", this.message];
    return `${cause[0].toUpperCase()}${cause.slice(1)}.`;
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

/** It runs one command at a time. A command that is stopped, or replaced by another, never answers. */
class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{words: string, input: string | Uint8Array, answer: Promise<Answer>} | undefined} */
  #running;

  /**
   * @param {string[]} words The arguments of `thicket`.
   * @param {string | Uint8Array} input
   * @param {number} columns
   * @returns {Promise<Answer>} Or it fails with an `EngineError`.
   */
  run(words, input, columns = 80) {
    if (this.#running?.words === `${words}` && this.#running.input === input) {
      return this.#running.answer;
    }
    this.stop();
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const command = { words: [...words, `--timeout=${timeout}`], input: bytes, columns };
    /** @type {Promise<Answer>} */
    const answer = new Promise((resolve, reject) => {
      const isCurrent = () => this.#running?.answer === answer;
      /** @param {Reply} reply */
      const hear = (reply) => {
        if (!isCurrent()) return;
        if ("progress" in reply) return showWait(this, reply.progress.replace(/^.*?: /, ""));
        if ("crash" in reply) {
          this.stop();
          return reject(new EngineError(`error: ${causeOfCrash(reply.crash)}`));
        }
        this.#finish();
        if (reply.code === 0) resolve(reply);
        else reject(new EngineError(reply.errors));
      };
      (compiled ??= compile())
        .then((module) => isCurrent() && this.#send({ ...command, module }, hear))
        .catch((error) => hear({ crash: `${error}` }));
    });
    this.#running = { words: `${words}`, input, answer };
    showWait(this, "");
    return answer;
  }

  /** @type {(command: Command, hear: (reply: Reply) => void) => void} */
  #send(command, hear) {
    this.#worker ??= new Worker(workerAddress);
    this.#worker.onmessage = ({ data }) => hear(data);
    this.#worker.onerror = ({ message }) => hear({ crash: message ?? "its worker did not start" });
    this.#worker.postMessage(command);
  }

  /** A search cannot be interrupted, so its worker is ended, and the next command starts another. */
  stop() {
    if (!this.#running) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish();
  }

  #finish() {
    this.#running = undefined;
    showWait(this, undefined);
  }
}

/** @param {string} crash What the browser said. */
function causeOfCrash(crash) {
  if (typeof WebAssembly === "undefined") {
    return "this browser has no WebAssembly, which the page needs to work out values";
  }
  return `the engine stopped, perhaps for lack of memory (${crash})`;
}

export function allowMoreTime() {
  timeout *= 2;
}

/** Values what is on the board. */
export const valuer = new Engine();
/** Does all else, so that a hard figure does not hold up saving or printing. */
export const errands = new Engine();
