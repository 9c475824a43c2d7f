// Printing. The browser's own Print always gives the worksheet, which is made at that very moment.

import { hideAddress } from "../address.js";
import { create, element, IS_IN_FRAME, setActions } from "../dom.js";
import { startBlockingEngine } from "../engine/engine.js";
import { textOfAll } from "../figure/text.js";
import { attempt, offerToCopy } from "../frame/dialog.js";
import { announce } from "../frame/status.js";
import { update } from "../updates.js";
import { download, explained, faintRemark } from "./saving.js";
import { shownList } from "./workspace.js";

const EDITIONS = { worksheet: ["--html", "--puzzle"], key: ["--html"] };

/** @type {Awaited<ReturnType<typeof startBlockingEngine>> | undefined} */
let runAtOnce;
/** Only while the menu's own call of `print` lasts. @type {{hasBegun: boolean} | undefined} */
let printFromMenu;

/** @param {string} html What `thicket` wrote, in which the author's text is already escaped. */
function setSheet(html) {
  const sheet = new DOMParser().parseFromString(html, "text/html").querySelector(".sheet");
  // Only what is on the board is to be found by these.
  for (const name of ["data-edge", "data-ground"]) {
    sheet?.querySelectorAll(`[${name}]`).forEach((found) => found.removeAttribute(name));
  }
  element("worksheet").replaceChildren(sheet ?? "");
}

function beginPrinting() {
  // A browser may print the address in the footer, where its side or cuts would give a win away.
  hideAddress();
  if (printFromMenu) {
    printFromMenu.hasBegun = true;
    return;
  }
  const words = ["explain", "--exact-names", ...EDITIONS.worksheet];
  const html = runAtOnce?.(words, textOfAll(shownList.work.drawings)).output;
  if (html) setSheet(html);
  else element("worksheet").replaceChildren("The page could not make the worksheet.");
}

function endPrinting() {
  if (!printFromMenu) setSheet("");
  update();
}

/** @param {keyof typeof EDITIONS} edition */
async function printEdition(edition) {
  const { drawings } = shownList.work;
  const html = await explained(EDITIONS[edition], drawings);
  const print = { hasBegun: false };
  printFromMenu = print;
  setSheet(html);
  window.print();
  printFromMenu = undefined;
  endPrinting();
  const text = textOfAll(drawings);
  const remark = faintRemark(drawings);
  if (print.hasBegun) return remark && announce(`Asked the browser to print.${remark}`);
  // The browser has refused, or will print only later, and then it gets the worksheet.
  const cause = `The browser has not printed the ${edition}.`;
  const action = {
    name: `Download the ${edition}`,
    run: () => download(`${edition}.html`, html, { remark, text: html }),
  };
  if (IS_IN_FRAME) {
    const advice = "This page is inside another, which may block that. You can copy the positions.";
    return offerToCopy(cause, advice, text, action);
  }
  const button = create("button", { type: "button" }, action.name);
  button.onclick = action.run;
  announce(`${cause} `, button);
}

export function watchPrinting() {
  // If the engine cannot start, the status already says why.
  startBlockingEngine().then(
    (run) => (runAtOnce = run),
    () => {},
  );
  window.addEventListener("beforeprint", beginPrinting);
  window.addEventListener("afterprint", endPrinting);
  // Some browsers make a preview with no such events.
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (matches && !element("worksheet").textContent) beginPrinting();
    if (!matches) endPrinting();
  });
  setActions({
    "print-sheet": () => attempt("This cannot be printed", () => printEdition("worksheet")),
    "print-key": () => attempt("This cannot be printed", () => printEdition("key")),
  });
}
