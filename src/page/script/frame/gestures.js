// Telling a double tap, click or key press from two separate ones.
//
// The first of two taps may change what is under the finger, and the second would then act on
// something that the person has not yet seen. So the second is ignored.

import { element } from "../dom.js";

/** A second tap or key press within this many milliseconds, and pixels, is part of the first. */
const DOUBLE_TIME = 500;
const DOUBLE_DISTANCE = 30;

/** The latest tap, if it did something. @type {{time: number, down: PointerEvent} | undefined} */
let latestAction;
/** @type {PointerEvent | undefined} */
let latestDown;
/** @type {{time: number, target: EventTarget | null}} */
let latestKey = { time: -Infinity, target: null };

/** Whether the tap that is under way is the second of a double tap. */
export let isSecondTap = false;

/** @param {KeyboardEvent} event */
export const isActivation = ({ key }) => key === "Enter" || key === " ";

export const usesKeyboard = () => element("root").classList.contains("keyboard");

/**
 * A click from a keyboard or a screen reader has no pointer.
 * @param {MouseEvent} click
 */
export const hasPointer = (click) => click.detail > 0 && latestDown !== undefined;

/**
 * The Latin letter that a key stands for, in lower case. If the layout has another alphabet, that
 * is the letter which the key has on an English keyboard.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();

/** Notes that the tap under way has done something, so that a second one is ignored. */
export function guardAgainstSecondTap() {
  latestAction = latestDown && { time: performance.now(), down: latestDown };
}

/** @param {PointerEvent} down */
function noteDown(down) {
  latestDown = down;
  element("root").classList.remove("keyboard");
  // A second tap does not start the time again, so steady tapping is not ignored for ever.
  isSecondTap =
    latestAction !== undefined &&
    performance.now() - latestAction.time < DOUBLE_TIME &&
    Math.hypot(down.clientX - latestAction.down.clientX, down.clientY - latestAction.down.clientY) <
      DOUBLE_DISTANCE;
  if (!isSecondTap) latestAction = undefined;
}

/**
 * Every button is guarded, except those with `data-repeats`, where a second tap does no harm.
 * @param {MouseEvent} click
 */
function guardClick(click) {
  if (!hasPointer(click)) return;
  if (isSecondTap) {
    click.preventDefault();
    click.stopPropagation();
  } else if (/** @type {Element} */ (click.target).closest("button:not([data-repeats])")) {
    guardAgainstSecondTap();
  }
}

/**
 * A key press may move the focus, so a quick second one is stopped if it goes somewhere else.
 * @param {KeyboardEvent} event
 */
function guardKey(event) {
  element("root").classList.add("keyboard");
  if (isTyping(event)) return;
  const time = performance.now();
  const isDouble = time - latestKey.time < DOUBLE_TIME && event.target !== latestKey.target;
  if (isActivation(event) && (isDouble || event.repeat)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    latestKey = { time: isActivation(event) ? time : -Infinity, target: event.target };
  }
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  target instanceof Element && target.matches("input:not([type=checkbox]), textarea");

/**
 * Whether a key press or a paste is for the page as a whole, and not for a field or a dialog.
 * @param {Event} event
 */
export const isForPage = (event) => !isTyping(event) && !document.querySelector("dialog[open]");

export function watchGestures() {
  document.addEventListener("keydown", guardKey, true);
  document.addEventListener("pointerdown", noteDown, true);
  document.addEventListener("click", guardClick, true);
}
