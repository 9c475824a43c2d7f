// A drawing, and what follows from it. A drawing and its parts never change; an edit makes new
// ones.

import { lengthOf } from "./arcs.js";
import { isSamePlace, placeKey } from "./geometry.js";
import { standingEdges } from "./rules.js";

/** @import {Drawing, DrawnEdge, Place} from "../types.js" */

/** @type {Drawing} */
export const BLANK = { title: "", edges: [] };

/** The length of an edge that is drawn on bare ground, in the drawing's units. */
export const USUAL_LENGTH = 2;

/**
 * A function that works out its answer only once for each object.
 * @template {object} Argument
 * @template Answer
 * @param {(argument: Argument) => Answer} work
 * @returns {(argument: Argument) => Answer}
 */
export function memoized(work) {
  const known = new WeakMap();
  return (argument) => {
    if (!known.has(argument)) known.set(argument, work(argument));
    return known.get(argument);
  };
}

/**
 * Each vertex once, with those on the ground.
 * @param {DrawnEdge[]} edges
 */
export function verticesOf(edges) {
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  return [...new Map(ends.map((end) => [placeKey(end), end])).values()];
}

/** @type {(edges: DrawnEdge[], place: Place) => Place | undefined} */
export const vertexAt = (edges, place) =>
  verticesOf(edges).find((vertex) => isSamePlace(vertex, place));

/**
 * The ends of an edge as the rules know them, with all the ground as one vertex.
 * @param {DrawnEdge} edge
 */
export const endKeys = ({ from, to }) =>
  [from, to].map((end) => (end.y === 0 ? "ground" : placeKey(end)));

// These go by the list of edges, which a new title leaves as it is.
const standingOf = memoized((/** @type {DrawnEdge[]} */ edges) =>
  standingEdges(edges, endKeys, "ground"),
);
const faintLast = memoized((/** @type {DrawnEdge[]} */ edges) => [
  ...new Set([...standingOf(edges), ...edges]),
]);

/**
 * The edges that reach the ground, in the order of their numbers. The others are *faint*.
 * @param {Drawing} drawing
 */
export const countedEdges = ({ edges }) => standingOf(edges);

/**
 * All its edges, the faint ones last.
 * @param {Drawing} drawing
 */
export const orderedEdges = ({ edges }) => faintLast(edges);

/** @param {Drawing} drawing */
export const faintCount = (drawing) => drawing.edges.length - countedEdges(drawing).length;

/** @param {Drawing} drawing */
export const isPlayable = (drawing) => countedEdges(drawing).length > 0;

/** The median. */
export const typicalLength = memoized((/** @type {DrawnEdge[]} */ edges) => {
  const lengths = edges.map(lengthOf).sort((a, b) => a - b);
  return lengths[Math.floor(lengths.length / 2)] || USUAL_LENGTH;
});

/**
 * A title is one line. Half of a surrogate pair is replaced, since no address can hold it.
 * @type {(drawing: Drawing, title: string) => Drawing}
 */
export const withTitle = (drawing, title) => ({
  ...drawing,
  title: title
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .trim(),
});
