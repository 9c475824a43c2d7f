// What the page says of how things stand: the status, a passing notice, and the sign of a wait.

import { element, setContent } from "../dom.js";

/** In milliseconds. A notice also goes at the next press of a pointer or a key. */
const NOTICE_TIME = 8000;

/** All that is being waited for. @type {Set<object>} */
const waits = new Set();
let noticeTimer = 0;

/** @param {...(string | Node)} parts */
export const say = (...parts) => setContent(element("message"), ...parts);

/**
 * Shows news for a while, over the board.
 * @param {...(string | Node)} parts
 */
export function announce(...parts) {
  element("notice").replaceChildren(...parts);
  window.clearTimeout(noticeTimer);
  if (parts.length > 0) noticeTimer = window.setTimeout(announce, NOTICE_TIME);
}

/** @type {(work: object, isUnderWay: boolean) => void} */
export function showWait(work, isUnderWay) {
  if (isUnderWay) waits.add(work);
  else waits.delete(work);
  element("waiting").hidden = waits.size === 0;
  element("board").setAttribute("aria-busy", `${waits.size > 0}`);
}

export function watchNotices() {
  /** @param {Event} event */
  const dismiss = (event) => {
    const isOnTheWayToIt = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    const isForIt = element("notice").contains(/** @type {Node} */ (event.target));
    if (!isOnTheWayToIt && !isForIt) announce();
  };
  document.addEventListener("pointerdown", dismiss, true);
  document.addEventListener("keydown", dismiss, true);
}
