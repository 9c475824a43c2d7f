// The one board of both views: the scene on it, the part that is in view, and what a pixel means.

import { createSvg, element, setActions } from "../dom.js";
import { distanceTo, extremesOf, lengthOf, pathData, pointAlong } from "../figure/arcs.js";
import { clamp } from "../figure/geometry.js";
import { gapBetween } from "./numbers.js";
import { drawPicture, edgeElements, numberBoxes } from "./picture.js";
import {
  inPixels,
  nearest,
  pixelOf,
  resized,
  revealing,
  showsAll,
  wholeView,
  zoomed,
} from "./view.js";

/** @import {Point} from "../figure/geometry.js" */
/** @import {Scene} from "./picture.js" */
/** @import {Size, View} from "./view.js" */

/** How near to an edge or its number a tap must be, in pixels. */
const FINGER_REACH = 26;
/** A number counts as this many pixels further away, so that a tap on an edge always means it. */
const NUMBER_HANDICAP = 2;
/** So does an edge that has gone, so that a tap by a vertex means an edge that stands. */
const GONE_HANDICAP = 3;

/** In pixels: to be revealed, an edge of under half this length is zoomed to this length. */
const SHORTEST_REVEALED = 44;

const ZOOM_STEP = Math.SQRT2;
/** How far the board zooms out and in from the view of the whole figure. */
const [LEAST_ZOOM, GREATEST_ZOOM] = [1 / 16, 4096];

/** In milliseconds, as in `board.css`. */
const FALL_TIME = 500;

export const board = element("board");

/** @type {Scene} */
export let scene = { edges: [], counted: 0 };
export let view = wholeView([], boardSize());

/** @returns {Size} */
function boardSize() {
  const size = { width: board.clientWidth, height: board.clientHeight };
  return element("root").classList.contains("narrow")
    ? { ...size, above: 30, below: 44, beside: 30, weight: 0.8 }
    : { ...size, above: 104, below: 64, beside: 90, weight: 1 };
}

/**
 * @param {Scene} next
 * @param {boolean} isAnotherFigure Then all of it is brought into view.
 */
export function showScene(next, isAnotherFigure = false) {
  scene = next;
  setView(isAnotherFigure ? wholeView(scene.edges, boardSize()) : view);
}

/** @param {View} next */
export function setView(next) {
  view = next;
  drawPicture(scene, view);
}

const showAll = () => setView(wholeView(scene.edges, boardSize()));

/** @type {(factor: number, fixed: Point) => void} */
export function zoomBoard(factor, fixed) {
  const whole = wholeView(scene.edges, view).scale;
  const least = Math.min(whole * LEAST_ZOOM, view.scale);
  const most = Math.max(whole * GREATEST_ZOOM, view.scale);
  setView(zoomed(view, clamp(view.scale * factor, least, most) / view.scale, fixed));
}

/**
 * Brings an edge into view.
 * @param {number} edge
 * @param {"pan" | "zoom"} how To zoom is also to make it large enough to be seen and tapped.
 */
export function revealEdge(edge, how) {
  const shape = scene.edges[edge];
  const middle = pointAlong(shape, 0.5);
  const length = lengthOf(shape) * view.scale;
  if (how === "zoom" && length < SHORTEST_REVEALED / 2) {
    zoomBoard(SHORTEST_REVEALED / length, pixelOf(view, middle));
  }
  setView([...extremesOf(shape), middle].reduce(revealing, view));
}

/**
 * Shows where an edge is, with its number.
 * @param {number} edge
 */
export function pickOut(edge) {
  showScene({ ...scene, pointed: edge, named: [edge, ...(scene.named ?? [])] });
  revealEdge(edge, "zoom");
}

/**
 * The edge itself is hidden at once, and a copy of its curve falls.
 * @param {number} edge
 */
export function showFall(edge) {
  const shape = scene.edges[edge];
  const d = pathData(inPixels(view, shape));
  const copy = createSvg("path", { d, class: `line ${shape.owner}` });
  element("falling").append(copy);
  window.setTimeout(() => copy.remove(), FALL_TIME);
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
 * The edge whose curve or number is nearest to a pixel, if a finger could mean it. That may be an
 * edge that has gone: a tap on its place is not meant for its neighbour.
 * @type {(pixel: Point, reach?: number) => number | undefined}
 */
export function edgeNear(pixel, reach = FINGER_REACH) {
  /** @param {number} edge */
  const distanceOf = (edge) => {
    const toCurve = distanceTo(inPixels(view, scene.edges[edge]), pixel);
    if (scene.standing && !scene.standing.has(edge)) return toCurve + GONE_HANDICAP;
    const box = numberBoxes.get(edge);
    const toNumber = box ? gapBetween(box, { ...pixel, halfWidth: 0, halfHeight: 0 }) : Infinity;
    return Math.min(toCurve, toNumber + NUMBER_HANDICAP);
  };
  return nearest([...scene.edges.keys()], distanceOf, reach);
}

/** The view is kept, unless a figure that was all in it no longer would be. */
function followResize() {
  const size = boardSize();
  // A board that is not shown, as while the page prints, has no size.
  if (size.width === 0 || (size.width === view.width && size.height === view.height)) return;
  const next = resized(view, size);
  const isCutOff = showsAll(view, scene.edges) && !showsAll(next, scene.edges);
  if (isCutOff || view.width === 0) showAll();
  else setView(next);
}

export function watchBoard() {
  new ResizeObserver(followResize).observe(board);
  /** @param {number} factor */
  const zoomAtBottom = (factor) =>
    zoomBoard(factor, { x: view.width / 2, y: view.height - view.below });
  setActions({
    "zoom-in": () => zoomAtBottom(ZOOM_STEP),
    "zoom-out": () => zoomAtBottom(1 / ZOOM_STEP),
    "show-all": showAll,
  });
}
