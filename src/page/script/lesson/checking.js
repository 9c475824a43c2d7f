// Taking a lesson out of JSON, which may come from anyone. Nothing here needs a browser.

import { refusal } from "../engine/failure.js";
import { isAboveGround, withSomeMadeVisible } from "../figure/clearance.js";
import { BLANK, typicalLength, withTitle } from "../figure/drawing.js";
import { PLAYERS, SIDES } from "../figure/rules.js";

/** @import {Drawing, DrawnEdge, Lesson, Place} from "../types.js" */

/** In pixels, as an edge is typically shown. */
const TYPICAL_PIXELS = 60;

const damaged = () => refusal("the lesson in it is damaged");

/**
 * It has only the fields that a lesson has, in one order, and at least one drawing.
 * @param {any} json
 * @returns {Lesson} Or it fails with a `PageError`.
 */
export function checkedLesson(json) {
  const drawings = checkedDrawings(json?.drawings).map(aboveGround);
  return {
    drawings: drawings.length > 0 ? drawings : [BLANK],
    you: SIDES.find((side) => side === json.you),
    first: PLAYERS.find((player) => player === json.first),
  };
}

/** @type {(json: any) => Drawing[]} */
export function checkedDrawings(json) {
  if (!Array.isArray(json)) throw damaged();
  return json.map((drawing) => {
    if (typeof drawing?.title !== "string" || !Array.isArray(drawing.edges)) throw damaged();
    const edges = drawing.edges.map(checkedEdge);
    const isAutoLaidOut = drawing.isAutoLaidOut === true || undefined;
    return withTitle({ title: "", edges, isAutoLaidOut }, drawing.title);
  });
}

/** @type {(json: any) => DrawnEdge} */
function checkedEdge(json) {
  if (!PLAYERS.includes(json?.owner)) throw damaged();
  const [from, to] = [json.from, json.to].map(checkedPlace);
  return { from, to, owner: json.owner, via: json.via ? checkedPlace(json.via) : undefined };
}

/** @type {(json: any) => Place} */
function checkedPlace(json) {
  const { x, y, name } = json ?? {};
  if (!Number.isFinite(x) || !Number.isFinite(y) || y < 0) throw damaged();
  // A name goes into text for the engine, where only a plain word can mean nothing else.
  const isPlain =
    typeof name === "string" && /^(?!0$|ground$)[\p{Alphabetic}\p{N}_]+$/iu.test(name);
  return isPlain ? { x, y, name } : { x, y };
}

/**
 * A narrow loop from the layout arrives as a circle, which may reach into the ground.
 * @param {Drawing} drawing
 */
function aboveGround(drawing) {
  const pixel = typicalLength(drawing.edges) / TYPICAL_PIXELS;
  const edges = withSomeMadeVisible(drawing.edges, (edge) => !isAboveGround(edge), pixel);
  return { ...drawing, edges };
}
