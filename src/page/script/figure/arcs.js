// The shape of an edge: a straight line, or the arc of a circle through one more point, `via`. For
// a loop that point is its far side. All this holds in the drawing's units, and in pixels.

import {
  besideMiddle,
  between,
  clamp,
  distance,
  heading,
  isSamePlace,
  towards,
} from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** @typedef {{from: Point, to: Point, via?: Point}} Shape */

/** An arc that turns through less than this many radians is straight, as it is in `curve.rs`. */
const LEAST_SWEEP = 0.008;

export const FULL_TURN = 2 * Math.PI;

/** @param {Shape} shape */
export const isLoop = ({ from, to }) => isSamePlace(from, to);

/**
 * Its circle, the angle at which it starts, and the angle that it turns through.
 * @param {Shape} shape
 * @returns {{centre: Point, radius: number, start: number, sweep: number} | undefined} Nothing if
 * it is straight.
 */
export function circleOf({ from, to, via }) {
  if (!via || isSamePlace(via, from) || isSamePlace(via, to)) return undefined;
  let centre = between(from, via, 0.5);
  let sweep = FULL_TURN;
  if (!isSamePlace(from, to)) {
    // An arc turns through twice the angle by which its two chords at `via` differ.
    const turn = heading(via, to) - heading(from, via);
    sweep = 2 * Math.atan2(Math.sin(turn), Math.cos(turn));
    if (Math.abs(sweep) < LEAST_SWEEP || Math.abs(sweep) > FULL_TURN - LEAST_SWEEP)
      return undefined;
    centre = besideMiddle(from, to, distance(from, to) / 2 / Math.tan(sweep / 2));
  }
  return { centre, radius: distance(centre, from), start: heading(centre, from), sweep };
}

/** @type {(shape: Shape, share: number) => Point} */
export function pointAlong(shape, share) {
  const circle = circleOf(shape);
  if (!circle) return between(shape.from, shape.to, share);
  return towards(circle.centre, circle.start + share * circle.sweep, circle.radius);
}

/**
 * The direction in which it runs there.
 * @type {(shape: Shape, share: number) => number}
 */
export function headingAlong(shape, share) {
  const circle = circleOf(shape);
  if (!circle) return heading(shape.from, shape.to);
  return circle.start + share * circle.sweep + (Math.sign(circle.sweep) * Math.PI) / 2;
}

/** @param {Shape} shape */
export function lengthOf(shape) {
  const circle = circleOf(shape);
  return circle ? circle.radius * Math.abs(circle.sweep) : distance(shape.from, shape.to);
}

/**
 * How far along it is nearest to a point, from 0 to 1.
 * @type {(shape: Shape, point: Point) => number}
 */
export function nearestShare(shape, point) {
  const { from, to } = shape;
  const circle = circleOf(shape);
  if (!circle) {
    const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    return clamp(along / distance(from, to) ** 2 || 0, 0, 1);
  }
  const turned = (heading(circle.centre, point) - circle.start) * Math.sign(circle.sweep);
  const share = ((turned + FULL_TURN) % FULL_TURN) / Math.abs(circle.sweep);
  if (share <= 1) return share;
  return distance(point, from) < distance(point, to) ? 0 : 1;
}

/** @type {(shape: Shape, point: Point) => Point} */
export const nearestPoint = (shape, point) => pointAlong(shape, nearestShare(shape, point));

/** @type {(shape: Shape, point: Point) => number} */
export const distanceTo = (shape, point) => distance(point, nearestPoint(shape, point));

/**
 * Points of it that include the furthest to the left, to the right, up and down.
 * @param {Shape} shape
 */
export function extremesOf(shape) {
  const circle = circleOf(shape);
  if (!circle) return [shape.from, shape.to];
  const sides = [0, 1, 2, 3].map((turns) =>
    towards(circle.centre, (turns * Math.PI) / 2, circle.radius),
  );
  return [shape.from, shape.to, ...sides.map((side) => nearestPoint(shape, side))];
}

/**
 * As the `d` of an SVG path. An arc is given in halves, since SVG has no whole circle there.
 * @param {Shape} shape In pixels.
 */
export function pathData(shape) {
  /** @param {Point} point */
  const pair = ({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`;
  const circle = circleOf(shape);
  if (!circle) return `M${pair(shape.from)}L${pair(shape.to)}`;
  const arc = `A${circle.radius} ${circle.radius} 0 0 ${circle.sweep > 0 ? 1 : 0} `;
  return `M${pair(shape.from)}${arc}${pair(pointAlong(shape, 0.5))}${arc}${pair(shape.to)}`;
}
