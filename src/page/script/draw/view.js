// Which part of a drawing the board shows, and snapping to it. Nothing here needs a browser.
// A *place* is in the drawing's own units, with heights upwards. A *pixel* is on the board.

import { distance } from "../geometry.js";
import { verticesOf } from "./drawing.js";

/** @import {Point} from "../geometry.js" */
/** @import {Drawing, Place} from "../types.js" */

/**
 * @typedef {object} View
 * @property {number} width Of the board.
 * @property {number} height
 * @property {number} scale Pixels to a unit.
 * @property {Point} origin The pixel of the place (0, 0).
 * @property {number} furthest No coordinate of a place may be larger.
 */

/** These are in pixels. A square of the grid is at least this wide, and less than twice that. */
const LEAST_SQUARE = 24;
/** A place this near to a vertex snaps to it. Its neighbours on the grid can still be reached. */
const VERTEX_REACH = 18;
/** The room round a figure, and under the ground for a finger and for the values of the pieces. */
const MARGIN = 32;
const ROOM_BELOW = 40;

const [LEAST_ZOOM, GREATEST_ZOOM] = [1e-8, 1e9];

/** @type {(number: number, least: number, most: number) => number} */
const clamp = (number, least, most) => Math.min(Math.max(number, least), most);

/** @type {(view: View, place: Place) => Point} */
export const pixelOf = ({ scale, origin }, { x, y }) => ({
  x: origin.x + x * scale,
  y: origin.y - y * scale,
});

/**
 * The side of a square, in units. It is a power of 2, so that places on the grid are exact.
 * @param {View} view
 */
export const gridStep = ({ scale }) => 2 ** Math.ceil(Math.log2(LEAST_SQUARE / scale));

/**
 * Shows the whole drawing. If it fits, a unit is at least a square of the grid, and a typical edge
 * at least two.
 * @type {(drawing: Drawing, width: number, height: number, furthest: number) => View}
 */
export function viewOf({ edges }, width, height, furthest) {
  const vertices = edges.length > 0 ? verticesOf(edges) : [{ x: 0, y: 0 }];
  const across = vertices.map(({ x }) => x);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  const top = Math.max(...vertices.map(({ y }) => y));
  const lengths = edges.map(({ from, to }) => distance(from, to)).filter((length) => length > 0);
  const typical = lengths.sort((a, b) => a - b)[Math.floor(lengths.length / 2)] ?? 2;
  const square = clamp(Math.floor(Math.min(width, height) / 11), LEAST_SQUARE + 4, 46);
  const fitting = Math.min(
    Math.max(square, (2 * square) / typical),
    Math.max(width - 2 * MARGIN, 1) / (right - left),
    Math.max(height - ROOM_BELOW - MARGIN, 1) / top,
  );
  const scale = clamp(fitting, LEAST_ZOOM, GREATEST_ZOOM);
  const origin = { x: width / 2 - ((left + right) / 2) * scale, y: height - ROOM_BELOW };
  return { width, height, scale, origin, furthest };
}

/**
 * What is at the middle of the board, just above the room for the ground, stays put.
 * @type {(view: View, factor: number) => View}
 */
export function zoomed(view, factor) {
  const scale = clamp(view.scale * factor, LEAST_ZOOM, GREATEST_ZOOM);
  const fixed = { x: view.width / 2, y: view.height - ROOM_BELOW };
  const [x, y] = [view.origin.x - fixed.x, view.origin.y - fixed.y];
  const share = scale / view.scale;
  return { ...view, scale, origin: { x: fixed.x + x * share, y: fixed.y + y * share } };
}

/**
 * The ground never rises above its usual place, since nothing is under it.
 * @type {(view: View, right: number, down: number) => View}
 */
export const panned = (view, right, down) => ({
  ...view,
  origin: { x: view.origin.x + right, y: Math.max(view.origin.y + down, view.height - ROOM_BELOW) },
});

/**
 * Pans as little as will bring the place into view.
 * @type {(view: View, place: Place) => View}
 */
export function revealing(view, place) {
  const { x, y } = pixelOf(view, place);
  const right = clamp(x, MARGIN, view.width - MARGIN) - x;
  return panned(view, right, clamp(y, MARGIN, view.height - ROOM_BELOW) - y);
}

/** @type {(view: View, drawing: Drawing, pixel: Point, reach?: number) => Place | undefined} */
export function vertexNear(view, { edges }, pixel, reach = VERTEX_REACH) {
  const vertices = verticesOf(edges);
  const distances = vertices.map((vertex) => distance(pixelOf(view, vertex), pixel));
  const least = Math.min(...distances);
  return least <= reach ? vertices[distances.indexOf(least)] : undefined;
}

/**
 * The nearest place on the grid. All that is below the ground is taken to be on it.
 * @type {(view: View, pixel: Point) => Place}
 */
export function gridPlace(view, { x, y }) {
  const step = gridStep(view);
  /** @param {number} pixels */
  const units = (pixels) => Math.round(pixels / view.scale / step) * step;
  // Adding 0 turns -0 into 0.
  return {
    x: clamp(units(x - view.origin.x), -view.furthest, view.furthest) + 0,
    y: clamp(units(view.origin.y - y), 0, view.furthest),
  };
}

/**
 * The vertex that a pixel means, or else the place on the grid.
 * @type {(view: View, drawing: Drawing, pixel: Point) => Place}
 */
export function snapped(view, drawing, pixel) {
  const onOrAbove = { x: pixel.x, y: Math.min(pixel.y, view.origin.y) };
  const place = gridPlace(view, onOrAbove);
  // A place that is already a vertex must be given as that vertex, with its name.
  return (
    vertexNear(view, drawing, onOrAbove) ??
    vertexNear(view, drawing, pixelOf(view, place), 0) ??
    place
  );
}
