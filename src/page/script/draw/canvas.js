// The board while drawing: what it shows, and where.

import { board, edgeElements, setFigures, targetEdge } from "../board.js";
import { pageData } from "../data.js";
import { BLANK } from "./drawing.js";
import { pictureOf } from "./picture.js";
import { viewOf } from "./view.js";

/** @import {Analysis, Drawing, DrawnEdge, Place} from "../types.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Canvas
 * @property {Drawing} drawing
 * @property {View} view
 * @property {Analysis} [analysis] Of the drawing, if its values are known and are to be shown.
 * @property {Drawing} [preview] What the drag under way would make of the drawing.
 * @property {Place} [cursor]
 */

/** @type {Canvas} */
export let canvas = { drawing: BLANK, view: viewOf(BLANK, 0, 0, 0) };

/** In the order of the board's elements. @type {DrawnEdge[]} */
export let shownEdges = [];

/** @param {Drawing} drawing */
export const wholeView = (drawing) =>
  viewOf(drawing, board.clientWidth, board.clientHeight, pageData.limits.coordinate);

/** @param {Partial<Canvas>} changes */
export function paint(changes) {
  canvas = { ...canvas, ...changes };
  const { drawing, view, analysis, preview, cursor } = canvas;
  const focused = targetEdge({ target: document.activeElement });
  const picture = pictureOf(preview ?? drawing, view, preview ? undefined : analysis, cursor);
  shownEdges = picture.edges;
  const names = shownEdges.map(({ owner }, edge) =>
    edge < picture.counted ? `${owner} edge ${edge + 1}` : `Faint ${owner} edge`,
  );
  setFigures(picture.markup, names);
  if (focused !== undefined) (edgeElements[focused] ?? board).focus({ preventScroll: true });
}
