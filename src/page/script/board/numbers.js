// Finding room for the number of each edge. A number is left out unless it is clear of all other
// numbers, and nearer to its own edge than to any other. All is in pixels.

import { circleOf, distanceTo, headingAlong, lengthOf, pointAlong } from "../figure/arcs.js";
import { clamp, distance, towards } from "../figure/geometry.js";

/** @import {Shape} from "../figure/arcs.js" */
/** @import {Point} from "../figure/geometry.js" */
/** @import {View} from "./view.js" */

/** @typedef {Point & {halfWidth: number, halfHeight: number}} Box */
/** @typedef {Box & {edge?: number}} Obstacle A point of an edge, or else a number. */

const HALF_DIGIT = { width: 4.2, height: 7 };
/** From a number to the middle of its own edge. */
const OWN_GAP = 8;
/** From a number to any edge, or to another number. */
const LEAST_GAP = 4;
/** Another edge no longer matters if it is this much further from a number than its own is. */
const AMPLE_MARGIN = 12;
/** A shorter edge has no number. */
const SHORTEST_NUMBERED = 14;

/** How far along its edge a number may be, the best first. */
const NUMBER_SHARES = [0.5, 0.65, 0.35, 0.8, 0.2];

/**
 * An edge is an obstacle at points this far apart, unless all would then have more than so many.
 */
const SAMPLE_GAP = 6;
const MOST_SAMPLES = 20_000;
/**
 * Obstacles are filed in squares of this size. A number can meet only those in the nine nearest.
 */
const FILING_SQUARE = 40;
/** No number goes near a square that has this many. Looking through them all would be slow. */
const CROWD = 250;

/**
 * @param {Shape[]} shapes
 * @param {number[]} order The edges that are to have numbers. Earlier ones get the better places.
 * @param {number | undefined} needed This one gets its number even where that is unclear.
 * @param {View} view
 * @returns {Map<number, Box>}
 */
export function numberPlaces(shapes, order, needed, view) {
  /** @type {Map<string, Obstacle[]>} */
  const squares = new Map();
  /** @type {(x: number, y: number) => string} */
  const squareAt = (x, y) => `${Math.floor(x / FILING_SQUARE)} ${Math.floor(y / FILING_SQUARE)}`;
  /** @param {Obstacle} obstacle */
  const file = (obstacle) => {
    const square = squareAt(obstacle.x, obstacle.y);
    if (!squares.get(square)?.push(obstacle)) squares.set(square, [obstacle]);
  };
  shapes.forEach((shape, edge) => {
    const most = Math.ceil(MOST_SAMPLES / shapes.length);
    const count = clamp(Math.ceil(lengthOf(shape) / SAMPLE_GAP), 1, most);
    for (let step = 0; step <= count; step++) {
      file({ ...pointAlong(shape, step / count), halfWidth: 0, halfHeight: 0, edge });
    }
  });

  /**
   * How much nearer the box is to its own edge than to any other. It is 0 or less if the box
   * cannot be used.
   * @type {(box: Box, edge: number) => number}
   */
  const marginOf = (box, edge) => {
    const { x, y, halfWidth, halfHeight } = box;
    const bottom = Math.min(view.origin.y - 2, view.height);
    if (x < halfWidth || x > view.width - halfWidth) return 0;
    if (y < halfHeight || y > bottom - halfHeight) return 0;
    const own = distanceTo(shapes[edge], box);
    let margin = AMPLE_MARGIN;
    for (const across of [0, -FILING_SQUARE, FILING_SQUARE]) {
      for (const down of [0, -FILING_SQUARE, FILING_SQUARE]) {
        const obstacles = squares.get(squareAt(x + across, y + down)) ?? [];
        if (obstacles.length > CROWD) return 0;
        for (const obstacle of obstacles) {
          if (gapBetween(box, obstacle) < LEAST_GAP) return 0;
          if (obstacle.edge === undefined || obstacle.edge === edge) continue;
          margin = Math.min(margin, distance(box, obstacle) - own);
        }
      }
    }
    return margin;
  };

  /** @type {Map<number, Box>} */
  const places = new Map();
  for (const edge of order) {
    if (lengthOf(shapes[edge]) < SHORTEST_NUMBERED && edge !== needed) continue;
    const boxes = boxesBeside(shapes[edge], `${edge + 1}`.length);
    let best = { box: boxes[0], margin: 0 };
    for (const box of boxes) {
      const margin = marginOf(box, edge);
      if (margin > best.margin + 1) best = { box, margin };
      if (margin === AMPLE_MARGIN) break;
    }
    if (best.margin === 0 && edge !== needed) continue;
    places.set(edge, best.box);
    file(best.box);
  }
  return places;
}

/** @type {(a: Box, b: Box) => number} */
export const gapBetween = (a, b) =>
  Math.hypot(
    Math.max(Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth, 0),
    Math.max(Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight, 0),
  );

/**
 * The places to try, with the outside of an arc before its inside.
 * @type {(shape: Shape, digits: number) => Box[]}
 */
function boxesBeside(shape, digits) {
  const [halfWidth, halfHeight] = [digits * HALF_DIGIT.width, HALF_DIGIT.height];
  /** @type {(share: number, turn: number, gap: number) => Box} */
  const boxAt = (share, turn, gap) => {
    const angle = headingAlong(shape, share) + turn;
    const reach = halfWidth * Math.abs(Math.cos(angle)) + halfHeight * Math.abs(Math.sin(angle));
    return { ...towards(pointAlong(shape, share), angle, gap + reach), halfWidth, halfHeight };
  };
  const outside = ((circleOf(shape)?.sweep ?? 1) > 0 ? -1 : 1) * (Math.PI / 2);
  const beside = NUMBER_SHARES.flatMap((share) =>
    [outside, -outside].map((turn) => boxAt(share, turn, OWN_GAP)),
  );
  // A wide fan has room only beyond its tips.
  return [...beside, boxAt(1, 0, OWN_GAP + 2)];
}
