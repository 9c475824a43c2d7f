// Distances in the plane.

/** @typedef {{x: number, y: number}} Point */

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * @param {Point} point
 * @param {Point[]} path Its corners.
 */
export function distanceToPath(point, path) {
  const distances = path.slice(1).map((to, index) => {
    const from = path[index];
    const projection = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    const share = Math.min(Math.max(projection / distance(from, to) ** 2 || 0, 0), 1);
    return distance(point, between(from, to, share));
  });
  return Math.min(...distances);
}
