// A drawing as SVG for the board, in the manner of `thicket`'s own figures. It holds only numbers.

import { between, distance, distanceToPath } from "../geometry.js";
import { curvesOf, MOST_EDGES_WITH_CLEARANCE, pathOf, pointAlong } from "./curves.js";
import { countedEdges, verticesOf } from "./drawing.js";
import { gridStep, pixelOf } from "./view.js";

/** @import {Point} from "../geometry.js" */
/** @import {Analysis, Cut, Drawing, DrawnEdge, Place} from "../types.js" */
/** @import {Curve} from "./curves.js" */
/** @import {View} from "./view.js" */

const STROKES = {
  Blue: 'style="stroke: var(--blue)" stroke-width="4"',
  Red: 'style="stroke: var(--red)" stroke-width="4" stroke-dasharray="7 3"',
};
const MARK_OUTLINE = 'stroke-width="1.5" stroke-dasharray="none"';
const TEXT = 'style="fill: var(--label)" stroke="none" text-anchor="middle"';

/** In pixels: how far a number is from its edge, and the shortest edge that has room for one. */
const NUMBER_GAP = 16;
const LEAST_NUMBERED = 20;
/** A number is clearly its edge's if all else is this many pixels away. */
const ENOUGH_ROOM = 24;
/** How far along its edge a number may be, the best first. */
const NUMBER_SHARES = [0.5, 0.7, 0.3];
/** A longer value is left to the status line. */
const LONGEST_CAPTION = 9;
const CAPTION_CHARACTER = 8;

/** @param {Point} point */
const pair = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @type {(centre: Point, radius: number, style: string) => string} */
const circle = ({ x, y }, radius, style) => `<circle cx="${x}" cy="${y}" r="${radius}" ${style}/>`;

/**
 * @param {Drawing} drawing
 * @param {View} view
 * @param {Analysis | undefined} analysis Of this drawing, if its values are to be shown.
 * @param {Place | undefined} cursor
 * @returns {{markup: string, edges: DrawnEdge[], counted: number}} The edges are in the order of
 * their `data-edge`: first those that are counted, and then the faint ones.
 */
export function pictureOf(drawing, view, analysis, cursor) {
  const counted = countedEdges(drawing);
  const edges = [...new Set([...counted, ...drawing.edges])];
  /** @type {[Point, Point][]} */
  const ends = edges.map(({ from, to }) => [pixelOf(view, from), pixelOf(view, to)]);
  const curves = curvesOf(ends, view.origin.y);
  const numbers = numberPlaces(curves).slice(0, counted.length);
  const groups = curves.map((curve, index) => {
    const at = numbers[index];
    const [from, ...rest] = curve.map(pair);
    const isCounted = index < counted.length;
    const parts = [
      `<path d="M${from}C${rest}" fill="none"/>`,
      markOf(curve, analysis?.cuts[index]),
      at ? `<text x="${at.x}" y="${at.y + 4.5}" ${TEXT}>${index + 1}</text>` : "",
    ];
    const style = `${STROKES[edges[index].owner]} class="${isCounted ? "" : "faint"}"`;
    return `<g data-edge="${index + 1}" tabindex="0" ${style}>${parts.join("")}</g>`;
  });
  const parts = [
    backgroundOf(view),
    ...groups,
    ...verticesOf(edges).map((vertex) =>
      circle(pixelOf(view, vertex), 4, 'style="fill: var(--ink)"'),
    ),
    ...captionsOf(counted, view, analysis?.pieces ?? []),
    cursor
      ? circle(pixelOf(view, cursor), 12, 'class="cursor" fill="none" style="stroke: var(--ink)"')
      : "",
  ];
  const size = `width="${view.width}" height="${view.height}" font-size="13"`;
  return { markup: `<svg ${size}>${parts.join("")}</svg>`, edges, counted: counted.length };
}

