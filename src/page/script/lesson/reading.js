// Reading drawings from a text or a file, which may come from anyone. Each function here may fail
// with a `PageError`.

import { runCommand } from "../engine/engine.js";
import { refusal } from "../engine/failure.js";
import { checkedLesson } from "./checking.js";
import { migratedLesson, migrateWins } from "./migration.js";

/** @import {Lesson} from "../types.js" */

/** @typedef {{lesson: Lesson, notes: string}} Reading */

export const MOST_TEXT_BYTES = 1_000_000;
const MOST_FILE_BYTES = 200_000_000;

/** @type {(bytes: number, most: number, what: string) => void} */
function checkSize(bytes, most, what) {
  if (bytes <= most) return;
  throw refusal(`this has ${bytes} bytes, and the page opens ${what} of up to ${most}`);
}

/**
 * @param {string} text
 * @param {{bytes?: Uint8Array, signal?: AbortSignal}} options If the text came as `bytes`, the
 * engine gets those, so that it reads their encoding just as the terminal does.
 * @returns {Promise<Reading>}
 */
export async function readText(text, { bytes = new TextEncoder().encode(text), signal } = {}) {
  checkSize(bytes.length, MOST_TEXT_BYTES, "a text");
  // Only a page or the library writes such a line, and its names were accepted then.
  const options = /^ground@\S+ at \S+ 0\r?$/m.test(text) ? ["--exact-names"] : [];
  const { output, notes } = await runCommand(["draw", "-", ...options], bytes, signal);
  return { lesson: checkedLesson(JSON.parse(output)), notes };
}

/**
 * It may be a text or a saved page.
 * @param {Blob} file
 * @returns {Promise<Reading>}
 */
export async function readFile(file) {
  checkSize(file.size, MOST_FILE_BYTES, "a file");
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    // Unlike `Blob.text`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(refusal("the browser could not read this file"));
    reader.readAsText(file);
  });
  if (!/^\s*<(!|html)/i.test(text)) {
    return readText(text, { bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  const data = dataOfPage(text);
  const lesson = data.view ? checkedLesson(data) : await migratedLesson(data);
  migrateWins(lesson.drawings);
  return { lesson, notes: "" };
}

/** @param {string} html */
function dataOfPage(html) {
  const script = /<script id="data" type="application\/json">(.*?)<\/script>/s.exec(html);
  try {
    return { ...JSON.parse(script?.[1] ?? "") };
  } catch {
    throw refusal(
      "this web page holds no lesson",
      "open a page that was made for playing or drawing; a worksheet has only pictures",
    );
  }
}

/**
 * The text of puzzles from a fresh seed.
 * @type {(options: string[], signal?: AbortSignal) => Promise<string>}
 */
export async function randomPuzzles(options, signal) {
  const seed = `--seed=${Math.floor(Math.random() * 1e9)}`;
  return (await runCommand(["gen", ...options, seed], "", signal)).output;
}
