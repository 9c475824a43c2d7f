// Why something could not be done, whether the engine says so or the script.

/** @import {Failure} from "../types.js" */

/** @param {string} phrase */
const asSentence = (phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;

/** Its message is the cause alone, as a sentence. */
export class PageError extends Error {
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

/** @type {(message: string, advice?: string) => PageError} */
export const refusal = (message, advice) => new PageError({ kind: "refused", message, advice });
