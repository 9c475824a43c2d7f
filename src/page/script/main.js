// Opens what the address asks for: the page's own lesson, the editor, or a game on a linked figure.

import { isOwnAddress, setFragment, splitFragment } from "./address.js";
import { pageData } from "./data.js";
import { watchDialogs } from "./dialog.js";
import { element } from "./dom.js";
import { openEditor } from "./draw/draw.js";
import { showAddressOfDrawing } from "./draw/editor.js";
import { checkSize, openLink, refuseInput } from "./draw/opening.js";
import { EngineError, runCommand } from "./engine.js";
import { watchGestures } from "./gestures.js";
import { endOfMode } from "./mode.js";
import { openLesson } from "./play/play.js";
import { playNewPuzzle } from "./puzzle.js";

/** @param {boolean} isReturn Whether Back or Forward has led to an address of this visit. */
async function followAddress(isReturn) {
  const fragment = location.hash;
  const { encoded, game } = splitFragment(fragment);
  element("home").hidden = !pageData.lesson || encoded === undefined;
  if (encoded === undefined) {
    return pageData.lesson ? openLesson(pageData.lesson, fragment) : openEditor();
  }
  try {
    const text = decodeLink(encoded);
    if (game === undefined) {
      openEditor();
      // That address may hold a figure as it was earlier, and the list has it as it is now.
      if (isReturn) return showAddressOfDrawing();
      // The editor has put its own figure in the address. Until the link is open, a reload needs
      // it.
      setFragment(fragment);
      await openLink(text);
    } else {
      const { output } = await runCommand(["play", "--html"], text, { signal: endOfMode() });
      // Someone who has gone on drawing meanwhile no longer wants this game.
      if (location.hash !== fragment) return;
      openLesson(JSON.parse(output).lesson, game, text);
    }
  } catch (error) {
    if (location.hash !== fragment) return;
    openEditor();
    setFragment(fragment);
    refuseInput(error);
  }
}

/** @param {string} encoded */
function decodeLink(encoded) {
  checkSize(encoded.replace(/%../g, "%").length);
  try {
    return decodeURIComponent(encoded);
  } catch {
    throw new EngineError({
      kind: "input",
      message: "the link is damaged: it has a % that encodes no character",
    });
  }
}

for (const [name, colour] of Object.entries(pageData.colours)) {
  document.body.style.setProperty(`--${name}`, colour);
}
watchGestures();
watchDialogs();
element("puzzle").onclick = playNewPuzzle;
element("home").onclick = () => (location.hash = "");
window.addEventListener("hashchange", () => followAddress(isOwnAddress()));
followAddress(false);
