// `npm run speed`: the page's figures in docs/speed.md. THICKET must name a release build.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { thicket } from "./native.js";
import { random, randomGraph } from "./oracle.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const folder = mkdtempSync(join(tmpdir(), "speed-"));
const below = random(465);

async function open(command, input) {
  const file = join(folder, "page.html");
  writeFileSync(file, thicket(command, input));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  await page.locator('#board[aria-busy="false"]').waitFor({ state: "attached" });
  return page;
}

/** Milliseconds from the next event of this type until the text of the panel matches. */
async function timed(page, type, pattern, act) {
  await page.evaluate(
    ([type, pattern]) => {
      const panel = document.getElementById("panel");
      window.took = new Promise((resolve) => {
        const watch = (start) =>
          new MutationObserver(() => {
            if (pattern.test(panel.textContent)) resolve(performance.now() - start);
          }).observe(panel, { childList: true, subtree: true });
        window.addEventListener(type, () => watch(performance.now()), {
          capture: true,
          once: true,
        });
      });
    },
    [type, pattern],
  );
  await act();
  return page.evaluate(() => window.took);
}

/** The best cuts come last, after the value. */
const VALUED = /Worth.*leaves \u2212?\d/s;

const choose = (page, index) => page.locator("#positions .item").nth(index).dispatchEvent("click");

function report(what, times) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(0));
  console.log(`${what}: median ${median} ms, worst ${worst} ms, of ${times.length}`);
}

const strokes = [];
const editor = await open(
  ["draw", "-"],
  Array.from({ length: 50 }, () => randomGraph(below, 19)).join("\n\n"),
);
for (let index = 0; index < 50; index++) {
  await choose(editor, index);
  await editor.locator("#best button").first().waitFor();
  const dots = editor.locator("#dots circle");
  const [from, step] = [below(10), 1 + below(3)];
  const stroke = () => dots.nth(from).dragTo(dots.nth(from + step), { force: true });
  strokes.push(await timed(editor, "pointerup", VALUED, stroke));
}
report("From a stroke to the value, at 20 edges", strokes);

/** A house with a door, a chimney and two square windows: 25 edges, in random colours. */
function house(name) {
  const ends = `0-a 0-b a-c c-d d-b c-e e-f f-d a-g b-h g-h g-i h-i i-j j-k
    g-l l-m m-n n-o o-l h-p p-q q-r r-s s-p`.split(/\s+/);
  const vertex = (letter) => (letter === "0" ? letter : letter + name);
  return ends
    .map((pair) => `${pair.split("-").map(vertex).join(" ")} ${"BR"[below(2)]}`)
    .join("\n");
}

const scene = Array.from({ length: 20 }, (_, name) => house(name)).join("\n");
const game = await open(["play", "--html"], scene);
const opening = [];
for (let count = 0; count < 5; count++) {
  await game.reload();
  await game.locator('#board[aria-busy="false"]').waitFor({ state: "attached" });
  opening.push(await game.evaluate(() => performance.now()));
}
report("Opening a scene of 500 edges, with every cut valued", opening);
const replies = [];
for (let count = 0; count < 20; count++) {
  await game.getByText("Your turn").waitFor();
  const edges = game.locator('[data-edge][tabindex="0"]');
  const edge = edges.nth(below(await edges.count()));
  replies.push(await timed(game, "click", /Your turn/, () => edge.dispatchEvent("click")));
}
report("From a cut there to the computer's, with its pause of 750 ms", replies);

const graphs = Array.from({ length: 20 }, () => randomGraph(below, 30));
const blank = await open(["draw", "-"], ["0", ...graphs].join("\n\n"));
let [inPage, native] = [0, 0];
for (const [index, graph] of graphs.entries()) {
  inPage += await timed(blank, "click", VALUED, () => choose(blank, index + 1));
  const start = performance.now();
  thicket(["explain", "--json", "--threads=1"], graph);
  native += performance.now() - start;
}
console.log(
  `Every cut of 20 graphs: ${inPage.toFixed(0)} ms, against ${native.toFixed(0)} ms natively`,
);

await browser.close();
rmSync(folder, { recursive: true });
