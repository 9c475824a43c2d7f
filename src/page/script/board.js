// The board, in either mode: its edges, and which of them a pointer means.

import { element } from "./dom.js";
import { distanceToPath } from "./geometry.js";

/** @typedef {{clientX: number, clientY: number}} Pointer */

/** How near to an edge or its number a tap must be, in pixels. */
const FINGER_REACH = 26;
/** A curve is measured as this many straight segments. */
const SEGMENTS = 12;
/** A number counts as this many pixels further away, so that a tap on an edge always means it. */
const NUMBER_HANDICAP = 2;
/**
 * So does an edge that has gone, so that a tap on one that stands, even by a vertex, means that.
 */
const GONE_HANDICAP = 3;

export const board = element("board");

/** The element of each edge, with its curve and its number. @type {SVGGElement[]} */
export let edgeElements = [];
/** @type {SVGGeometryElement[]} */
let curves = [];
/** Evenly spaced points along each curve, once they have been needed. @type {DOMPoint[][]} */
let samples = [];

/**
 * @param {string} markup SVG with a group for each edge, which starts with its curve. It must hold
 * no text of the author's.
 * @param {string[]} names Of the edges, for screen readers.
 */
export function setFigures(markup, names) {
  board.innerHTML = markup;
  board.querySelectorAll("svg").forEach((figure) => figure.setAttribute("role", "group"));
  edgeElements = [];
  for (const group of board.querySelectorAll("g")) {
    edgeElements[Number(group.dataset.edge) - 1] = group;
  }
  curves = edgeElements.map((group) => /** @type {SVGGeometryElement} */ (group.firstElementChild));
  samples = [];
  edgeElements.forEach((group, edge) => {
    group.setAttribute("role", "button");
    group.setAttribute("aria-label", names[edge]);
    group.prepend(copyOfCurve(edge, "glow"));
  });
}

/**
 * @param {number} edge
 * @param {string} className
 */
export function copyOfCurve(edge, className) {
  const copy = /** @type {SVGElement} */ (curves[edge].cloneNode());
  copy.classList.add(className);
  return copy;
}

/**
 * The edge whose element an event went to.
 * @param {{target: EventTarget | null}} event
 */
export function targetEdge({ target }) {
  const edge = edgeElements.findIndex((group) => group.contains(/** @type {Node} */ (target)));
  return edge < 0 ? undefined : edge;
}

/**
 * The edge whose curve or number is nearest to the pointer, if a finger could mean it. That may be
 * an edge that has gone: a tap on its place is not meant for its neighbour.
 * @param {Pointer} pointer
 */
export function edgeNear({ clientX: x, clientY: y }) {
  const distances = edgeElements.map((group, edge) =>
    group.classList.contains("gone")
      ? distanceToCurve(x, y, edge) + GONE_HANDICAP
      : Math.min(distanceToCurve(x, y, edge), distanceToNumber(x, y, edge) + NUMBER_HANDICAP),
  );
  const least = Math.min(...distances);
  return least < FINGER_REACH ? distances.indexOf(least) : undefined;
}

/** @type {(x: number, y: number, edge: number) => number} */
function distanceToCurve(x, y, edge) {
  const curve = curves[edge];
  samples[edge] ??= Array.from({ length: SEGMENTS + 1 }, (_, index) =>
    curve.getPointAtLength((curve.getTotalLength() * index) / SEGMENTS),
  );
  const toScreen = curve.ownerSVGElement?.getScreenCTM() ?? undefined;
  const points = samples[edge].map((point) => point.matrixTransform(toScreen));
  return distanceToPath({ x, y }, points);
}

/** @type {(x: number, y: number, edge: number) => number} */
function distanceToNumber(x, y, edge) {
  const number = edgeElements[edge].querySelector("text");
  if (!number) return Infinity;
  const { left, right, top, bottom } = number.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}
