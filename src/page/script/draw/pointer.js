// Drawing with a mouse or a finger.

import { board, edgeNear, targetEdge } from "../board.js";
import { distance } from "../geometry.js";
import { guardAgainstSecondTap, isSecondTap, pointerOf } from "../gestures.js";
import { listen } from "../mode.js";
import { canvas, paint } from "./canvas.js";
import { isSamePlace } from "./drawing.js";
import { canDragFrom, finishDrag, previewDrag, tapEdge, tool } from "./tools.js";
import { panned, snapped, vertexNear } from "./view.js";

/** @import {Point} from "../geometry.js" */
/** @import {Place} from "../types.js" */

/** In pixels: a pointer that stays this near to where it came down has only tapped. */
const TAP_DISTANCE = 10;
/** A drag must go this far before its return makes a loop, so that a shaky finger makes none. */
const LOOP_DISTANCE = 34;
/** A tap this near to a vertex does not say which of its edges is meant. */
const VERTEX_RADIUS = 7;

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Point} start
 * @property {Point} latest
 * @property {number} furthest The greatest distance from `start` so far.
 * @property {Place} [from] It is missing if the drag moves the view.
 * @property {Place} [to] It is missing until the drag would do something.
 */

/** @type {Press | undefined} */
let pressed;

/** @param {MouseEvent} event */
function pixelAt({ clientX, clientY }) {
  const { left, top } = board.getBoundingClientRect();
  return { x: clientX - left - board.clientLeft, y: clientY - top - board.clientTop };
}

/** @param {PointerEvent} event */
function pressPointer(event) {
  // A second finger is a pinch or a palm, and no stroke.
  if (!event.isPrimary || event.button !== 0) return cancelPress();
  board.focus({ preventScroll: true });
  board.setPointerCapture(event.pointerId);
  const start = pixelAt(event);
  const place = snapped(canvas.view, canvas.drawing, start);
  const from = canDragFrom(place) ? place : undefined;
  pressed = { pointerId: event.pointerId, start, latest: start, furthest: 0, from };
}

/** @param {PointerEvent} event */
function movePointer(event) {
  if (pressed?.pointerId !== event.pointerId) return;
  const { start, latest, from, to } = pressed;
  const pixel = pixelAt(event);
  pressed.latest = pixel;
  pressed.furthest = Math.max(pressed.furthest, distance(start, pixel));
  if (pressed.furthest < TAP_DISTANCE) return;
  if (!from) return paint({ view: panned(canvas.view, pixel.x - latest.x, pixel.y - latest.y) });
  const place = snapped(canvas.view, canvas.drawing, pixel);
  if (isSamePlace(place, from) && pressed.furthest < LOOP_DISTANCE) {
    pressed.to = undefined;
    paint({ preview: undefined, cursor: place });
  } else if (!to || !isSamePlace(place, to)) {
    pressed.to = place;
    previewDrag(from, place);
  }
}

/** @param {PointerEvent} event */
function releasePointer(event) {
  if (pressed?.pointerId !== event.pointerId) return;
  movePointer(event);
  const { start, furthest, from, to } = pressed;
  cancelPress();
  if (from && to) return finishDrag(from, to);
  if (furthest >= TAP_DISTANCE || isSecondTap) return;
  const isOnVertex =
    tool !== "Erase" && vertexNear(canvas.view, canvas.drawing, start, VERTEX_RADIUS);
  const edge = edgeNear(event);
  if (edge === undefined || isOnVertex) return;
  tapEdge(edge);
  guardAgainstSecondTap();
}

function cancelPress() {
  pressed = undefined;
  if (canvas.cursor) paint({ preview: undefined, cursor: undefined });
}

export function listenToPointer() {
  listen(board, "pointerdown", pressPointer);
  listen(board, "pointermove", movePointer);
  listen(board, "pointerup", releasePointer);
  listen(board, "pointercancel", cancelPress);
  // Otherwise a quick stroke starts a fling, and the next tap on a button only ends that.
  listen(board, "touchstart", (event) => event.preventDefault());
  // A screen reader clicks an edge with no pointer.
  listen(board, "click", (click) => {
    const edge = targetEdge(click);
    if (!pointerOf(click) && edge !== undefined) tapEdge(edge);
  });
  listen(board, "wheel", ({ ctrlKey, deltaX, deltaY }) => {
    if (!ctrlKey) paint({ view: panned(canvas.view, -deltaX, -deltaY) });
  });
}
