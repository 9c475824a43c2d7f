// Drawing a scene into the board's SVG. The element of an edge is kept from one scene to the next,
// so that it keeps any focus.

import { createSvg, element, setAttributes, setChildCount } from "../dom.js";
import { lengthOf, pathData } from "../figure/arcs.js";
import { typicalLength, verticesOf } from "../figure/drawing.js";
import { clamp, placeKey } from "../figure/geometry.js";
import { captionsOf } from "./captions.js";
import { bareEnds } from "./casings.js";
import { numberPlaces } from "./numbers.js";
import { gridStep, inPixels, pixelOf } from "./view.js";

/** @import {Analysis, DrawnEdge, Place} from "../types.js" */
/** @import {Box} from "./numbers.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Scene An edge is known here by its index, which is one less than its number.
 * @property {DrawnEdge[]} edges The faint ones come last.
 * @property {number} counted How many are not faint.
 * @property {Set<number>} [standing] In a game, those that have not gone.
 * @property {Set<number>} [usable] Those that the keyboard goes to, unless all are.
 * @property {number} [scar] The latest cut.
 * @property {number[]} [marked] They glow.
 * @property {number[]} [named] A sentence names them, so their numbers come first.
 * @property {number} [pointed] The one that a pointer or a sentence picks out.
 * @property {Set<number>} [fading] Those that would fall with it.
 * @property {Analysis["pieces"]} [pieces] To be shown with their values.
 * @property {Place} [cursor]
 */

/** In pixels. Strokes and dots get thinner only where a typical edge is shorter than this. */
const SHORTEST_AT_FULL_WIDTH = 26;
const DOT_RADIUS = 6.5;
const CAPTION_HEIGHT = 21;

/** @type {SVGElement[]} */
export let edgeElements = [];
/** Where each edge's number is, if it has one. @type {Map<number, Box>} */
export let numberBoxes = new Map();

/** What each part of the picture was last drawn from. @type {Map<Function, unknown[]>} */
const drawnFrom = new Map();

/** @type {(scene: Scene, view: View) => void} */
export function drawPicture(scene, view) {
  /** @type {(draw: (scene: Scene, view: View) => void, ...inputs: unknown[]) => void} */
  const drawIfChanged = (draw, ...inputs) => {
    if (drawnFrom.get(draw)?.every((input, index) => input === inputs[index])) return;
    drawnFrom.set(draw, inputs);
    draw(scene, view);
  };
  const { edges, standing, named, marked, pieces } = scene;
  drawIfChanged(drawGround, view);
  drawIfChanged(drawCurves, view, edges);
  drawIfChanged(drawDots, view, edges, standing);
  drawIfChanged(drawNumbers, view, edges, `${named} ${marked}`);
  drawIfChanged(drawCaptions, view, edges, pieces);
  drawStates(scene, view);
}

/** @type {(scene: Scene, view: View) => void} */
function drawGround(_, view) {
  const { width, origin } = view;
  const square = gridStep(view) * view.scale;
  const [x, y] = [origin.x, origin.y].map((offset) => (offset % square) - square / 2);
  setAttributes(element("grid"), { x, y, width: square, height: square });
  setAttributes(element("grid-dot"), { cx: square / 2, cy: square / 2 });
  setAttributes(element("earth"), { y: origin.y });
  setAttributes(element("ground"), { x2: width, y1: origin.y, y2: origin.y });
}

/** @type {(edges: DrawnEdge[], view: View) => number} */
const thinning = (edges, { scale, weight = 1 }) =>
  clamp((typicalLength(edges) * scale) / SHORTEST_AT_FULL_WIDTH, 0.3, weight);

/** @param {number} index */
function newEdgeElement(index) {
  const group = createSvg("g", { "data-edge": index + 1, role: "button" });
  group.append(createSvg("path", { class: "casing" }), createSvg("path", { class: "line" }));
  group.append(createSvg("text"));
  return group;
}

/** @type {(scene: Scene, view: View) => void} */
function drawCurves({ edges, counted }, view) {
  element("picture").style.setProperty("--thinning", `${thinning(edges, view)}`);
  edgeElements = /** @type {SVGElement[]} */ (
    setChildCount(element("edges"), edges.length, newEdgeElement)
  );
  edges.forEach((edge, index) => {
    const shape = inPixels(view, edge);
    const [casing, line] = edgeElements[index].children;
    const [start, end] = bareEnds(edges)[index];
    const length = lengthOf(shape);
    const dashes = `0 ${start} ${Math.max(length - start - end, 0)} ${length}`;
    setAttributes(casing, { d: pathData(shape), "stroke-dasharray": dashes });
    setAttributes(line, { d: pathData(shape) });
    const name = index < counted ? `${edge.owner} edge ${index + 1}` : `Faint ${edge.owner} edge`;
    setAttributes(edgeElements[index], { "aria-label": name + endsPhrase(edge) });
  });
}

