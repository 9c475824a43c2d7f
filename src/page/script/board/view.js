// Which part of a drawing the board shows, and snapping to it. Nothing here needs a browser.
// A *place* is in the drawing's own units, with heights upwards. A *pixel* is on the board.

import { distanceTo, extremesOf, nearestPoint } from "../figure/arcs.js";
import { typicalLength, USUAL_LENGTH, vertexAt, verticesOf } from "../figure/drawing.js";
import { hasEnd } from "../figure/edits.js";
import { boundsOf, clamp, distance, rounded } from "../figure/geometry.js";

/** @import {Shape} from "../figure/arcs.js" */
/** @import {Point} from "../figure/geometry.js" */
/** @import {DrawnEdge, Place} from "../types.js" */

/**
 * @typedef {object} Size Of the board, in pixels.
 * @property {number} width
 * @property {number} height
 * @property {number} above The room for the tools over a figure.
 * @property {number} below The least room under the ground, for a finger and the pieces' values.
 * @property {number} beside
 * @property {number} [weight] How thick its strokes are, from 0 to 1.
 *
 * @typedef {Size & {scale: number, origin: Point}} View `scale` is pixels to a unit, and `origin`
 * the pixel of the place (0, 0).
 */

/** These are in pixels. A square of the grid is at least this wide, and less than twice that. */
const LEAST_SQUARE = 24;
/**
 * A place this near to a vertex snaps to it. Snapping to the grid never moves a place as far, so a
 * stroke that starts where the last one ended is always joined to it.
 */
const VERTEX_REACH = 18;
const EDGE_REACH = 10;
/** On bare ground a unit is this long. */
const BARE_SCALE = 32;
/** A small figure is enlarged until a typical edge takes this share of the board's shorter side. */
const LONGEST_EDGE_SHARE = 0.28;

/** @type {(view: View, place: Place) => Point} */
export const pixelOf = ({ scale, origin }, { x, y }) => ({
  x: origin.x + x * scale,
  y: origin.y - y * scale,
});

/** @type {(view: View, pixel: Point) => Place} */
export const placeOf = ({ scale, origin }, { x, y }) => ({
  x: (x - origin.x) / scale,
  y: (origin.y - y) / scale,
});

/** @type {(view: View, shape: Shape) => Shape} */
export const inPixels = (view, { from, to, via }) => ({
  from: pixelOf(view, from),
  to: pixelOf(view, to),
  via: via && pixelOf(view, via),
});

/**
 * The side of a square, in units. It is a power of 2, so that places on the grid are exact.
 * @param {View} view
 */
export const gridStep = ({ scale }) => 2 ** Math.ceil(Math.log2(LEAST_SQUARE / scale));

/** @type {(edges: DrawnEdge[], size: Size, edgeShare?: number) => View} */
export function wholeView(edges, size, edgeShare = LONGEST_EDGE_SHARE) {
  const { width, height, above, below, beside } = size;
  const points = edges.length > 0 ? edges.flatMap(extremesOf) : [{ x: 0, y: 0 }];
  const { left, right, top } = boundsOf(points);
  const longestEdge =
    edges.length > 0 ? edgeShare * Math.min(width, height) : USUAL_LENGTH * BARE_SCALE;
  const scale = Math.min(
    Math.max(longestEdge, 1) / typicalLength(edges),
    Math.max(width - 2 * beside, 1) / (right - left),
    Math.max(height - below - above, 1) / top,
  );
  const origin = { x: width / 2 - ((left + right) / 2) * scale, y: height - below };
  return { ...size, scale, origin };
}

/**
 * Whether all of the edges, and the ground, are on the board.
 * @type {(view: View, edges: DrawnEdge[]) => boolean}
 */
export const showsAll = (view, edges) =>
  view.origin.y <= view.height &&
  edges.flatMap(extremesOf).every((point) => {
    const { x, y } = pixelOf(view, point);
    return x >= 0 && x <= view.width && y >= 0;
  });

