// The box that says how things stand, and shows a wait.

import { control, element } from "./dom.js";

/** What each engine that is at work has found so far. @type {Map<object, string>} */
const waits = new Map();

/** @param {...(string | Node)} parts */
export function say(...parts) {
  element("status").replaceChildren(...parts);
}

/**
 * @param {object} engine
 * @param {string | undefined} found It may be empty. It is undefined when the wait is over.
 */
export function showWait(engine, found) {
  if (found === undefined) waits.delete(engine);
  else waits.set(engine, found);
  const known = control("values").checked && [...waits.values()].find((text) => text);
  element("waiting").textContent = known ? `Working: ${known}\u2026` : "Working\u2026";
  element("waiting").hidden = waits.size === 0;
  element("board").setAttribute("aria-busy", `${waits.size > 0}`);
}