/**
 * For screen readers, if the author has named the vertices.
 * @param {DrawnEdge} edge
 */
function endsPhrase({ from, to }) {
  const names = [from, to].map(({ y, name }) => (y === 0 ? "the ground" : name));
  return (from.name || to.name) && names[0] && names[1] ? `, from ${names.join(" to ")}` : "";
}

/** @type {(scene: Scene, view: View) => void} */
function drawDots({ edges, counted, standing }, view) {
  const solid = new Set(verticesOf(edges.slice(0, counted)).map(placeKey));
  const shown = verticesOf(edges.filter((_, index) => standing?.has(index) ?? true));
  const r = Math.min(DOT_RADIUS * thinning(edges, view), (typicalLength(edges) * view.scale) / 4);
  const dots = shown.filter(({ y }) => y > 0);
  setChildCount(element("dots"), dots.length, () => createSvg("circle")).forEach((dot, index) => {
    const { x, y } = pixelOf(view, dots[index]);
    setAttributes(dot, { cx: x, cy: y, r, class: solid.has(placeKey(dots[index])) ? "" : "faint" });
  });
}

/** @type {(scene: Scene, view: View) => void} */
function drawNumbers({ edges, counted, named = [], marked = [] }, view) {
  const order = [...new Set([...named, ...marked, ...edges.keys()])];
  const shapes = edges.map((edge) => inPixels(view, edge));
  numberBoxes = numberPlaces(
    shapes,
    order.filter((edge) => edge < counted),
    named[0],
    view,
  );
  edgeElements.forEach((group, edge) => {
    const box = numberBoxes.get(edge);
    const text = /** @type {Element} */ (group.lastElementChild);
    text.textContent = box ? `${edge + 1}` : "";
    const { x, y } = box ?? pixelOf(view, edges[edge].from);
    setAttributes(text, { x, y });
  });
}

/** @type {(scene: Scene, view: View) => void} */
function drawCaptions({ edges, pieces = [] }, view) {
  const captions = captionsOf(edges, pieces, view);
  const rows = captions.some(({ row }) => row > 0) ? 2 : 1;
  const top = view.origin.y + 1 + (view.below - rows * CAPTION_HEIGHT) / 2;
  const parts = captions.flatMap(({ x, row, width, text }) => {
    const [y, height] = [top + row * CAPTION_HEIGHT, CAPTION_HEIGHT - 1];
    const value = createSvg("text", { x, y: y + height / 2 });
    value.textContent = text;
    return [createSvg("rect", { x: x - width / 2, y, width, height, rx: height / 2 }), value];
  });
  element("captions").replaceChildren(...parts);
}

/** @type {(scene: Scene, view: View) => void} */
function drawStates(scene, view) {
  const { edges, counted, standing, usable, scar, marked = [], pointed, fading, cursor } = scene;
  const glowing = new Set(marked);
  edgeElements.forEach((group, edge) => {
    const states = {
      [edges[edge].owner]: true,
      faint: edge >= counted,
      gone: standing && !standing.has(edge),
      marked: glowing.has(edge),
      pointed: edge === pointed,
      "would-fall": fading?.has(edge) && !glowing.has(edge),
    };
    const names = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
    const isUsable = usable?.has(edge) ?? true;
    setAttributes(group, { class: names.join(" "), tabindex: isUsable ? 0 : -1 });
    setAttributes(group, { "aria-disabled": !isUsable });
  });
  /** @param {number[]} some */
  const pathOfAll = (some) => some.map((edge) => pathData(inPixels(view, edges[edge]))).join("");
  setAttributes(element("glow"), { d: pathOfAll(marked) });
  setAttributes(element("scar"), { d: pathOfAll(scar === undefined ? [] : [scar]) });
  const scarBox = numberBoxes.get(scar ?? -1);
  setAttributes(element("scar-number"), { x: scarBox?.x ?? 0, y: scarBox?.y ?? 0 });
  element("scar-number").textContent = scarBox ? `${Number(scar) + 1}` : "";
  const { x, y } = pixelOf(view, cursor ?? { x: 0, y: 0 });
  setAttributes(element("cursor"), { cx: x, cy: y, r: cursor ? 12 : 0 });
}
