// The arc that a stroke of a pen or a finger stands for.

import { besideMiddle, distance, isSamePlace, offsetOf, rounded } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** A stroke is straight if it strays by less than so many pixels, or this share of its length. */
const WOBBLE = 7;
const WOBBLE_SHARE = 0.05;

/**
 * A stroke is meant as a loop if its ends are within so many pixels, and this share of its size.
 */
const LOOP_GAP = 32;
const LOOP_GAP_SHARE = 0.4;

/** @type {(stroke: Point[], measure: (point: Point) => number) => Point} */
const greatestBy = (stroke, measure) =>
  stroke.reduce((best, point) => (measure(point) > measure(best) ? point : best));

/** @param {Point[]} stroke */
const farSideOf = (stroke) => greatestBy(stroke, (point) => distance(stroke[0], point));

/** @param {Point[]} stroke */
const gapOf = (stroke) => distance(stroke[0], stroke[stroke.length - 1]);

/** @param {Point[]} stroke */
const comesBack = (stroke) =>
  gapOf(stroke) < LOOP_GAP_SHARE * distance(stroke[0], farSideOf(stroke));

/** @type {(stroke: Point[], pixel: number) => boolean} */
export const isNearlyClosed = (stroke, pixel) =>
  comesBack(stroke) && gapOf(stroke) < LOOP_GAP * pixel;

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
  // The line between two ends that are close together could point in any direction.
  if (isSamePlace(from, to) || comesBack(stroke)) return rounded(farSideOf(stroke), pixel);
  // The stroke is measured from its own ends, since snapping must not bend a straight one.
  /** @param {Point} point */
  const offset = (point) => offsetOf(stroke[0], stroke[stroke.length - 1], point);
  return viaOfBend(from, to, offset(greatestBy(stroke, (point) => Math.abs(offset(point)))), pixel);
}
