// A drawing, the changes that can be made to it, and its text. A change makes a new drawing, and
// leaves the old one as it was. Nothing here needs a browser.

import { opponent, standingEdges } from "../rules.js";

/** @import {Drawing, DrawnEdge, Limits, Place, Player} from "../types.js" */

/** @type {Drawing} */
export const BLANK = { title: "", edges: [] };

/** @param {Place} place */
export const placeKey = ({ x, y }) => `${x} ${y}`;

/** @type {(a: Place, b: Place) => boolean} */
export const isSamePlace = (a, b) => a.x === b.x && a.y === b.y;

/**
 * Each vertex once, with those on the ground.
 * @param {DrawnEdge[]} edges
 */
export function verticesOf(edges) {
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  return [...new Map(ends.map((end) => [placeKey(end), end])).values()];
}

/**
 * What `countedEdges` has found. A list of edges never changes, so this stays true.
 * @type {WeakMap<DrawnEdge[], DrawnEdge[]>}
 */
const knownCounted = new WeakMap();

/**
 * The edges that count, in the order of their numbers.
 * @param {Drawing} drawing
 */
export function countedEdges({ edges }) {
  /** @param {Place} end */
  const vertex = (end) => (end.y === 0 ? "ground" : placeKey(end));
  const counted =
    knownCounted.get(edges) ??
    standingEdges(edges, ({ from, to }) => [vertex(from), vertex(to)], "ground");
  knownCounted.set(edges, counted);
  return counted;
}

/** @param {Drawing} drawing */
export const faintCount = (drawing) => drawing.edges.length - countedEdges(drawing).length;

/** @type {(drawing: Drawing, from: Place, to: Place, owner: Player) => Drawing} */
export const withEdge = (drawing, from, to, owner) => ({
  ...drawing,
  edges: [...drawing.edges, { from, to, owner }],
});

/** @type {(drawing: Drawing, erased: DrawnEdge) => Drawing} */
export const withoutEdge = (drawing, erased) => ({
  ...drawing,
  edges: drawing.edges.filter((edge) => edge !== erased),
});

/** @type {(drawing: Drawing, changed: DrawnEdge) => Drawing} */
export function withOtherColour(drawing, changed) {
  const swapped = { ...changed, owner: opponent(changed.owner) };
  return { ...drawing, edges: drawing.edges.map((edge) => (edge === changed ? swapped : edge)) };
}

/**
 * A vertex that is moved onto another becomes that one. Otherwise it keeps its name.
 * @type {(drawing: Drawing, vertex: Place, target: Place) => Drawing}
 */
export function withVertexMoved(drawing, vertex, target) {
  const there = verticesOf(drawing.edges).find((other) => isSamePlace(other, target));
  const moved = there ?? { ...vertex, x: target.x, y: target.y };
  /** @param {Place} end */
  const place = (end) => (isSamePlace(end, vertex) ? moved : end);
  const edges = drawing.edges.map((edge) => ({
    ...edge,
    from: place(edge.from),
    to: place(edge.to),
  }));
  return { ...drawing, edges };
}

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

/**
 * The position in `thicket`'s own text, with its places. Faint edges are left out.
 * @param {Drawing} drawing
 */
export function textOf(drawing) {
  const title = drawing.title ? [`title: ${drawing.title}`] : [];
  const edges = countedEdges(drawing);
  if (edges.length === 0) return [...title, "0"].join("\n");
  const vertices = verticesOf(edges);
  const names = namesOf(vertices);
  /** @param {Place} place */
  const name = (place) => names.get(placeKey(place));
  return [
    ...title,
    "from to colour",
    ...edges.map(({ from, to, owner }) => `${name(from)} ${name(to)} ${owner[0]}`),
    ...vertices.map((vertex) => `${name(vertex)} at ${vertex.x} ${vertex.y}`),
  ].join("\n");
}

/**
 * Only what the value depends on, as text. A new title or a moved vertex leaves this the same, so
 * a search that is under way goes on.
 * @param {Drawing} drawing
 */
export function graphOf(drawing) {
  const edges = countedEdges(drawing);
  const numbers = new Map(verticesOf(edges).map((vertex, index) => [placeKey(vertex), index + 1]));
  /** @param {Place} end */
  const number = (end) => (end.y === 0 ? 0 : numbers.get(placeKey(end)));
  return edges.map(({ from, to, owner }) => `${number(from)} ${number(to)} ${owner}`).join("\n");
}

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

/** @param {Drawing[]} drawings */
export const textOfAll = (drawings) => `${drawings.map(textOf).join("\n\n")}\n`;

/**
 * Says why a page cannot hold these drawings, if it cannot.
 * @param {Drawing[]} drawings
 * @param {Limits} limits
 */
export function excessOf(drawings, { positions, edges, edgesInAll }) {
  const sizes = drawings.map((drawing) => drawing.edges.length);
  if (sizes.length > positions) return `a page holds at most ${positions} positions`;
  if (Math.max(...sizes) > edges) return `a position may have at most ${edges} edges`;
  if (sizes.reduce((sum, size) => sum + size) > edgesInAll) {
    return `the positions may have at most ${edgesInAll} edges in all`;
  }
  return undefined;
}
