// The curve of each edge, so that parallel edges and loops can be told apart. All is in pixels.
// `thicket` routes edges for its own pictures, but a stroke cannot wait for the engine.

import { between, distance, distanceToPath } from "../geometry.js";
import { isSamePlace, placeKey } from "./drawing.js";

/** @import {Point} from "../geometry.js" */

/**
 * @typedef {[Point, Point, Point, Point]} Curve A cubic: an end, two controls, and the other end.
 */

const ARC_GAP = 24;
/** An edge bends round a vertex that would be nearer to it than this, as if it were joined. */
const CLEARANCE = 6;
/** In a larger figure it takes too long to keep edges and numbers clear of the rest. */
export const MOST_EDGES_WITH_CLEARANCE = 150;
/** How many more bends are tried than there are edges between two vertices. */
const SPARE_BENDS = 4;

/** How far a loop's control points are from its vertex, and in radians from its middle. */
const LOOP_REACH = 58;
const LOOP_SPREAD = 0.5;
/** The directions that a loop may take, in radians clockwise from straight up, the best first. */
const LOOP_ANGLES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((step) => (step * Math.PI) / 6);

/** @type {(curve: Curve, share: number) => Point} */
export function pointAlong([from, first, second, to], share) {
  const middle = between(first, second, share);
  const early = between(between(from, first, share), middle, share);
  return between(early, between(middle, between(second, to, share), share), share);
}

/**
 * The corners of a path that follows it closely.
 * @param {Curve} curve
 */
export const pathOf = (curve) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => pointAlong(curve, share));

/**
 * @param {[Point, Point][]} edges Their ends.
 * @param {number} ground Its `y`.
 * @returns {Curve[]}
 */
export function curvesOf(edges, ground) {
  /** The indices of the edges that have the same ends. @type {Map<string, number[]>} */
  const bundles = new Map();
  edges.forEach((ends, index) => {
    const key = `${ends.map(placeKey).sort()}`;
    bundles.set(key, [...(bundles.get(key) ?? []), index]);
  });
  const obstacles = edges.length <= MOST_EDGES_WITH_CLEARANCE ? edges.flat() : [];
  /** @type {Curve[]} */
  const curves = [];
  for (const bundle of bundles.values()) {
    const [from, to] = edges[bundle[0]];
    const found = isSamePlace(from, to)
      ? loopsAt(from, bundle.length, edges, ground)
      : arcsBetween(from, to, bundle.length, obstacles, ground);
    bundle.forEach((edge, index) => (curves[edge] = found[index]));
  }
  return curves;
}

/**
 * At least `count` arcs, the best first: those that are straightest, of those that stay above the
 * ground and clear of other vertices.
 * @type {(from: Point, to: Point, count: number, vertices: Point[], ground: number) => Curve[]}
 */
function arcsBetween(from, to, count, vertices, ground) {
  const others = vertices.filter((one) => !isSamePlace(one, from) && !isSamePlace(one, to));
  // An odd number of edges has one in the middle, and an even number does not.
  const first = count % 2 === 0 ? 0.5 : 0;
  const steps = [...Array(count + SPARE_BENDS).keys()];
  const bends = steps.flatMap((step) => [first + step, first - step - 1]);
  const gap = Math.min(ARC_GAP, distance(from, to) / 2);
  const arcs = bends.map((bend) => arc(from, to, bend * gap));
  /** @param {Curve} curve */
  const faults = (curve) => {
    const path = pathOf(curve);
    if (path.slice(1, -1).some(({ y }) => y >= ground)) return 2;
    return others.some((vertex) => distanceToPath(vertex, path) < CLEARANCE) ? 1 : 0;
  };
  if (count === 1 && faults(arcs[0]) === 0) return arcs;
  const scored = arcs.map((curve) => ({ curve, faults: faults(curve) }));
  return scored.sort((a, b) => a.faults - b.faults).map(({ curve }) => curve);
}

/**
 * Its middle lies `bend` to one side of the straight line.
 * @type {(from: Point, to: Point, bend: number) => Curve}
 */
function arc(from, to, bend) {
  // The middle of a cubic gets three quarters of the way out to its control points.
  const aside = bend / 0.75 / distance(from, to);
  const [first, second] = [1 / 3, 2 / 3].map((share) => {
    const { x, y } = between(from, to, share);
    return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
  });
  return [from, first, second, to];
}

/**
 * Each loop points where there is most room. When the directions run out, the loops grow.
 * @type {(vertex: Point, count: number, edges: [Point, Point][], ground: number) => Curve[]}
 */
function loopsAt(vertex, count, edges, ground) {
  const touching = edges.filter((ends) => ends.some((end) => isSamePlace(end, vertex)));
  const neighbours = touching.flat().filter((end) => !isSamePlace(end, vertex));
  const taken = neighbours.map(({ x, y }) => Math.atan2(x - vertex.x, vertex.y - y));
  /** @type {(angle: number, reach: number) => Point} */
  const towards = (angle, reach) => ({
    x: vertex.x + reach * Math.sin(angle),
    y: vertex.y - reach * Math.cos(angle),
  });
  const angles = LOOP_ANGLES.filter(
    (angle) => towards(Math.min(Math.abs(angle) + LOOP_SPREAD, Math.PI), LOOP_REACH).y < ground,
  );
  /** @type {Curve[]} */
  const loops = [];
  while (loops.length < count) {
    // The greater this is, the nearer an angle is to one that is taken.
    const crowding = angles.map((angle) => Math.max(...taken.map((one) => Math.cos(angle - one))));
    const angle = angles[crowding.indexOf(Math.min(...crowding))];
    taken.push(angle);
    const reach = LOOP_REACH * (1 + Math.floor(loops.length / 3) / 2);
    const [first, second] = [-1, 1].map((side) => towards(angle + side * LOOP_SPREAD, reach));
    loops.push([vertex, first, second, vertex]);
  }
  return loops;
}