/** @param {View} view */
function backgroundOf(view) {
  const { width, height, origin } = view;
  const square = gridStep(view) * view.scale;
  const [x, y] = [origin.x, origin.y].map((offset) => (offset % square) - square / 2);
  const dot = circle({ x: square / 2, y: square / 2 }, 1.3, 'fill="#b4bac4"');
  return `<pattern id="grid" patternUnits="userSpaceOnUse" x="${x}" y="${y}" width="${square}"
      height="${square}">${dot}</pattern>
    <rect width="${width}" height="${height}" fill="url(#grid)"/>
    <rect y="${origin.y}" width="${width}" height="${height}" fill="#ece7dc"/>
    <line data-ground="" x2="${width}" y1="${origin.y}" y2="${origin.y}"
      style="stroke: var(--ground)" stroke-width="3"/>`;
}

/**
 * A best cut has a disc for Blue or a square for Red, which is yellow if the cut wins.
 * @type {(curve: Curve, cut: Cut | undefined) => string}
 */
function markOf(curve, cut) {
  if (!cut?.best) return "";
  const { x, y } = pointAlong(curve, 0.5);
  const fill = cut.wins ? "var(--mark)" : "#fff";
  const style = `class="mark" style="fill: ${fill}; stroke: var(--ink)" ${MARK_OUTLINE}`;
  if (cut.player === "B") return circle({ x, y }, 6.5, style);
  return `<rect x="${x - 6}" y="${y - 6}" width="12" height="12" ${style}/>`;
}

/**
 * Where the number of each curve goes: beside it, as far as can be from the other curves and
 * numbers.
 * @param {Curve[]} curves
 */
function numberPlaces(curves) {
  const paths = curves.map(pathOf);
  const obstacles = curves.length <= MOST_EDGES_WITH_CLEARANCE ? [...paths] : [];
  return curves.map((curve, index) => {
    if (2 * distance(curve[0], pointAlong(curve, 0.5)) < LEAST_NUMBERED) return undefined;
    const candidates = NUMBER_SHARES.flatMap((share) => besideCurve(curve, share));
    const others = obstacles.filter((path) => path !== paths[index]);
    const rooms = candidates.map((point) =>
      Math.min(ENOUGH_ROOM, ...others.map((path) => distanceToPath(point, path))),
    );
    const best = candidates[rooms.indexOf(Math.max(...rooms))];
    if (obstacles.length > 0) obstacles.push([best, best]);
    return best;
  });
}

/**
 * The two points beside a curve. The one that is further from between its ends comes first, since
 * that is outside an arc or a loop.
 * @type {(curve: Curve, share: number) => Point[]}
 */
function besideCurve(curve, share) {
  const [early, { x, y }, late] = [-0.01, 0, 0.01].map((step) => pointAlong(curve, share + step));
  const factor = NUMBER_GAP / distance(early, late);
  const [across, down] = [(early.y - late.y) * factor, (late.x - early.x) * factor];
  const centre = between(curve[0], curve[3], 0.5);
  const sides = [1, -1].map((side) => ({ x: x + side * across, y: y + side * down }));
  return sides.sort((a, b) => Math.round(distance(b, centre) - distance(a, centre)));
}

/**
 * The value of each piece goes under it, in the first of two rows that has room, if one has.
 * @type {(counted: DrawnEdge[], view: View, pieces: Analysis["pieces"]) => string[]}
 */
function captionsOf(counted, view, pieces) {
  const captions = pieces.map(({ edges, value }) => {
    const feet = verticesOf(edges.map((number) => counted[number - 1])).filter(({ y }) => y === 0);
    const x = feet.reduce((sum, foot) => sum + pixelOf(view, foot).x, 0) / feet.length;
    return { x, text: value.length <= LONGEST_CAPTION ? value : "\u2026" };
  });
  const rowEnds = [-Infinity, -Infinity];
  const inOrder = captions.sort((a, b) => a.x - b.x);
  return inOrder.map(({ x, text }) => {
    const reach = (CAPTION_CHARACTER * (text.length + 1)) / 2;
    const row = rowEnds.findIndex((end) => end <= x - reach);
    if (row < 0) return "";
    rowEnds[row] = x + reach;
    const y = view.origin.y + 18 + row * 15;
    return `<text class="caption" x="${x}" y="${y}" ${TEXT}>${text}</text>`;
  });
}
