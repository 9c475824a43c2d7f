// The changes that can be made to a drawing's edges. `pixel` is always the size of a pixel in the
// drawing's units, which says how finely a change is meant.

import { circleOf, distanceTo, isLoop, nearestShare, pointAlong } from "./arcs.js";
import { madeVisible, withSomeMadeVisible } from "./clearance.js";
import { vertexAt } from "./drawing.js";
import { besideMiddle, distance, isSamePlace, offsetOf, rounded } from "./geometry.js";
import { opponent } from "./rules.js";

/** @import {Point} from "./geometry.js" */
/** @import {Drawing, DrawnEdge, Place} from "../types.js" */

/** In pixels: a new vertex that is this near to an edge is on it. */
const ON_EDGE = 2;

/**
 * Once its edges are edited, a drawing's places are its author's, so `isAutoLaidOut` goes.
 * @type {(drawing: Drawing, edges: DrawnEdge[]) => Drawing}
 */
export const withEdges = ({ title }, edges) => ({ title, edges });

/** @type {(drawing: Drawing, old: DrawnEdge, edge: DrawnEdge) => Drawing} */
const withReplaced = (drawing, old, edge) =>
  withEdges(
    drawing,
    drawing.edges.map((one) => (one === old ? edge : one)),
  );

/** @type {(drawing: Drawing, erased: DrawnEdge) => Drawing} */
export const withoutEdge = (drawing, erased) =>
  withEdges(
    drawing,
    drawing.edges.filter((edge) => edge !== erased),
  );

/** @type {(drawing: Drawing, edge: DrawnEdge) => Drawing} */
export const withOtherColour = (drawing, edge) =>
  withReplaced(drawing, edge, { ...edge, owner: opponent(edge.owner) });

/** @type {(drawing: Drawing, edge: DrawnEdge, via: Point | undefined, pixel: number) => Drawing} */
export function withBend(drawing, edge, via, pixel) {
  const others = withoutEdge(drawing, edge).edges;
  return withReplaced(drawing, edge, madeVisible({ ...edge, via }, others, pixel));
}

/**
 * An end of the new edge that lies on another edge puts a vertex there.
 * @type {(drawing: Drawing, edge: DrawnEdge, pixel: number) => Drawing}
 */
export function withEdge(drawing, edge, pixel) {
  const others = splitAt(splitAt(drawing.edges, edge.from, pixel), edge.to, pixel);
  return withEdges(drawing, [...others, madeVisible(edge, others, pixel)]);
}

/**
 * Cuts in two each edge that runs through `place`, unless that is a vertex already. The second
 * halves go last, so that no other edge gets a new number.
 * @type {(edges: DrawnEdge[], place: Place, pixel: number) => DrawnEdge[]}
 */
function splitAt(edges, place, pixel) {
  if (place.y === 0 || vertexAt(edges, place)) return edges;
  /** @type {DrawnEdge[]} */
  const secondHalves = [];
  const firstHalves = edges.map((edge) => {
    if (distanceTo(edge, place) > ON_EDGE * pixel) return edge;
    const share = nearestShare(edge, place);
    /** @param {number} middle */
    const viaAt = (middle) => circleOf(edge) && rounded(pointAlong(edge, middle), pixel);
    secondHalves.push({ ...edge, from: place, via: viaAt((share + 1) / 2) });
    return { ...edge, to: place, via: viaAt(share / 2) };
  });
  const all = [...firstHalves, ...secondHalves];
  if (secondHalves.length < 2) return all;
  // Two edges that nearly met here may now have halves that lie on each other.
  return withSomeMadeVisible(all, (edge) => hasEnd(edge, place), pixel);
}

/** @type {(edge: DrawnEdge, vertex: Place) => boolean} */
export const hasEnd = ({ from, to }, vertex) =>
  isSamePlace(from, vertex) || isSamePlace(to, vertex);

/**
 * A vertex that is moved onto another becomes that one, and one that is moved onto an edge joins
 * it.
 * @type {(drawing: Drawing, vertex: Place, target: Place, pixel: number) => Drawing}
 */
export function withVertexMoved(drawing, vertex, target, pixel) {
  const moved = vertexAt(drawing.edges, target) ?? { ...vertex, x: target.x, y: target.y };
  const fixed = drawing.edges.filter((edge) => !hasEnd(edge, vertex));
  const others = splitAt(fixed, moved, pixel);
  const secondHalves = others.slice(fixed.length);
  let fixedIndex = 0;
  const edges = drawing.edges.map((edge) => {
    if (!hasEnd(edge, vertex)) return others[fixedIndex++];
    const changed = madeVisible(withEndMoved(edge, vertex, moved, pixel), others, pixel);
    others.push(changed);
    return changed;
  });
  return withEdges(drawing, [...edges, ...secondHalves]);
}

/**
 * An arc keeps its proportions, and a loop its size.
 * @type {(edge: DrawnEdge, vertex: Place, moved: Place, pixel: number) => DrawnEdge}
 */
function withEndMoved(edge, vertex, moved, pixel) {
  const [from, to] = [edge.from, edge.to].map((end) => (isSamePlace(end, vertex) ? moved : end));
  const middle = pointAlong(edge, 0.5);
  let via;
  if (isLoop(edge)) {
    via = { x: middle.x + moved.x - vertex.x, y: middle.y + moved.y - vertex.y };
  } else if (edge.via && !isSamePlace(from, to)) {
    const stretch = distance(from, to) / distance(edge.from, edge.to);
    via = besideMiddle(from, to, offsetOf(edge.from, edge.to, middle) * stretch);
  }
  return { ...edge, from, to, via: via && rounded(via, pixel) };
}
