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

/** @param {MouseEvent} event A click on the board. */
export function repeatsTap({ clientX: x, clientY: y, detail }) {
  const before = latestTap;
  latestTap = { time: performance.now(), x, y };
  const isNear = Math.hypot(x - before.x, y - before.y) < DOUBLE_DISTANCE;
  return isNear && (detail > 1 || latestTap.time - before.time < DOUBLE_TIME);
}

/**
 * A key press may move the focus. A quick second press would then act on something that the
 * person has not yet seen, so it is stopped.
 * @param {KeyboardEvent} event
 */
function guardKey(event) {
  document.body.classList.add("keyboard");
  const before = latestKey;
  latestKey = { time: isActivation(event) ? performance.now() : -Infinity, target: event.target };
  const isDouble = performance.now() - before.time < DOUBLE_TIME && event.target !== before.target;
  if (isActivation(event) && (isDouble || event.repeat)) {
    latestKey.target = before.target;
    event.preventDefault();
    event.stopPropagation();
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
