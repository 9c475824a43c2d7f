// Where the value of each piece goes, under the ground. A *foot* is where an edge meets the ground.

import { pointAlong } from "../figure/arcs.js";
import { verticesOf } from "../figure/drawing.js";
import { shortValue } from "../figure/fractions.js";
import { pixelOf } from "./view.js";

/** @import {Analysis, DrawnEdge} from "../types.js" */
/** @import {View} from "./view.js" */

/** In pixels. */
const CAPTION_CHARACTER = 8.5;
const CAPTION_PADDING = 14;

/**
 * An `x` under the piece, and if possible under no other: between its feet, or else at a foot of
 * its own, or else under its middle. `figure.rs` has the same rule for paper.
 * @type {(own: DrawnEdge[], otherFeet: number[]) => number}
 */
function placeUnder(own, otherFeet) {
  const feet = feetOf(own).sort((a, b) => a - b);
  const [left, right] = [feet[0], feet[feet.length - 1]];
  if (!otherFeet.some((foot) => left <= foot && foot <= right)) return (left + right) / 2;
  const middle = own.reduce((sum, edge) => sum + pointAlong(edge, 0.5).x, 0) / own.length;
  return feet.find((foot) => !otherFeet.includes(foot)) ?? middle;
}

/** @param {DrawnEdge[]} edges */
const feetOf = (edges) => verticesOf(edges).flatMap(({ x, y }) => (y === 0 ? [x] : []));

/**
 * Each goes in the first of two rows that has room. If neither has, it is left out at this zoom.
 * @param {DrawnEdge[]} edges
 * @param {Analysis["pieces"]} pieces
 * @param {View} view
 * @returns {{x: number, row: number, width: number, text: string}[]} In pixels.
 */
export function captionsOf(edges, pieces, view) {
  const parts = pieces.map((piece) => piece.edges.map((number) => edges[number - 1]));
  const allFeet = parts.flatMap((part, owner) => feetOf(part).map((x) => ({ x, owner })));
  const wanted = pieces.map(({ value }, index) => {
    const otherFeet = allFeet.filter(({ owner }) => owner !== index).map(({ x }) => x);
    const { x } = pixelOf(view, { x: placeUnder(parts[index], otherFeet), y: 0 });
    const text = shortValue(value);
    return { x, text, width: text.length * CAPTION_CHARACTER + CAPTION_PADDING };
  });
  const rowEnds = [-Infinity, -Infinity];
  return wanted
    .sort((a, b) => a.x - b.x)
    .flatMap((caption) => {
      const row = rowEnds.findIndex((end) => end < caption.x - caption.width / 2);
      if (row < 0) return [];
      rowEnds[row] = caption.x + caption.width / 2;
      return [{ ...caption, row }];
    });
}
