// A drawing as text for `thicket`. Faint edges are left out, since it would refuse them.

import { distanceTo, isLoop } from "./arcs.js";
import { countedEdges, endKeys, memoized, verticesOf } from "./drawing.js";
import { hasEnd } from "./edits.js";
import { between, distance, placeKey } from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @import {Drawing, DrawnEdge, Place} from "../types.js" */

/**
 * `thicket` bends an edge that has no `via` round any vertex that is close to it. A vertex is never
 * close if it is further off than this share of the median distance between the ends of an edge.
 */
const CLOSE_SHARE = 0.25;

/** The position with its title, places and arcs. */
export const textOf = memoized((/** @type {Drawing} */ drawing) => {
  const edges = countedEdges(drawing);
  const vertices = verticesOf(edges);
  const links = new Map(edges.map((edge) => [`${verticesOf([edge]).map(placeKey).sort()}`, edge]));
  const lengths = [...links.values()]
    .filter((edge) => !isLoop(edge))
    .map(({ from, to }) => distance(from, to))
    .sort((a, b) => a - b);
  const close = CLOSE_SHARE * lengths[Math.floor(lengths.length / 2)];
  /** @param {DrawnEdge} edge */
  const isAtRisk = (edge) =>
    vertices.some(
      (vertex) =>
        vertex.y < Math.max(edge.from.y, edge.to.y) + close &&
        vertex.x < Math.max(edge.from.x, edge.to.x) + close &&
        vertex.y > Math.min(edge.from.y, edge.to.y) - close &&
        vertex.x > Math.min(edge.from.x, edge.to.x) - close &&
        !hasEnd(edge, vertex) &&
        distanceTo(edge, vertex) < close,
    );
  // A `via` at its own middle keeps an edge straight.
  /** @param {DrawnEdge} edge */
  const viaOf = (edge) =>
    edge.via ?? (isAtRisk(edge) ? between(edge.from, edge.to, 0.5) : undefined);
  return textWithVias(drawing, drawing.isAutoLaidOut ? [] : edges.map(viaOf));
});

/** @type {(drawing: Drawing, vias: (Point | undefined)[]) => string} */
export function textWithVias(drawing, vias) {
  const title = drawing.title ? [`title: ${drawing.title}`] : [];
  const edges = countedEdges(drawing);
  if (edges.length === 0) return [...title, "0"].join("\n");
  const vertices = verticesOf(edges);
  const names = namesOf(vertices);
  /** @param {Place} place */
  const name = (place) =>
    place.y === 0 && drawing.isAutoLaidOut ? "0" : names.get(placeKey(place));
  const edgeLines = edges.map(({ from, to, owner }, index) => {
    const via = vias[index];
    return `${name(from)} ${name(to)} ${owner[0]}${via ? ` via ${via.x} ${via.y}` : ""}`;
  });
  const placed = drawing.isAutoLaidOut ? [] : vertices;
  const placeLines = placed.map((vertex) => `${name(vertex)} at ${vertex.x} ${vertex.y}`);
  return [...title, "from to colour", ...edgeLines, ...placeLines].join("\n");
}

/** @param {Drawing[]} drawings */
export const textOfAll = (drawings) => drawings.map(textOf).join("\n\n");

/**
 * Only what the value depends on. Stored wins are found by this, so it must never change.
 */
export const graphOf = memoized((/** @type {Drawing} */ drawing) => {
  const numbers = new Map([["ground", 0]]);
  /** @param {string} end */
  const number = (end) => numbers.get(end) ?? numbers.set(end, numbers.size).size - 1;
  const lines = countedEdges(drawing).map(
    (edge) => `${endKeys(edge).map(number).join(" ")} ${edge.owner}`,
  );
  return lines.join("\n");
});

/**
 * A name for each vertex, by its key. A new name must not even look like one that a vertex has.
 * @param {Place[]} vertices
 */
function namesOf(vertices) {
  const taken = new Set(vertices.map(({ name }) => name?.normalize("NFKC").toLowerCase()));
  let count = 0;
  const newName = () => {
    do count++;
    while (taken.has(`v${count}`));
    return `v${count}`;
  };
  /** @param {Place} vertex */
  const nameOf = ({ x, y, name }) => (y === 0 ? `ground@${x}` : (name ?? newName()));
  return new Map(vertices.map((vertex) => [placeKey(vertex), nameOf(vertex)]));
}
