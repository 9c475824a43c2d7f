// The arc that a stroke of a pen or a finger stands for.

import { besideMiddle, distance, isSamePlace, offsetOf, rounded } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** A stroke is straight if it strays by less than so many pixels, or this share of its length. */
const WOBBLE = 7;
const WOBBLE_SHARE = 0.05;

/**
 * The `via` of an edge that is bent by `offset`. There is none if that is nearly straight.
 * @type {(from: Point, to: Point, offset: number, pixel: number) => Point | undefined}
 */
export function viaOfBend(from, to, offset, pixel) {
  const wobble = Math.max(WOBBLE * pixel, WOBBLE_SHARE * distance(from, to));
  return Math.abs(offset) < wobble ? undefined : rounded(besideMiddle(from, to, offset), pixel);
}

/**
 * @param {Point[]} stroke In the drawing's units.
 * @param {Point} from This and `to` are where its ends have snapped to.
 * @param {Point} to
 * @param {number} pixel Its size in those units.
 */
export function viaOfStroke(stroke, from, to, pixel) {
  /** @param {(point: Point) => number} measure */
  const furthest = (measure) =>
    stroke.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  if (isSamePlace(from, to)) {
    return rounded(
      furthest((point) => distance(from, point)),
      pixel,
    );
  }
  // The stroke is measured from its own ends, since snapping must not bend a straight one.
  /** @param {Point} point */
  const offset = (point) => offsetOf(stroke[0], stroke[stroke.length - 1], point);
  return viaOfBend(from, to, offset(furthest((point) => Math.abs(offset(point)))), pixel);
}
