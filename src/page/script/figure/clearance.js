// Keeping an edge that is drawn or moved where it can be seen: above the ground, off the dots of
// other edges, and not all along another edge.
//
// `pixel` is always the size of a pixel in the drawing's units.

import { circleOf, distanceTo, extremesOf, isLoop, lengthOf, pointAlong } from "./arcs.js";
import { verticesOf } from "./drawing.js";
import { besideMiddle, boundsOf, distance, offsetOf, rounded, towards } from "./geometry.js";

/** @import {DrawnEdge} from "../types.js" */

/** In pixels: what is nearer than this to an edge seems to touch it. */
const TOUCHING = 7;
/** In pixels: how much more an edge is bent at each try, and how wide a loop with no `via` is. */
const BEND_STEP = 18;
const LOOP_SIZE = 48;
const MOST_STEPS = 10;

/** The directions to try for a loop, in sixths of a turn from straight up. */
const LOOP_TURNS = [0, -1, 1, -2, 2, 3];

/** Rounding may put this share of an arc's length below the ground. */
const DIP_SHARE = 0.002;

/** @param {DrawnEdge} edge */
export const isAboveGround = (edge) =>
  lengthOf(edge) > 0 &&
  pointAlong(edge, 0.5).y > DIP_SHARE * lengthOf(edge) &&
  boundsOf(extremesOf(edge)).bottom >= -DIP_SHARE * lengthOf(edge);

/**
 * The edge itself if it can be seen, and otherwise the least bent one that can.
 * @type {(edge: DrawnEdge, others: DrawnEdge[], pixel: number) => DrawnEdge}
 */
export function madeVisible(edge, others, pixel) {
  const reach = TOUCHING * pixel;
  // No bend can keep an edge away from a dot that is right beside one of its ends.
  const dots = verticesOf(others).filter(
    (dot) => Math.min(distance(dot, edge.from), distance(dot, edge.to)) > 2 * reach,
  );
  /** @param {DrawnEdge} tried */
  const isShown = (tried) =>
    [0.25, 0.5, 0.75]
      .map((share) => pointAlong(tried, share))
      .some((probe) => probe.y >= reach && others.every((one) => distanceTo(one, probe) >= reach));
  /** @param {DrawnEdge} tried */
  const isClear = (tried) => isShown(tried) && dots.every((dot) => distanceTo(tried, dot) >= reach);
  const asDrawn = circleOf(edge) ? edge : { ...edge, via: undefined };
  const tries = [asDrawn, ...otherBends(edge, pixel)].filter(isAboveGround);
  return tries.find(isClear) ?? tries.find(isShown) ?? tries[0] ?? edge;
}

/** @type {(edge: DrawnEdge, pixel: number) => DrawnEdge[]} */
function otherBends(edge, pixel) {
  const { from, to, via } = edge;
  const steps = Array.from({ length: MOST_STEPS }, (_, step) => step * BEND_STEP * pixel);
  if (isLoop(edge)) {
    const size = (via && distance(from, via)) || LOOP_SIZE * pixel;
    const angles = LOOP_TURNS.map((turns) => Math.PI / 2 + (turns * Math.PI) / 3);
    const vias = steps.flatMap((step) => angles.map((angle) => towards(from, angle, size + step)));
    return vias.map((far) => ({ ...edge, via: rounded(far, pixel) }));
  }
  /** @param {number} bend */
  const arcsNear = (bend) =>
    steps
      .slice(1)
      .flatMap((step) => [bend + step, bend - step])
      .map((one) => ({ ...edge, via: rounded(besideMiddle(from, to, one), pixel) }));
  const drawnBend = offsetOf(from, to, pointAlong(edge, 0.5));
  return [...arcsNear(drawnBend), { ...edge, via: undefined }, ...(via ? arcsNear(0) : [])];
}

/**
 * Makes each of the chosen edges visible in turn, among all the others as they then are.
 * @param {DrawnEdge[]} edges
 * @param {(edge: DrawnEdge) => boolean} isChosen
 * @param {number} pixel
 */
export function withSomeMadeVisible(edges, isChosen, pixel) {
  const all = [...edges];
  all.forEach((edge, index) => {
    if (!isChosen(edge)) return;
    const others = all.filter((other) => other !== edge);
    all[index] = madeVisible(edge, others, pixel);
  });
  return all;
}
