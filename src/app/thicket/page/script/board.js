// The figures on the screen, and which edge a pointer means.

import { element } from "./dom.js";
import { isPerson, isPersonsTurn } from "./game.js";
import { progress } from "./progress.js";
import { fittingScale, scaleFigures } from "./scaling.js";

/** @import {Game} from "./game.js" */
/** @import {PackedLevel} from "./position.js" */

/** How near to an edge or its number a tap must be, in pixels. */
const FINGER_REACH = 26;
/** A curve is measured as this many straight segments. */
const SEGMENTS = 12;
/** A number counts as this many pixels further away, so that a tap on an edge always means it. */
const NUMBER_HANDICAP = 2;
/** At this scale the numbers of the edges are 11 pixels high. */
const LEGIBLE_SCALE = 11 / 13;
const ENLARGED_SCALE = 1.2;
/** In milliseconds, as in `page.css`. */
const FALL_TIME = 500;

export const board = element("board");

/** The element of each edge, with its curve and its number. @type {SVGGElement[]} */
export let edgeElements = [];
/** @type {SVGGeometryElement[]} */
let curves = [];
/** Evenly spaced points along each curve. @type {DOMPoint[][]} */
let samples = [];

/** @param {PackedLevel} level */
export function setUpBoard({ edges, figures }) {
  // The figures hold only numbers and coordinates, and no text of the author's.
  board.innerHTML = figures.join("");
  board.querySelectorAll("svg").forEach((figure) => figure.setAttribute("role", "group"));
  edgeElements = edges.map(
    (_, edge) => /** @type {SVGGElement} */ (board.querySelector(`[data-edge="${edge + 1}"]`)),
  );
  curves = edgeElements.map((group) => /** @type {SVGGeometryElement} */ (group.firstElementChild));
  samples = curves.map((curve) => {
    const step = curve.getTotalLength() / SEGMENTS;
    return Array.from({ length: SEGMENTS + 1 }, (_, index) => curve.getPointAtLength(step * index));
  });
  edgeElements.forEach((group, edge) => {
    group.setAttribute("role", "button");
    group.setAttribute(
      "aria-label",
      `${edges[edge].owner} edge ${edge + 1}${edges[edge].endsPhrase}`,
    );
    group.prepend(copyOfCurve(edge, "glow"));
  });
}

/**
 * @param {number} edge
 * @param {string} className
 */
function copyOfCurve(edge, className) {
  const copy = /** @type {SVGElement} */ (curves[edge].cloneNode());
  copy.classList.add(className);
  return copy;
}

/** @param {Game} game */
export function drawBoard(game) {
  const { you, address, position, mover } = game;
  const standing = new Set(position.standing);
  // While the computer chooses, the person's edges can keep the focus.
  const nextPerson = isPerson(you, mover) ? mover : you;
  edgeElements.forEach((group, edge) => {
    const isNext =
      !game.isOver && standing.has(edge) && position.level.edges[edge].owner === nextPerson;
    group.setAttribute("class", standing.has(edge) ? "" : "gone");
    group.setAttribute("tabindex", isNext ? "0" : "-1");
    group.setAttribute("aria-disabled", `${!isNext || !isPersonsTurn(game)}`);
  });
  board.querySelector(".scar")?.remove();
  for (const latest of address.cuts.slice(-1)) {
    edgeElements[latest].parentElement?.prepend(copyOfCurve(latest, "scar"));
  }
}

/** Enlarged figures are never shrunk, and the board scrolls. */
export function fitBoard() {
  const { isEnlarged } = progress;
  board.classList.toggle("enlarged", isEnlarged);
  const figures = [...board.querySelectorAll("svg")];
  const room = { width: board.clientWidth - 2, height: board.clientHeight - 2 };
  const scale = fittingScale(figures, room);
  scaleFigures(figures, isEnlarged ? Math.max(scale, ENLARGED_SCALE) : scale);
  element("zoom").hidden = scale >= LEGIBLE_SCALE;
  element("zoom").textContent = isEnlarged ? "Show all" : "Enlarge";
}

/**
 * The edge itself is hidden at once, and a copy of its curve falls.
 * @param {number} edge
 */
export function showFall(edge) {
  const copy = copyOfCurve(edge, "falling");
  for (const name of ["stroke", "stroke-width", "stroke-dasharray"]) {
    copy.setAttribute(name, edgeElements[edge].getAttribute(name) ?? "none");
  }
  edgeElements[edge].before(copy);
  window.setTimeout(() => copy.remove(), FALL_TIME);
}

/**
 * The edge whose element an event went to.
 * @param {Event} event
 */
export function targetEdge({ target }) {
  const edge = edgeElements.findIndex((group) => group.contains(/** @type {Node} */ (target)));
  return edge < 0 ? undefined : edge;
}

/**
 * The standing edge whose curve or number is nearest to the pointer, if a finger could mean it.
 * @param {{clientX: number, clientY: number}} pointer
 * @param {number[]} standing
 */
export function edgeNear({ clientX: x, clientY: y }, standing) {
  let nearest;
  let least = FINGER_REACH;
  for (const edge of standing) {
    const distance = Math.min(
      distanceToCurve(x, y, edge),
      distanceToNumber(x, y, edge) + NUMBER_HANDICAP,
    );
    if (distance < least) {
      nearest = edge;
      least = distance;
    }
  }
  return nearest;
}

/** @type {(x: number, y: number, edge: number) => number} */
function distanceToCurve(x, y, edge) {
  const toScreen = edgeElements[edge].getScreenCTM() ?? undefined;
  const points = samples[edge].map((point) => point.matrixTransform(toScreen));
  const distances = points.slice(1).map((to, index) => {
    const from = points[index];
    const along = { x: to.x - from.x, y: to.y - from.y };
    const projection = (x - from.x) * along.x + (y - from.y) * along.y;
    const share = Math.min(Math.max(projection / (along.x ** 2 + along.y ** 2) || 0, 0), 1);
    return Math.hypot(from.x + share * along.x - x, from.y + share * along.y - y);
  });
  return Math.min(...distances);
}

/** @type {(x: number, y: number, edge: number) => number} */
function distanceToNumber(x, y, edge) {
  const number = /** @type {Element} */ (edgeElements[edge].lastElementChild);
  const { left, right, top, bottom } = number.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}
