// *Why?*: the engine's working for the figure on the board.

import { pageData } from "../data.js";
import { create, element, setActions } from "../dom.js";
import { runCommand } from "../engine/engine.js";
import { countedEdges } from "../figure/drawing.js";
import { graphOf } from "../figure/text.js";
import { attempt } from "../frame/dialog.js";
import { shownDrawing, shownView, showsValues } from "../lesson/workspace.js";

/** While the reasons are shown. @type {{graph: string, request: AbortController} | undefined} */
let reasons;

/** @param {boolean} isShown */
function showReasons(isShown) {
  element("reasons").hidden = !isShown;
  element("why").setAttribute("aria-expanded", `${isShown}`);
  element("panel").classList.toggle("explaining", isShown);
}

function closeReasons() {
  reasons?.request.abort();
  reasons = undefined;
  showReasons(false);
}

/** They must never be shown for another figure, or while values are hidden. */
export function closeOutdatedReasons() {
  const isWanted = shownView === "draw" && showsValues();
  if (!isWanted || reasons?.graph !== graphOf(shownDrawing())) closeReasons();
}

function openReasons() {
  const drawing = shownDrawing();
  const { graph, request } = (reasons = {
    graph: graphOf(drawing),
    request: new AbortController(),
  });
  const steps = countedEdges(drawing).length <= pageData.limits.edgesWithSteps ? ["--steps"] : [];
  element("reasons").textContent = "";
  showReasons(true);
  return attempt("This cannot be explained", async () => {
    const { output } = await runCommand(["explain", ...steps], graph, request.signal);
    const lines = output.split("\n").filter((line) => line.trim());
    const paragraphOf = (/** @type {string} */ line) =>
      create("p", { class: line.startsWith("Step") ? "step" : "" }, line);
    element("reasons").replaceChildren(...lines.map(paragraphOf));
  });
}

export function watchReasons() {
  setActions({ why: () => (reasons ? closeReasons() : openReasons()) });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !reasons) return;
    if (document.activeElement === element("reasons")) element("why").focus();
    closeReasons();
  });
}
