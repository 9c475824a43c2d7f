// Where edges only cross, the later one passes visibly over the other. For that each edge has a
// *casing*: a wider stroke under it, in the colour of the paper. The casing must stop short of each
// end, or it would eat into the edges that are joined there.

import { FULL_TURN, headingAlong } from "../figure/arcs.js";
import { memoized } from "../figure/drawing.js";
import { placeKey } from "../figure/geometry.js";

/** @import {DrawnEdge} from "../types.js" */

/** In pixels: a casing starts where its edge is this far from its neighbours. */
const CASING_CLEARANCE = 9;
/** It starts no further than this from the vertex, however close they stay. */
const LONGEST_BARE_END = 60;

/** For each edge, how many pixels at its start and at its end have no casing. */
export const bareEnds = memoized((/** @type {DrawnEdge[]} */ edges) => {
  const lengths = edges.map(() => [0, 0]);
  /** @type {Map<string, {angle: number, lengths?: number[], end?: number}[]>} */
  const spokesAt = new Map();
  edges.forEach((edge, index) => {
    [edge.from, edge.to].forEach((vertex, end) => {
      const groundSpokes = vertex.y === 0 ? [{ angle: 0 }, { angle: Math.PI }] : [];
      if (!spokesAt.has(placeKey(vertex))) spokesAt.set(placeKey(vertex), groundSpokes);
      const angle = (headingAlong(edge, end) + end * Math.PI + 2 * FULL_TURN) % FULL_TURN;
      spokesAt.get(placeKey(vertex))?.push({ angle, lengths: lengths[index], end });
    });
  });
  for (const spokes of spokesAt.values()) {
    spokes.sort((a, b) => a.angle - b.angle);
    spokes.forEach(({ angle, lengths, end = 0 }, index) => {
      const before = spokes[index - 1]?.angle ?? spokes[spokes.length - 1].angle - FULL_TURN;
      const after = spokes[index + 1]?.angle ?? spokes[0].angle + FULL_TURN;
      const opening = Math.min(angle - before, after - angle, Math.PI / 2);
      if (lengths) lengths[end] = Math.min(CASING_CLEARANCE / Math.sin(opening), LONGEST_BARE_END);
    });
  }
  return lengths;
});
