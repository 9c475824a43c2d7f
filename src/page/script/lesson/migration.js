// Opening what release 0.3 stored or saved. Its entries are only read, since its pages may still be
// in use.

import { pageData } from "../data.js";
import { runCommand } from "../engine/engine.js";
import { countedEdges, orderedEdges } from "../figure/drawing.js";
import { withEdges } from "../figure/edits.js";
import { graphOf, textWithVias } from "../figure/text.js";
import { hashOf, readStored } from "../storage.js";
import { checkedDrawings, checkedLesson } from "./checking.js";
import { changeSettings, settings } from "./settings.js";
import { isWon, setWon } from "./wins.js";

/** @import {Drawing, Lesson} from "../types.js" */

/**
 * Its names were accepted when it was written, so they are not judged again.
 * @param {string} text
 */
const drawingsOfOwnText = async (text) =>
  JSON.parse((await runCommand(["draw", "-", "--exact-names"], text)).output).drawings;

/**
 * Takes over the wins in this lesson, which 0.3 knew by their levels. Returns the whole entry.
 * @param {Drawing[]} drawings
 * @returns {{showsValues?: boolean, lastFragment?: string}}
 */
export function migrateWins(drawings) {
  const graphs = drawings.map((drawing) => graphOf(drawing).replaceAll("\n", ","));
  const progress = readStored(`hackenbush-${hashOf(graphs.join(";"))}`) ?? {};
  drawings.forEach((drawing, level) => {
    if (progress.won?.includes?.(level) && isWon(drawing) === undefined) setWon(drawing, true);
  });
  return progress;
}

/** @param {string} source */
const storedWork = (source) => readStored(`hackenbush-drawings-${hashOf(source)}`);

/** A page that was made for drawing had a list of its own. */
export const OWN_STORED_WORK = pageData.view === "draw" ? storedWork(pageData.source) : undefined;

/** This page's drawings of 0.3, or else those that its other pages shared, if there are any. */
export const STORED_WORK = [OWN_STORED_WORK, storedWork("")].find((work) =>
  work?.drawings?.some?.((/** @type {any} */ drawing) => drawing?.edges?.length || drawing?.title),
);

/** @param {Drawing[]} drawings Those that the file came with. */
export function migrateSettings(drawings) {
  const { showsValues, lastFragment } = migrateWins(drawings);
  const work = OWN_STORED_WORK;
  if (settings.fragment !== undefined) return;
  // Each view had a setting of its own. Only one that is not its default was chosen.
  if (work?.showsValues === false) changeSettings({ showsValues: false });
  else if (showsValues) changeSettings({ showsValues: true });
  if (work) changeSettings({ fragment: `#draw=${work.current + 1}` });
  else if (pageData.view === "play" && lastFragment) changeSettings({ fragment: lastFragment });
}

/**
 * @param {any} data The stored work, or the data of a saved page.
 * @returns {Promise<Lesson>} Or it fails with a `PageError`.
 */
export async function migratedLesson(data) {
  const levels = data.lesson?.levels;
  if (Array.isArray(levels)) {
    const drawings = await drawingsOfOwnText(levels.map((level) => level?.text).join("\n\n"));
    return checkedLesson({ ...data.lesson, drawings });
  }
  // Those drawings have no arcs, so the engine routes their edges.
  const drawings = checkedDrawings(data.drawings);
  const texts = drawings.map((drawing) => textWithVias(propped(drawing), []));
  const routed = texts.length > 0 ? await drawingsOfOwnText(texts.join("\n\n")) : [];
  return checkedLesson({
    drawings: drawings.map(({ title, edges }, index) => ({
      title,
      edges: edges.map((edge, at) => ({ ...edge, via: routed[index].edges[at].via })),
    })),
  });
}

/**
 * The engine takes no faint edges, so each faint part gets a prop down to the ground. The props
 * come after all other edges.
 * @type {(drawing: Drawing) => Drawing}
 */
function propped(drawing) {
  for (;;) {
    const faint = orderedEdges(drawing)[countedEdges(drawing).length];
    if (!faint) return drawing;
    const prop = { from: faint.from, to: { x: faint.from.x, y: 0 }, owner: faint.owner };
    drawing = withEdges(drawing, [...drawing.edges, prop]);
  }
}
