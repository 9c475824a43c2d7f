// Taking the work out of the editor: as text, pictures, paper, a page for a class, or reasons.

import { pageData, pageWithData } from "../data.js";
import { dialogColumns, showDialog } from "../dialog.js";
import { setWorksheet } from "../dom.js";
import { EngineError, runCommand } from "../engine.js";
import { endOfMode } from "../mode.js";
import { canvas } from "./canvas.js";
import { countedEdges, faintCount, textOfAll } from "./drawing.js";
import { undoHistory, currentDrawing, announce } from "./editor.js";

/** @import {Drawing} from "../types.js" */

/** A PNG is this many times as large as the SVG, but no side is longer than a phone can make. */
const PNG_SCALE = 3;
const LONGEST_PNG_SIDE = 4000;

/**
 * Runs a command on drawings. If it fails, that is shown, and there is no output.
 * @param {string[]} words
 * @param {Drawing[]} drawings
 * @param {{signal?: AbortSignal, columns?: number}} [options]
 */
async function outputOf(words, drawings, options) {
  try {
    return (await runCommand(words, textOfAll(drawings), options)).output;
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    showDialog("This cannot be done", { text: error.fullText });
    return undefined;
  }
}

/**
 * Says what was done, and how many faint edges it had to leave out.
 * @type {(done: string, drawings: Drawing[]) => void}
 */
export function reportDone(done, drawings) {
  const faint = drawings.reduce((sum, drawing) => sum + faintCount(drawing), 0);
  const edges = faint === 1 ? "1 faint edge, which does" : `${faint} faint edges, which do`;
  announce(faint > 0 ? `${done} It leaves out ${edges} not reach the ground.` : done);
}

/** @type {(name: string, content: BlobPart, drawings: Drawing[]) => void} */
function download(name, content, drawings) {
  const link = document.createElement("a");
  // With this type, a browser saves the file under its name and does not show it.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  reportDone(`Saved ${name}.`, drawings);
}

export function saveText() {
  const { drawings } = undoHistory.work;
  download("positions.txt", textOfAll(drawings), drawings);
}

/** A figure has marks only if the board has. @param {"svg" | "png" | "tex"} ending */
export async function saveFigure(ending) {
  const drawings = [currentDrawing()];
  const name = `position-${undoHistory.work.current + 1}.${ending}`;
  const format = ending === "tex" ? ["--tikz"] : ["--svg", "--bare"];
  const words = ["explain", ...format, ...(canvas.analysis ? [] : ["--puzzle"])];
  const figure = await outputOf(words, drawings);
  if (figure) download(name, ending === "png" ? await pngOf(figure) : figure, drawings);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const sheet = document.createElement("canvas");
  sheet.width = Math.ceil(image.width * scale);
  sheet.height = Math.ceil(image.height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.drawImage(image, 0, 0, sheet.width, sheet.height);
  return new Promise((resolve) => sheet.toBlob((png) => resolve(/** @type {Blob} */ (png))));
}

/** @param {"worksheet" | "key"} edition */
export async function printAll(edition) {
  const { drawings } = undoHistory.work;
  const words = ["explain", "--html", ...(edition === "key" ? [] : ["--puzzle"])];
  const html = await outputOf(words, drawings, { signal: endOfMode() });
  if (!html) return;
  setWorksheet(html);
  reportDone(`Made the ${edition}.`, drawings);
  window.print();
}

export async function savePage() {
  const { drawings } = undoHistory.work;
  // An empty position would be a level that is over before it starts.
  const levels = drawings.filter((drawing) => countedEdges(drawing).length > 0);
  if (levels.length === 0) return announce("There is nothing to play yet.");
  const data = await outputOf(["play", "--html"], levels);
  if (data) download("lesson.html", pageWithData(data), drawings);
}

export async function explainDrawing() {
  const drawing = currentDrawing();
  const steps = countedEdges(drawing).length <= pageData.limits.edgesWithSteps ? ["--steps"] : [];
  const signal = showDialog("Why?", { text: "Working\u2026" });
  const options = { signal, columns: dialogColumns() };
  const text = await outputOf(["explain", ...steps], [drawing], options);
  if (text) showDialog("Why?", { text });
}
