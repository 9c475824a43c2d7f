// Points in the plane.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Bounds */

/** @type {(number: number, least: number, most: number) => number} */
export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);

/** @type {(a: Point, b: Point) => boolean} */
export const isSamePlace = (a, b) => a.x === b.x && a.y === b.y;

/** @param {Point} point */
export const placeKey = ({ x, y }) => `${x} ${y}`;

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Point, angle: number, length: number) => Point} */
export const towards = ({ x, y }, angle, length) => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * How far a point is from the line through two others. It is positive on the side to which angles
 * turn.
 * @type {(from: Point, to: Point, point: Point) => number}
 */
export const offsetOf = (from, to, point) =>
  distance(from, point) * Math.sin(heading(from, point) - heading(from, to));

/**
 * The point with that offset that is equally far from both.
 * @type {(from: Point, to: Point, offset: number) => Point}
 */
export const besideMiddle = (from, to, offset) =>
  towards(between(from, to, 0.5), heading(from, to) + Math.PI / 2, offset);

/**
 * With the fewest decimals that are finer than `precision`, and not below the ground.
 * @type {(point: Point, precision: number) => Point}
 */
export function rounded({ x, y }, precision) {
  const decimals = clamp(Math.ceil(-Math.log10(precision)), 0, 100);
  // Adding 0 turns -0 into 0.
  return { x: Number(x.toFixed(decimals)) + 0, y: Math.max(Number(y.toFixed(decimals)), 0) };
}

/**
 * @param {Point[]} points There must be one.
 * @returns {Bounds}
 */
export function boundsOf(points) {
  const [across, up] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...across),
    right: Math.max(...across),
    bottom: Math.min(...up),
    top: Math.max(...up),
  };
}
