// Telling a double tap, click or key press from two moves, and keeping the focus somewhere useful.

import { board } from "./board.js";
import { control, element } from "./dom.js";

/** A second tap or key press within this many milliseconds, and pixels, is part of the first. */
const DOUBLE_TIME = 500;
const DOUBLE_DISTANCE = 30;

let latestTap = { time: -Infinity, x: 0, y: 0 };
/** @type {{time: number, target: EventTarget | null}} */
let latestKey = { time: -Infinity, target: null };

/** @param {KeyboardEvent} event */
export const isActivation = ({ key }) => key === "Enter" || key === " ";

export const usesKeyboard = () => document.body.classList.contains("keyboard");

/**
 * A repeat does not start the time again, so steady tapping is not ignored for ever.
 * @param {MouseEvent} event A click on the board.
 */
export function repeatsTap({ clientX: x, clientY: y, detail }) {
  const time = performance.now();
  const isNear = Math.hypot(x - latestTap.x, y - latestTap.y) < DOUBLE_DISTANCE;
  const isRepeat = isNear && (detail === 2 || time - latestTap.time < DOUBLE_TIME);
  if (!isRepeat) latestTap = { time, x, y };
  return isRepeat;
}

/**
 * A key press may move the focus. A quick second press would then act on something that the
 * person has not yet seen, so it is stopped.
 * @param {KeyboardEvent} event
 */
function guardKey(event) {
  document.body.classList.add("keyboard");
  const time = performance.now();
  const isDouble = time - latestKey.time < DOUBLE_TIME && event.target !== latestKey.target;
  if (isActivation(event) && (isDouble || event.repeat)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    latestKey = { time: isActivation(event) ? time : -Infinity, target: event.target };
  }
}

export function watchGestures() {
  document.addEventListener("keydown", guardKey, true);
  document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"), true);
}

/**
 * Moves the focus on if what had it can no longer be used: to an edge that can be cut, or after
 * a game to the next step. That is never "Start again", which would erase the result.
 * @param {Element | null} focused What had the focus before the page was drawn.
 */
export function keepFocus(focused) {
  const usable = 'button:enabled, select, input, #list, [data-edge][tabindex="0"]';
  if (focused?.isConnected && focused.matches(usable)) return;
  const edge = /** @type {SVGElement | null} */ (board.querySelector('[tabindex="0"]'));
  const step = ["review", "next"].map(control).find((button) => !button.disabled);
  (edge ?? step ?? element("status")).focus({ preventScroll: !usesKeyboard() });
}
