// A mouse, a pen or fingers on the board. One pointer taps or drags, and two pinch.

import { between, distance } from "../figure/geometry.js";
import { guardAgainstSecondTap, hasPointer, isSecondTap } from "../frame/gestures.js";
import { board, edgeNear, setView, targetEdge, view, zoomBoard } from "./board.js";
import { panned } from "./view.js";

/** @import {Point} from "../figure/geometry.js" */

/**
 * @typedef {object} BoardUse What a view does with the board. Points are pixels.
 * @property {(edge: number, pixel?: Point) => boolean} tap Returns whether it did something.
 * @property {(start: Point) => Drag | undefined} [drag] Any other drag moves the view.
 * @property {(edge: number | undefined) => void} [hover]
 *
 * @typedef {object} Drag
 * @property {(stroke: Point[]) => void} preview
 * @property {(stroke: Point[]) => void} finish
 * @property {() => void} cancel
 */

/** In pixels: a pointer that stays this near to where it came down has only tapped. */
const TAP_DISTANCE = 10;
/** In pixels: so much turning of the wheel doubles the scale. */
const WHEEL_TO_DOUBLE = 100;
/** In pixels, for a wheel that counts in lines. */
const WHEEL_LINE = 16;

/** The pointers that are down. @type {Map<number, {type: string, stroke: Point[]}>} */
const presses = new Map();
/** @type {Drag | undefined} */
let drag;
/** Whether it can still be a tap. */
let isStill = false;

/** @param {MouseEvent} event */
function pixelAt({ clientX, clientY }) {
  const { left, top } = board.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function cancelDrag() {
  drag?.cancel();
  drag = undefined;
  isStill = false;
}

/** Whatever the pointers that are down go on to do has no effect. */
export function cancelGesture() {
  cancelDrag();
  presses.clear();
}

/** @type {(event: PointerEvent, use: BoardUse) => void} */
function pressPointer(event, use) {
  const types = [...presses.values()].map(({ type }) => type);
  // While a pen is down, a touch is the palm. So is any touch that came before the pen.
  if (types.includes("pen") && event.pointerType === "touch") return;
  if (event.pointerType !== "touch" || event.isPrimary) cancelGesture();
  if (event.button > 1) return;
  board.focus({ preventScroll: true });
  cancelDrag();
  presses.set(event.pointerId, { type: event.pointerType, stroke: [pixelAt(event)] });
  isStill = presses.size === 1 && event.button === 0;
  if (isStill) drag = use.drag?.(pixelAt(event));
}

/** @param {PointerEvent} event */
function movePointer(event) {
  const stroke = presses.get(event.pointerId)?.stroke;
  if (!stroke) return;
  const pixel = pixelAt(event);
  if (isStill && distance(stroke[0], pixel) < TAP_DISTANCE) return;
  isStill = false;
  const before = stroke[stroke.length - 1];
  stroke.push(pixel);
  if (drag) return drag.preview(stroke);
  const other = [...presses.values()].find((press) => press.stroke !== stroke)?.stroke.at(-1);
  const [from, to] = [before, pixel].map((point) => between(point, other ?? point, 0.5));
  if (other) zoomBoard(distance(pixel, other) / distance(before, other) || 1, from);
  setView(panned(view, to.x - from.x, to.y - from.y));
}

/** @type {(event: PointerEvent, use: BoardUse) => void} */
function releasePointer(event, use) {
  const stroke = presses.get(event.pointerId)?.stroke;
  if (!stroke) return;
  movePointer(event);
  presses.delete(event.pointerId);
  const [ended, isTap] = [drag, isStill];
  cancelDrag();
  if (!isTap) return ended?.finish(stroke);
  const edge = edgeNear(stroke[0]);
  if (edge !== undefined && !isSecondTap && use.tap(edge, stroke[0])) guardAgainstSecondTap();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
  const [right, down] = [event.deltaX * unit, event.deltaY * unit];
  // A pinch on a touchpad comes as the wheel with Ctrl.
  if (event.ctrlKey || event.metaKey) zoomBoard(2 ** (-down / WHEEL_TO_DOUBLE), pixelAt(event));
  else setView(panned(view, -right, -down));
}

/** @param {() => BoardUse} presentUse */
export function watchPointers(presentUse) {
  board.addEventListener("pointerdown", (event) => pressPointer(event, presentUse()));
  window.addEventListener("pointermove", movePointer);
  window.addEventListener("pointerup", (event) => releasePointer(event, presentUse()));
  window.addEventListener("pointercancel", ({ pointerId }) => {
    if (presses.has(pointerId)) cancelGesture();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancelGesture());
  board.addEventListener("wheel", turnWheel, { passive: false });
  // Otherwise a quick stroke starts a fling, and a click gives an edge a focus that is not seen.
  for (const type of ["touchstart", "mousedown"]) {
    board.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  // A finger does not hover, so what it lit would stay lit.
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") presentUse().hover?.(edgeNear(pixelAt(event)));
  });
  board.addEventListener("pointerleave", () => presentUse().hover?.(undefined));
  // A screen reader clicks an edge with no pointer.
  board.addEventListener("click", (click) => {
    const edge = targetEdge(click);
    if (!hasPointer(click) && edge !== undefined) presentUse().tap(edge);
  });
}
