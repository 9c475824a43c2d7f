// A level after some cuts, and what the engine says of it. An edge is known by its index, which is
// one less than its number.

import { showProgress, valuer } from "../engine.js";
import { standingEdges } from "../rules.js";

/** @import {Analysis, Cut, Level, Player} from "../types.js" */

/**
 * @typedef {object} Position
 * @property {Level} level
 * @property {number[]} cuts Those that led to it.
 * @property {number[]} standing In rising order.
 */

/**
 * Each answer is kept under the level and the cuts that it is for, so it cannot be used for
 * another.
 * @type {WeakMap<Level, Map<string, Analysis>>}
 */
const analyses = new WeakMap();

/** @type {(level: Level) => Position} */
export const startOf = (level) => ({ level, cuts: [], standing: [...level.edges.keys()] });

/** @type {(position: Position, edge: number) => Position} */
export function afterCut({ level, cuts, standing }, edge) {
  const rest = standing.filter((other) => other !== edge);
  /** @param {number} index */
  const endsOf = (index) => [level.edges[index].from, level.edges[index].to];
  return { level, cuts: [...cuts, edge], standing: standingEdges(rest, endsOf, 0) };
}

/** @type {(position: Position, player: Player) => number[]} */
export const cutsOf = ({ level, standing }, player) =>
  standing.filter((edge) => level.edges[edge].owner === player);

/**
 * It is undefined until `analyse` has finished.
 * @param {Position} position
 */
export const analysisOf = ({ level, cuts }) => analyses.get(level)?.get(`${cuts}`);

/** @param {Position} position */
export async function analyse({ level, cuts }) {
  const after = `--after=${cuts.map((edge) => edge + 1)}`;
  const { output } = await valuer.run(["explain", "--json", after], level.text, {
    onProgress: showProgress,
  });
  analyses.set(level, (analyses.get(level) ?? new Map()).set(`${cuts}`, JSON.parse(output)));
}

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