/**
 * The ground never rises above its usual place, since nothing is under it.
 * @type {(view: View, right: number, down: number) => View}
 */
export const panned = (view, right, down) => ({
  ...view,
  origin: { x: view.origin.x + right, y: Math.max(view.origin.y + down, view.height - view.below) },
});

/** @type {(view: View, factor: number, fixed: Point) => View} */
export function zoomed(view, factor, fixed) {
  const [right, down] = [view.origin.x - fixed.x, view.origin.y - fixed.y];
  return panned({ ...view, scale: view.scale * factor }, right * (factor - 1), down * (factor - 1));
}

/**
 * What is at the middle of the bottom stays there.
 * @type {(view: View, size: Size) => View}
 */
export const resized = (view, size) =>
  panned(
    { ...view, ...size },
    (size.width - view.width) / 2,
    size.height - size.below - (view.height - view.below),
  );

/**
 * Pans as little as will bring the place into view.
 * @type {(view: View, place: Place) => View}
 */
export function revealing(view, place) {
  const { x, y } = pixelOf(view, place);
  const right = clamp(x, view.beside, view.width - view.beside) - x;
  const down = clamp(y, view.above, view.height - view.below) - y;
  return Math.hypot(right, down) < 1 ? view : panned(view, right, down);
}

/**
 * The one of the `things` that is nearest, if it is within reach.
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => number} distanceOf
 * @param {number} reach
 */
export function nearest(things, distanceOf, reach) {
  const distances = things.map(distanceOf);
  const least = Math.min(...distances);
  return least <= reach ? things[distances.indexOf(least)] : undefined;
}

/** @type {(view: View, edges: DrawnEdge[], pixel: Point, reach?: number) => Place | undefined} */
export const vertexNear = (view, edges, pixel, reach = VERTEX_REACH) =>
  nearest(verticesOf(edges), (vertex) => distance(pixelOf(view, vertex), pixel), reach);

/**
 * The nearest place on the grid, or halfway between two. All that is below the ground is on it.
 * @type {(view: View, pixel: Point) => Place}
 */
export function gridPlace(view, pixel) {
  const step = gridStep(view) / 2;
  const { x, y } = placeOf(view, pixel);
  // Adding 0 turns -0 into 0.
  return { x: Math.round(x / step) * step + 0, y: Math.max(Math.round(y / step) * step, 0) };
}

/**
 * What a pixel means: a vertex, or else a point of an edge, or else a place on the grid.
 * @param {View} view
 * @param {DrawnEdge[]} edges
 * @param {Point} pixel
 * @param {Place} [moved] A vertex that is being moved. Its edges move too, so they do not count.
 * @returns {Place}
 */
export function snapped(view, edges, pixel, moved) {
  const onOrAbove = { x: pixel.x, y: Math.min(pixel.y, view.origin.y) };
  const exact = placeOf(view, onOrAbove);
  const onGrid = gridPlace(view, onOrAbove);
  const fixed = edges.filter((edge) => !moved || !hasEnd(edge, moved));
  const reach = Math.min(EDGE_REACH / view.scale, exact.y);
  // A place on the grid that all but touches something would look joined to it, so it is joined.
  for (const place of onGrid.y > 0 ? [exact, onGrid] : [exact]) {
    const vertexReach = place === exact ? VERTEX_REACH : EDGE_REACH;
    const vertex = vertexNear(view, edges, pixelOf(view, place), vertexReach);
    if (vertex) return vertex;
    const edge = nearest(fixed, (one) => distanceTo(one, place), reach);
    if (edge) {
      const isOnEdge = distanceTo(edge, onGrid) < 1 / view.scale;
      return isOnEdge ? onGrid : rounded(nearestPoint(edge, place), 1 / view.scale);
    }
  }
  // A place that is already a vertex must be given as that vertex.
  return vertexAt(edges, onGrid) ?? onGrid;
}
