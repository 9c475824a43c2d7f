// What each tool does with a drag and with a tap, whether a pointer or the keyboard makes them.

import { element } from "../dom.js";
import { canvas, paint, shownEdges } from "./canvas.js";
import {
  isSamePlace,
  verticesOf,
  withEdge,
  withOtherColour,
  withoutEdge,
  withVertexMoved,
} from "./drawing.js";
import { changeDrawing } from "./editor.js";

/** @import {Place, Player} from "../types.js" */

/** @typedef {Player | "Move" | "Erase"} Tool */

/** @type {Tool[]} */
export const TOOLS = ["Blue", "Red", "Move", "Erase"];

/** @type {Tool} */
export let tool = "Blue";

/** @param {Tool} chosen */
export function chooseTool(chosen) {
  tool = chosen;
  for (const one of TOOLS) element(`tool-${one}`).setAttribute("aria-pressed", `${one === tool}`);
}

/** @param {Place} place */
export function canDragFrom(place) {
  if (tool !== "Move") return tool !== "Erase";
  return verticesOf(canvas.drawing.edges).some((vertex) => isSamePlace(vertex, place));
}

/**
 * The drawing after a drag, unless that changes nothing.
 * @type {(from: Place, to: Place) => import("../types.js").Drawing | undefined}
 */
function afterDrag(from, to) {
  if (tool === "Blue" || tool === "Red") return withEdge(canvas.drawing, from, to, tool);
  if (tool === "Erase" || isSamePlace(from, to)) return undefined;
  return withVertexMoved(canvas.drawing, from, to);
}

/** @type {(from: Place, to: Place) => void} */
export const previewDrag = (from, to) => paint({ preview: afterDrag(from, to), cursor: to });

/** @type {(from: Place, to: Place) => void} */
export function finishDrag(from, to) {
  const drawing = afterDrag(from, to);
  if (drawing) changeDrawing(drawing);
}

/** @param {number} edge Its index on the board. */
export const eraseEdge = (edge) => changeDrawing(withoutEdge(canvas.drawing, shownEdges[edge]));

/** @param {number} edge Its index on the board. */
export function tapEdge(edge) {
  if (tool === "Erase") eraseEdge(edge);
  else if (tool !== "Move") changeDrawing(withOtherColour(canvas.drawing, shownEdges[edge]));
}
