// The page plays or draws. The two modes share the board and some controls, so each listens only
// while it lasts.

import { showSettings } from "./dialog.js";
import { element } from "./dom.js";
import { valuer } from "./engine.js";

let mode = new AbortController();

/** @param {"play" | "draw"} name */
export function enterMode(name) {
  mode.abort();
  mode = new AbortController();
  valuer.stop();
  showSettings(false);
  document.body.dataset.mode = name;
}

/** It is given when the mode ends. */
export const endOfMode = () => mode.signal;

/**
 * Listens until the mode ends.
 * @template {keyof WindowEventMap} Type
 * @param {EventTarget} target
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 */
export function listen(target, type, listener) {
  target.addEventListener(type, /** @type {any} */ (listener), { signal: mode.signal });
}

/**
 * Acts after a delay in milliseconds, unless the mode has ended. Returns the timer.
 * @type {(action: () => void, delay: number) => number}
 */
export function later(action, delay) {
  const { signal } = mode;
  return window.setTimeout(() => signal.aborted || action(), delay);
}

/**
 * Until the mode ends, says what a button does when pressed, or another control when changed.
 * @param {Record<string, () => unknown>} actions By the control's id.
 */
export function setActions(actions) {
  for (const [id, action] of Object.entries(actions)) {
    listen(element(id), element(id).matches("button") ? "click" : "change", () => action());
  }
}
