// A figure after some cuts, and what the engine says of it. An edge is known by its index, which is
// one less than its number.

import { valuationOf } from "../engine/values.js";
import { countedEdges, endKeys } from "../figure/drawing.js";
import { standingEdges } from "../figure/rules.js";
import { graphOf } from "../figure/text.js";

/** @import {Cut, Drawing, DrawnEdge, Player} from "../types.js" */

/**
 * @typedef {object} Position It is also a `Question` for the engine.
 * @property {DrawnEdge[]} edges All that the figure started with.
 * @property {string} graph
 * @property {number[]} cuts Those that led to it.
 * @property {number[]} standing In rising order.
 */

/** @type {(drawing: Drawing) => Position} */
export function startOf(drawing) {
  const edges = countedEdges(drawing);
  return { edges, graph: graphOf(drawing), cuts: [], standing: [...edges.keys()] };
}

/** @type {(position: Position, edge: number) => Position} */
export function afterCut(position, edge) {
  const rest = position.standing.filter((other) => other !== edge);
  const standing = standingEdges(rest, (index) => endKeys(position.edges[index]), "ground");
  return { ...position, cuts: [...position.cuts, edge], standing };
}

/**
 * The edge itself, and all that it alone holds up.
 * @type {(position: Position, edge: number) => number[]}
 */
export function fallingWith(position, edge) {
  const left = new Set(afterCut(position, edge).standing);
  return position.standing.filter((other) => !left.has(other));
}

/** @type {(position: Position, player: Player) => number[]} */
export const cutsOf = ({ edges, standing }, player) =>
  standing.filter((edge) => edges[edge].owner === player);

/**
 * It is undefined until the engine has answered.
 * @param {Position} position
 */
export const analysisOf = (position) => valuationOf(position).analysis;

/**
 * The position must have been analysed, and the edge must stand.
 * @type {(position: Position, edge: number) => Cut}
 */
export const cutOf = (position, edge) =>
  /** @type {Cut} */ (analysisOf(position)?.cuts.find((cut) => cut.edge === edge + 1));

/**
 * The edge of a best cut. The position must have been analysed, and the player must have a cut.
 * @type {(position: Position, player: Player) => number}
 */
export function bestCut(position, player) {
  const best = analysisOf(position)?.cuts.find((cut) => cut.best && cut.player === player[0]);
  return /** @type {Cut} */ (best).edge - 1;
}
