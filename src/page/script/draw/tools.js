// What each tool does with a drag and with a tap, whether a pointer or the keyboard makes them.

import { edgeNear, scene, showScene, view } from "../board/board.js";
import { placeOf, snapped, vertexNear } from "../board/view.js";
import { element } from "../dom.js";
import { isLoop, nearestPoint, pointAlong } from "../figure/arcs.js";
import { countedEdges, orderedEdges } from "../figure/drawing.js";
import {
  withBend,
  withEdge,
  withOtherColour,
  withoutEdge,
  withVertexMoved,
} from "../figure/edits.js";
import { distance, isSamePlace, offsetOf, rounded } from "../figure/geometry.js";
import { isNearlyClosed, viaOfBend, viaOfStroke } from "../figure/strokes.js";
import { changeDrawing, shownDrawing } from "../lesson/workspace.js";
import { update } from "../updates.js";

/** @import {BoardUse} from "../board/pointer.js" */
/** @import {Point} from "../figure/geometry.js" */
/** @import {Drawing, DrawnEdge, Place, Player} from "../types.js" */

/** @typedef {Player | "Move" | "Erase"} Tool */

/**
 * @callback Reshaping What a drag makes of the drawing.
 * @param {Point} end The pixel that it has reached.
 * @param {Point[]} [stroke] The pixels that it has come through. The keyboard gives none.
 * @returns {{drawing?: Drawing, cursor?: Place}} There is no drawing if nothing would change.
 */

/**
 * In pixels. A drag must go this far before its return makes a loop, so that a tremor makes none.
 */
const LOOP_DISTANCE = 30;
/** A tap this near to a vertex does not say which of its edges is meant. */
const VERTEX_RADIUS = 7;
/** *Move* takes hold of an edge that is this near. Further off, a drag moves the view. */
const GRIP = 14;

/** @type {Tool[]} */
export const TOOLS = ["Blue", "Red", "Move", "Erase"];

/** @type {Tool} */
let tool = "Blue";

/** @param {Tool} chosen */
export function chooseTool(chosen) {
  tool = chosen;
  for (const one of TOOLS) element(`tool-${one}`).setAttribute("aria-pressed", `${one === tool}`);
  element("board").dataset.tool = tool;
}

/**
 * @param {Point} start A pixel.
 * @returns {Reshaping | undefined} Nothing if the tool has no use for a drag from there.
 */
export function reshapingFrom(start) {
  const { edges } = shownDrawing();
  if (tool === "Erase") return undefined;
  if (tool !== "Move") return drawingEdge(snapped(view, edges, start), tool);
  const vertex = vertexNear(view, edges, start);
  if (vertex) return movingVertex(vertex);
  const edge = edgeNear(start, GRIP);
  return edge === undefined ? undefined : bendingEdge(scene.edges[edge], placeOf(view, start));
}

/** @type {(from: Place, owner: Player) => Reshaping} */
const drawingEdge = (from, owner) => (end, stroke) => {
  const pixel = 1 / view.scale;
  const { edges } = shownDrawing();
  const places = stroke?.map((point) => placeOf(view, point));
  const isMeantAsLoop = places && isNearlyClosed(places, pixel) && !vertexNear(view, edges, end);
  const to = isMeantAsLoop ? from : snapped(view, edges, end);
  const via = places && viaOfStroke(places, from, to, pixel);
  const isTremor = via && isSamePlace(from, to) && distance(from, via) < LOOP_DISTANCE * pixel;
  if (isTremor) return { cursor: to };
  return { drawing: withEdge(shownDrawing(), { from, to, owner, via }, pixel), cursor: to };
};

/** @type {(vertex: Place) => Reshaping} */
const movingVertex = (vertex) => (end) => {
  const cursor = snapped(view, shownDrawing().edges, end, vertex);
  if (isSamePlace(cursor, vertex)) return { cursor };
  return { drawing: withVertexMoved(shownDrawing(), vertex, cursor, 1 / view.scale), cursor };
};

/** @type {(edge: DrawnEdge, grip: Place) => Reshaping} */
const bendingEdge = (edge, grip) => (end) => {
  const [held, reached] = [nearestPoint(edge, grip), placeOf(view, end)];
  return { drawing: withMiddleMoved(edge, reached.x - held.x, reached.y - held.y) };
};

/**
 * The drawing with the middle of an edge moved by so many units. For a loop that is its far side.
 * @type {(edge: DrawnEdge, right: number, up: number) => Drawing}
 */
export function withMiddleMoved(edge, right, up) {
  const { from, to } = edge;
  const pixel = 1 / view.scale;
  const { x, y } = pointAlong(edge, 0.5);
  const middle = { x: x + right, y: y + up };
  const via = isLoop(edge)
    ? rounded(middle, pixel)
    : viaOfBend(from, to, offsetOf(from, to, middle), pixel);
  return withBend(shownDrawing(), edge, via, pixel);
}

/** @param {ReturnType<Reshaping>} result */
export function showPreview({ drawing = shownDrawing(), cursor }) {
  showScene({ edges: orderedEdges(drawing), counted: countedEdges(drawing).length, cursor });
}

/** @param {ReturnType<Reshaping>} result */
export const commit = ({ drawing }) => (drawing ? changeDrawing(drawing) : update());

/** @param {number} edge Its index on the board. */
export const eraseEdge = (edge) => changeDrawing(withoutEdge(shownDrawing(), scene.edges[edge]));

/** @type {BoardUse} */
export const DRAWING = {
  tap(edge, pixel) {
    const isOnVertex = pixel && vertexNear(view, scene.edges, pixel, VERTEX_RADIUS);
    if (tool === "Erase") eraseEdge(edge);
    else if (tool === "Move" || isOnVertex) return false;
    else changeDrawing(withOtherColour(shownDrawing(), scene.edges[edge]));
    return true;
  },
  drag(start) {
    const reshape = reshapingFrom(start);
    return (
      reshape && {
        preview: (stroke) => showPreview(reshape(stroke[stroke.length - 1], stroke)),
        finish: (stroke) => commit(reshape(stroke[stroke.length - 1], stroke)),
        cancel: () => update(),
      }
    );
  },
};
