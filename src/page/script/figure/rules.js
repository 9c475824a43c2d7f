// The rules of the game that playing and drawing share.

/** @import {Player, Side} from "../types.js" */

/** @type {Player[]} */
export const PLAYERS = ["Blue", "Red"];
/** @type {Side[]} */
export const SIDES = [...PLAYERS, "both"];

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === "Blue" ? "Red" : "Blue");

/**
 * The edges that reach the ground, in their order.
 * @template Edge, Vertex
 * @param {Edge[]} edges
 * @param {(edge: Edge) => Vertex[]} endsOf
 * @param {Vertex} ground
 */
export function standingEdges(edges, endsOf, ground) {
  /** @type {Map<Vertex, Vertex[]>} */
  const neighbours = new Map();
  for (const ends of edges.map(endsOf)) {
    for (const end of ends) {
      if (!neighbours.has(end)) neighbours.set(end, []);
      neighbours.get(end)?.push(...ends);
    }
  }
  // A loop over a set also visits what is added to it on the way.
  const reached = new Set([ground]);
  for (const vertex of reached) neighbours.get(vertex)?.forEach((other) => reached.add(other));
  return edges.filter((edge) => reached.has(endsOf(edge)[0]));
}
