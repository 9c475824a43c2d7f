// The engine in the page, against the native binary, and when it is slow or fails.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { shortValue } from "../../src/page/script/figure/fractions.js";
import {
  LESSON,
  choose,
  click,
  focused,
  marked,
  middle,
  open,
  press,
  rows,
  select,
  settle,
  showValues,
  status,
  textOf,
  value,
  visible,
  visit,
  wait,
  writeDocument,
} from "./browser.js";
import { thicket } from "./native.js";
import { random, randomGraph } from "./oracle.js";

/** A ring of this many edges needs the widest search, which recurses deeply. */
const ring = (size) =>
  Array.from({ length: size }, (_, at) => `${at} ${(at + 1) % size} ${"BBR"[at % 3]}`).join("\n");

/** Holds back the page's commands, from its next load on, until `release` is called there. */
const holdCommands = (page) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (command) {
      held.push(() => postMessage.call(this, command));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      held.forEach((send) => send());
    };
  });

test("in seeded games every value is the native binary's", async (t) => {
  const below = random(43);
  const graphs = [...[18, 22, 25, 25, 28].map((size) => randomGraph(below, size)), ring(300)];
  const page = await open(t, graphs.join("\n\n"), ["--two-players"]);
  await showValues(page);
  for (const [level, graph] of graphs.entries()) {
    await choose(page, level);
    const cuts = [];
    while (cuts.length < 8) {
      const native = JSON.parse(thicket(["explain", "--json", `--after=${cuts}`], graph));
      const shown = (value) => shortValue(value).replace("−", "-");
      const expected = native.cuts.map(({ edge, value }) => `edge ${edge} ${shown(value)}`);
      assert.deepEqual((await rows(page)).sort(), expected.sort());
      assert.equal((await textOf(page, "#exact")) ?? (await value(page)), native.value);
      const own = native.cuts.filter(({ player }) => player === "BR"[cuts.length % 2]);
      if (own.length === 0) break;
      cuts.push(own[below(own.length)].edge);
      await page.locator(`[data-edge="${cuts.at(-1)}"]`).dispatchEvent("click");
      await settle(page);
    }
  }
});

test("a search that is too deep for the browser's stack is still finished", async (t) => {
  const legs = Array.from({ length: 200 }, (_, leg) => `0 k${leg} B\nk${leg} top R`);
  const page = await open(t, legs.join("\n"), ["--two-players"]);
  await showValues(page);
  assert.equal(await value(page), "1", await status(page));
});

test("the page of the lesson is under 2 MB", () => {
  assert.ok(statSync(writeDocument(LESSON, ["play", "--html"])).size < 2_000_000);
});

test("the engine is under 1.1 MB", () => {
  assert.ok(statSync(new URL("../../data/engine.wasm", import.meta.url)).size < 1_100_000);
});

test("the board works during a wait, and only the last position's answer is used", async (t) => {
  const page = await open(t, "BRB + RB", ["--two-players"]);
  await showValues(page);
  await holdCommands(page);
  await page.reload();
  await page.getByText("Blue's turn").waitFor();
  for (const number of [3, 2]) {
    await page.mouse.click(...(await middle(page, number)));
    await page.clock.runFor(1000);
  }
  assert.deepEqual([await visible(page), await page.locator("#rows li").count()], [[1, 4, 5], 0]);
  assert.ok(await page.getByText("Working").isVisible());
  await page.getByRole("button", { name: "Hint" }).click();
  await page.evaluate(() => window.release());
  assert.equal(await status(page), "Cut edge 5: it leaves 0 and wins.");
  assert.deepEqual(await rows(page), ["edge 5 0", "edge 1 -1/2", "edge 4 1"]);
  assert.ok(await page.getByText("Working").isHidden());
});

test("a host that forbids the engine is named as the cause, and friends can still play", async (t) => {
  for (const [cause, forbid] of [
    [/no WebAssembly/, "delete window.WebAssembly"],
    [/would not load the page's engine/, "WebAssembly.compile = () => Promise.reject('no')"],
    [/not let the page start a worker/, "window.Worker = function () { throw new Error() }"],
    [
      /not let the page start a worker/,
      "Worker.prototype.postMessage = function () { this.onerror() }",
    ],
  ]) {
    const page = await open(t, "BR");
    await page.addInitScript(forbid);
    await visit(page, "");
    assert.match(await status(page), cause);
    assert.doesNotMatch(await status(page), /memory/);
    await select(page, "you", "both");
    await click(page, 1);
    assert.deepEqual(await visible(page), []);
  }
});

test("after the engine runs out of time or stops, the game goes on", async (t) => {
  const faults = [
    [/ran out of time/, "command.timeout = 1e-12"],
    [/^The engine stopped \(TypeError/, "command.words = null"],
  ];
  for (const [message, fault] of faults) {
    const page = await open(t, "0 a B\na b R\nb 0 B\na c R\nb c B", ["--colour=blue"]);
    await page.evaluate(`{
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (command) {
        Worker.prototype.postMessage = postMessage;
        ${fault};
        postMessage.call(this, command);
      };
    }`);
    await click(page, 5);
    await wait(page);
    assert.match(await status(page), message);
    assert.deepEqual(await visible(page), [1, 2, 3, 4]);
    await press(page, "Try again");
    assert.equal(await focused(page), "1");
    await page.clock.runFor(300);
    assert.deepEqual(await marked(page), [4]);
  }
});
