// Telling a double tap, click or key press from two moves, and keeping the focus somewhere useful.

import { board } from "./board.js";
import { control, element } from "./dom.js";

/** A second tap or key press within this many milliseconds, and pixels, is part of the first. */
const DOUBLE_TIME = 500;
const DOUBLE_DISTANCE = 30;

/** The latest tap, if it made a move. @type {{time: number, pointer: PointerEvent} | undefined} */
let latestMove;
/** @type {PointerEvent | undefined} */
let latestDown;
/** @type {{time: number, target: EventTarget | null}} */
let latestKey = { time: -Infinity, target: null };

/** @param {KeyboardEvent} event */
export const isActivation = ({ key }) => key === "Enter" || key === " ";

export const usesKeyboard = () => document.body.classList.contains("keyboard");

/**
 * Calls `act` for each click on `target`, unless it repeats a tap that has just made a move.
 * @param {HTMLElement} target
 * @param {(click: MouseEvent, pointer?: PointerEvent) => boolean} act Returns whether it made a
 * move. `pointer` is where the finger came down, which a browser may not give as the click's place.
 * A click from a keyboard or a screen reader has none.
 */
export function onTap(target, act) {
  target.addEventListener("click", (click) => {
    const pointer = click.detail > 0 ? latestDown : undefined;
    const time = performance.now();
    if (pointer && latestMove) {
      const { clientX: x, clientY: y } = latestMove.pointer;
      const isNear = Math.hypot(pointer.clientX - x, pointer.clientY - y) < DOUBLE_DISTANCE;
      // A repeat does not start the time again, so steady tapping is not ignored for ever.
      if (isNear && time - latestMove.time < DOUBLE_TIME) return;
    }
    latestMove = act(click, pointer) && pointer ? { time, pointer } : undefined;
  });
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
  document.addEventListener("pointerdown", (event) => {
    latestDown = event;
    document.body.classList.remove("keyboard");
  });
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
  moveFocus(edge ?? step ?? element("status"));
}

/**
 * Only someone at a keyboard wants to be taken to the focus. Safari 14 lacks `preventScroll`, so for
 * others the scrolling is undone.
 * @param {HTMLElement | SVGElement} target
 */
export function moveFocus(target) {
  const { scrollX, scrollY } = window;
  const { scrollLeft, scrollTop } = board;
  target.focus();
  if (usesKeyboard()) return;
  window.scrollTo(scrollX, scrollY);
  board.scrollTo(scrollLeft, scrollTop);
}
