// Taking the work out of the page as a file. The page cannot tell what becomes of a download, so it
// says only that it has asked for one.

import { dataWithLesson, pageWithData } from "../data.js";
import { IS_IN_FRAME, setActions } from "../dom.js";
import { runCommand } from "../engine/engine.js";
import { faintCount } from "../figure/drawing.js";
import { textOfAll } from "../figure/text.js";
import { attempt, offerToCopy } from "../frame/dialog.js";
import { announce } from "../frame/status.js";
import { noteDownload } from "./keeping.js";
import { isGuestShown, lessonList, shownDrawing, shownList, showsValues } from "./workspace.js";

/** @import {Drawing} from "../types.js" */

/** A PNG is this many times as large as the SVG, but no side is longer than a phone can make. */
const PNG_SCALE = 3;
const LONGEST_PNG_SIDE = 4000;

/**
 * A sentence about what a text or a picture has to leave out, if anything.
 * @param {Drawing[]} drawings
 */
export function faintRemark(drawings) {
  const faint = drawings.reduce((sum, drawing) => sum + faintCount(drawing), 0);
  const edges = faint === 1 ? "1 faint edge, which does" : `${faint} faint edges, which do`;
  return faint > 0 ? ` It leaves out ${edges} not reach the ground.` : "";
}

/**
 * @param {string} name
 * @param {string | Blob} content
 * @param {{remark?: string, text: string}} more In a frame, `text` is offered to be copied.
 */
export function download(name, content, { remark = "", text }) {
  const link = document.createElement("a");
  // With this type, a browser saves the file under its name and does not show it.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  if (!IS_IN_FRAME) return announce(`Asked the browser to download ${name}.${remark}`);
  const cause = "This page is inside another, which may block downloads.";
  offerToCopy(`If ${name} has not arrived`, `${cause} You can copy this text.${remark}`, text);
}

const guestRemark = () => (isGuestShown() ? " The guest is not in it." : "");

function savePage() {
  const { drawings } = lessonList.work;
  const data = dataWithLesson(lessonList.work);
  const remark = guestRemark() + (IS_IN_FRAME ? faintRemark(drawings) : "");
  download("lesson.html", pageWithData(data), { remark, text: textOfAll(drawings) });
  if (!IS_IN_FRAME) noteDownload();
}

function saveText() {
  const { drawings } = lessonList.work;
  const text = `${textOfAll(drawings)}\n`;
  download("lesson.txt", text, { remark: guestRemark() + faintRemark(drawings), text });
  if (!IS_IN_FRAME && !faintRemark(drawings)) noteDownload();
}

/**
 * What `explain` writes of these drawings. It may fail with a `PageError`.
 * @type {(options: string[], drawings: Drawing[], signal?: AbortSignal) => Promise<string>}
 */
export async function explained(options, drawings, signal) {
  const words = ["explain", "--exact-names", ...options];
  return (await runCommand(words, textOfAll(drawings), signal)).output;
}

/** A figure has marks and values only if the board has. @param {"svg" | "png" | "tex"} ending */
function saveFigure(ending) {
  const drawings = [shownDrawing()];
  const name = `position-${shownList.work.current + 1}.${ending}`;
  const format = ending === "tex" ? ["--tikz"] : ["--svg", "--bare"];
  return attempt("This figure cannot be made", async () => {
    const text = await explained([...format, ...(showsValues() ? [] : ["--puzzle"])], drawings);
    const content = ending === "png" ? await pngOf(text) : text;
    download(name, content, { remark: faintRemark(drawings), text });
  });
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

export function watchSaving() {
  setActions({
    "save-page": savePage,
    "save-now": savePage,
    "save-text": saveText,
    svg: () => saveFigure("svg"),
    png: () => saveFigure("png"),
    tikz: () => saveFigure("tex"),
  });
}
