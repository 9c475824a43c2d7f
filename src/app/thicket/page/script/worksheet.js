// What is printed: every level from its start.

import { create, element } from "./dom.js";
import { scaleFigures } from "./scaling.js";

/** @import {PackedLevel} from "./position.js" */

const QUESTION = "Who wins if Blue starts, and who if Red starts? With which first cut?";

/** In pixels: what A4 and Letter paper both have for a level's figures, beside its text. */
const ROOM_ON_PAPER = { width: 630, height: 700 };

/** @param {PackedLevel[]} levels */
export function writeWorksheet(levels) {
  const sections = levels.map(({ title, figures }, index) => {
    const heading = create("h2", `${index + 1}. ${title}`);
    heading.dir = "auto";
    const row = create("div");
    row.className = "figures";
    row.innerHTML = figures.join("").replace(/data-edge/g, "data-printed-edge");
    scaleFigures(row, ROOM_ON_PAPER, { least: 0.001, most: 1 });
    return create("section", heading, row, create("p", QUESTION));
  });
  // The rules go inside the first section, so that they never print alone on a page.
  sections[0].prepend(create("p", element("rules").textContent ?? ""));
  element("worksheet").append(...sections);
}
