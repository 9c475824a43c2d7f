// Drawing with only a keyboard. The help in `frame.html` lists the keys.

import { board, scene, setView, showScene, targetEdge, view } from "../board/board.js";
import { gridPlace, gridStep, pixelOf, revealing, snapped } from "../board/view.js";
import { element } from "../dom.js";
import { vertexAt, verticesOf } from "../figure/drawing.js";
import { distance, isSamePlace } from "../figure/geometry.js";
import { isActivation, isForPage, letterOf, usesKeyboard } from "../frame/gestures.js";
import { changeDrawing, shownDrawing, shownView, stepThroughChanges } from "../lesson/workspace.js";
import { update } from "../updates.js";
import {
  chooseTool,
  commit,
  DRAWING,
  eraseEdge,
  reshapingFrom,
  showPreview,
  TOOLS,
  withMiddleMoved,
} from "./tools.js";

/** @import {Place} from "../types.js" */
/** @import {Reshaping} from "./tools.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A key bends an edge by at least this share of its length. Less would be taken as straight. */
const LEAST_BEND_SHARE = 0.08;

/**
 * Where the keys have led. The cursor is there, or on a vertex or an edge nearby.
 * @type {Place | undefined}
 */
let keyedPlace;
/** The drag that Enter has begun. @type {Reshaping | undefined} */
let keyedDrag;

/** At first this is on the ground, in the middle of the board. */
const keyPlace = () => keyedPlace ?? gridPlace(view, { x: view.width / 2, y: view.origin.y });

const cursorPlace = () => snapped(view, shownDrawing().edges, pixelOf(view, keyPlace()));

/** Shows the cursor, with any drag, if the keyboard is on the board. */
export function showCursor() {
  if (document.activeElement !== board || !usesKeyboard()) return;
  const cursor = cursorPlace();
  if (keyedDrag) showPreview({ ...keyedDrag(pixelOf(view, keyPlace())), cursor });
  else showScene({ ...scene, cursor });
}

export function forgetCursor() {
  keyedPlace = keyedDrag = undefined;
}

/** @param {Place} place */
function moveCursor(place) {
  keyedPlace = place;
  const cursor = cursorPlace();
  setView(revealing(view, cursor));
  update();
  const isVertex = vertexAt(shownDrawing().edges, cursor) !== undefined;
  const what = isVertex ? "Dot" : cursor.y === 0 ? "Ground" : "No dot";
  element("cursor-place").textContent = `${what} at ${cursor.x}, ${cursor.y}`;
}

/** @param {[number, number]} direction */
function stepCursor([right, up]) {
  const { x, y } = keyPlace();
  const step = gridStep(view);
  moveCursor(gridPlace(view, pixelOf(view, { x: x + right * step, y: y + up * step })));
}

function goToNextVertex() {
  const vertices = verticesOf(shownDrawing().edges);
  const cursor = cursorPlace();
  const index = vertices.findIndex((vertex) => isSamePlace(vertex, cursor));
  moveCursor(vertices[index + 1] ?? vertices[0] ?? cursor);
}

function startOrEndDrag() {
  keyedPlace = keyPlace();
  const [ended, pixel] = [keyedDrag, pixelOf(view, keyedPlace)];
  keyedDrag = ended ? undefined : reshapingFrom(pixel);
  commit(ended?.(pixel) ?? {});
}

function giveUpDrag() {
  keyedDrag = undefined;
  update();
}

/** @type {(edge: number, direction: [number, number]) => void} */
function bendByKey(edge, [right, up]) {
  const { from, to } = scene.edges[edge];
  const step = Math.max(gridStep(view) / 2, LEAST_BEND_SHARE * distance(from, to));
  changeDrawing(withMiddleMoved(scene.edges[edge], right * step, up * step));
}

/**
 * What a key does on the board, if anything.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOfKey(event) {
  const { key } = event;
  const edge = targetEdge(event);
  const direction = ARROWS[key];
  if (edge !== undefined) {
    if (isActivation(event)) return () => DRAWING.tap(edge);
    if (["Delete", "Backspace"].includes(key)) return () => eraseEdge(edge);
    if (key === "Escape") return () => board.focus();
    return direction && (() => bendByKey(edge, direction));
  }
  if (direction) return () => stepCursor(direction);
  if (letterOf(event) === "v") return goToNextVertex;
  if (key === "Escape") return giveUpDrag;
  return isActivation(event) ? startOrEndDrag : undefined;
}

/**
 * What a key does anywhere in the view, if anything.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function shortcutOf(event) {
  const letter = letterOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const way = letter === "y" || event.shiftKey ? "redo" : "undo";
    return ["z", "y"].includes(letter) ? () => stepThroughChanges(way) : undefined;
  }
  const chosen = TOOLS.find((one) => one[0].toLowerCase() === letter);
  if (chosen) return () => chooseTool(chosen);
  return board.contains(/** @type {Node} */ (event.target)) ? actionOfKey(event) : undefined;
}

export function watchKeyboard() {
  window.addEventListener("keydown", (event) => {
    const action = shownView === "draw" && isForPage(event) ? shortcutOf(event) : undefined;
    if (action) event.preventDefault();
    action?.();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (shownView === "draw" && (scene.cursor || (target === board && usesKeyboard())))
      giveUpDrag();
  });
  board.addEventListener("pointerdown", () => keyedDrag && giveUpDrag(), true);
}
