// Drawing with only a keyboard. `help.js` lists the keys.

import { board, targetEdge } from "../board.js";
import { element } from "../dom.js";
import { isActivation, usesKeyboard } from "../gestures.js";
import { listen } from "../mode.js";
import { canvas, paint } from "./canvas.js";
import { isSamePlace, verticesOf } from "./drawing.js";
import {
  canDragFrom,
  chooseTool,
  eraseEdge,
  finishDrag,
  previewDrag,
  tapEdge,
  TOOLS,
} from "./tools.js";
import { gridPlace, gridStep, pixelOf, revealing, snapped } from "./view.js";

/** @import {Place} from "../types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Where the keys have led. The cursor is there, or on a vertex nearby.
 * @type {Place | undefined}
 */
let reached;
/** Where the drag under way began. @type {Place | undefined} */
let dragStart;

/** At first this is on the ground, in the middle of the board. */
const keyPlace = () =>
  reached ?? gridPlace(canvas.view, { x: canvas.view.width / 2, y: canvas.view.origin.y });

const cursorPlace = () => snapped(canvas.view, canvas.drawing, pixelOf(canvas.view, keyPlace()));

/** @param {Place} place */
function moveCursor(place) {
  reached = place;
  const cursor = cursorPlace();
  paint({ view: revealing(canvas.view, cursor), preview: undefined, cursor });
  if (dragStart) previewDrag(dragStart, cursor);
  const isVertex = verticesOf(canvas.drawing.edges).some((one) => isSamePlace(one, cursor));
  const what = isVertex ? "Dot" : cursor.y === 0 ? "Ground" : "Empty";
  element("cursor").textContent = `${what} at ${cursor.x}, ${cursor.y}`;
}

/** @param {[number, number]} direction */
function stepCursor([right, up]) {
  const { x, y } = keyPlace();
  const step = gridStep(canvas.view);
  const next = { x: x + right * step, y: y + up * step };
  moveCursor(gridPlace(canvas.view, pixelOf(canvas.view, next)));
}

function goToNextVertex() {
  const vertices = verticesOf(canvas.drawing.edges);
  const cursor = cursorPlace();
  const index = vertices.findIndex((vertex) => isSamePlace(vertex, cursor));
  moveCursor(vertices[index + 1] ?? vertices[0] ?? cursor);
}

function startOrEndDrag() {
  const [from, cursor] = [dragStart, cursorPlace()];
  dragStart = !from && canDragFrom(cursor) ? cursor : undefined;
  if (from) finishDrag(from, cursor);
  moveCursor(cursor);
}

function cancelDrag() {
  dragStart = undefined;
  moveCursor(keyPlace());
}

/**
 * What a key does, if anything.
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOfKey(event) {
  const { key } = event;
  const edge = targetEdge(event);
  const chosen = TOOLS.find((one) => one[0] === key.toUpperCase());
  const direction = ARROWS[key];
  if (chosen) return () => chooseTool(chosen);
  if (edge !== undefined && isActivation(event)) return () => tapEdge(edge);
  if (edge !== undefined && ["Delete", "Backspace"].includes(key)) return () => eraseEdge(edge);
  if (edge !== undefined) return direction && (() => board.focus());
  if (direction) return () => stepCursor(direction);
  if (key.toUpperCase() === "V") return goToNextVertex;
  if (key === "Escape") return cancelDrag;
  return isActivation(event) ? startOrEndDrag : undefined;
}

export function listenToKeyboard() {
  board.tabIndex = 0;
  listen(board, "keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOfKey(event);
    if (action) event.preventDefault();
    action?.();
  });
  listen(board, "focus", () => usesKeyboard() && cancelDrag());
  // This waits for the focus to arrive, since painting replaces the edge that it may be going to.
  listen(document, "focusin", ({ target }) => {
    if (target === board) return;
    dragStart = undefined;
    if (canvas.cursor) paint({ preview: undefined, cursor: undefined });
  });
}
