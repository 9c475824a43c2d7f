// Bringing positions into the editor, from a file, a paste or a link. They may come from anyone.

import { pageData } from "../data.js";
import { closeDialog, showDialog, showSettings } from "../dialog.js";
import { control } from "../dom.js";
import { EngineError, runCommand } from "../engine.js";
import { endOfMode } from "../mode.js";
import { excessOf, textOf } from "./drawing.js";
import { undoHistory, changeWork, chooseDrawing } from "./editor.js";
import { findByText, withOpened } from "./work.js";

/** @import {Drawing} from "../types.js" */

export const MOST_BYTES = 1_000_000;

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= MOST_BYTES) return;
  const message = `this has ${bytes} bytes, and the page opens up to ${MOST_BYTES}`;
  throw new EngineError({ kind: "refused", message });
}

/**
 * @param {Blob} source
 * @returns {Promise<{drawings: Drawing[], notes: string}>} Or it fails with an `EngineError`.
 */
async function readDrawings(source) {
  checkSize(source.size);
  const signal = endOfMode();
  // The engine gets the bytes, so that it reads an encoding just as the terminal does.
  const bytes = new Uint8Array(await source.arrayBuffer());
  const { output, notes } = await runCommand(["draw", "-"], bytes, { signal });
  return { drawings: JSON.parse(output).drawings, notes };
}

/** @param {{drawings: Drawing[], notes: string}} read */
function addDrawings({ drawings, notes }) {
  const work = withOpened(undoHistory.work, drawings);
  const excess = excessOf(work.drawings, pageData.limits);
  const advice = "remove some, and open this again";
  if (excess) throw new EngineError({ kind: "refused", message: excess, advice });
  changeWork(work);
  showSettings(false);
  if (notes) showDialog("Opened, with a note", { text: notes });
  else closeDialog();
}

/**
 * @param {unknown} error
 * @param {string} [pasted] It is given back, to be mended.
 */
export function refuseInput(error, pasted) {
  if (!(error instanceof EngineError)) throw error;
  const accept = pasted === undefined ? undefined : openPaste;
  showDialog("This cannot be opened", { text: error.fullText, field: pasted, accept });
}

/** @param {string} text */
export async function openPaste(text) {
  const source = new Blob([text]);
  try {
    addDrawings(await readDrawings(source));
  } catch (error) {
    refuseInput(error, source.size <= MOST_BYTES ? text : undefined);
  }
}

export async function openChosenFile() {
  const file = control("file").files?.[0];
  // Otherwise choosing the same file again would be no change.
  control("file").value = "";
  if (file) await readDrawings(file).then(addDrawings).catch(refuseInput);
}

/**
 * A figure that the list already has is only shown, so a reload adds nothing and keeps faint edges.
 * @param {string} text
 */
export async function openLink(text) {
  const known = findByText(undoHistory.work, text);
  if (known) return chooseDrawing(known.current);
  try {
    const read = await readDrawings(new Blob([text]));
    const same =
      read.drawings.length === 1 && findByText(undoHistory.work, textOf(read.drawings[0]));
    if (same) chooseDrawing(same.current);
    else addDrawings(read);
  } catch (error) {
    refuseInput(error);
  }
}
