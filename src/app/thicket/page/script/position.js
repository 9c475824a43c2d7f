// The rules of the game. There is no search here: a position is worth the sum of its pieces, and
// each piece is looked up. An edge is known by its index, which is one less than its number.

import { lookUp, readTable } from "./table.js";

/**
 * @typedef {"Blue" | "Red"} Player
 * @typedef {{from: number, to: number, owner: Player, key: number, endsPhrase: string}} Edge
 * The phrase is for screen readers: ", from a to b", or empty if the vertices have no names.
 *
 * @typedef {object} PackedLevel A level as `mod.rs` writes it.
 * @property {string} title
 * @property {string} name Its number, and any title that its author gave it.
 * @property {Edge[]} edges
 * @property {string[]} figures An SVG element for each.
 * @property {string} values The entries of `PackedValues` in `packing.rs`, with commas between.
 *
 * @typedef {object} Level
 * @property {Edge[]} edges
 * @property {number[][]} touching The edges at each vertex. Vertex 0 is the ground.
 * @property {import("./table.js").Table} table
 *
 * @typedef {object} Position
 * @property {Level} level
 * @property {number[]} standing In rising order.
 * @property {bigint[]} terms The value of each piece.
 * @property {bigint} value
 */

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === "Blue" ? "Red" : "Blue");

/**
 * A value as the player sees it, with more better.
 * @type {(player: Player, value: bigint) => bigint}
 */
export const gain = (player, value) => (player === "Blue" ? value : -value);

/** @param {PackedLevel} packed */
export function startingPosition(packed) {
  const { edges } = packed;
  /** @type {number[][]} */
  const touching = Array.from({ length: edges.length + 1 }, () => []);
  edges.forEach(({ from, to }, edge) => {
    touching[from].push(edge);
    touching[to].push(edge);
  });
  return positionOf({ edges, touching, table: readTable(packed.values) }, edges.keys());
}

/**
 * What still reaches the ground, of these edges.
 * @param {Level} level
 * @param {Iterable<number>} edges
 * @returns {Position}
 */
function positionOf(level, edges) {
  const rest = new Set(edges);
  const visited = new Set([0]);
  const pieces = [];
  for (const foot of level.touching[0]) {
    if (!rest.delete(foot)) continue;
    const piece = [foot];
    for (const edge of piece) {
      for (const vertex of [level.edges[edge].from, level.edges[edge].to]) {
        if (visited.has(vertex)) continue;
        visited.add(vertex);
        piece.push(...level.touching[vertex].filter((other) => rest.delete(other)));
      }
    }
    pieces.push(piece);
  }
  const keys = pieces.map((piece) => piece.map((edge) => level.edges[edge].key));
  const terms = keys.map((edgeKeys) => lookUp(level.table, edgeKeys));
  return {
    level,
    standing: pieces.flat().sort((a, b) => a - b),
    terms,
    value: terms.reduce((sum, term) => sum + term, 0n),
  };
}

/** @type {(position: Position, edge: number) => Position} */
export const afterCut = ({ level, standing }, edge) =>
  positionOf(
    level,
    standing.filter((other) => other !== edge),
  );

/** @type {(position: Position, player: Player) => number[]} */
export const cutsOf = ({ level, standing }, player) =>
  standing.filter((edge) => level.edges[edge].owner === player);

/**
 * The cut that leaves the player the best value. The player must have one.
 * @param {Position} position
 * @param {Player} player
 */
export function bestCut(position, player) {
  const cuts = cutsOf(position, player).map((edge) => ({
    edge,
    value: afterCut(position, edge).value,
  }));
  return cuts.reduce((best, cut) => (gain(player, cut.value - best.value) > 0n ? cut : best));
}
