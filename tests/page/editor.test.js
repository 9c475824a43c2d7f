// Drawing in the page, with a finger, a mouse and a keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  PHONE,
  boxes,
  choose,
  click,
  copied,
  edge,
  marked,
  middle,
  numbers,
  open,
  reload,
  showValues,
  status,
  tap,
  textOf,
  texts,
  titles,
  use,
  value,
  visible,
  wait,
  watchClipboard,
  withField,
} from "./browser.js";
import { drag, openEditor, pixel, saved, savedText, stroke } from "./editor.js";
import { thicket } from "./native.js";
import { Oracle, parse, random, randomGraph } from "./oracle.js";

const storedText = (page) => page.evaluate(() => Object.values(localStorage).join());

test("a newcomer draws a house with a finger, and reads its value", async (t) => {
  const page = await openEditor(t, "", PHONE);
  assert.match(await status(page), /^Drag up from the ground/);
  await drag(page, [-2, 0], [-2, 3]);
  await drag(page, [2, 0], [2, 3]);
  await drag(page, [-2, 3], [2, 3]);
  await use(page, "Red");
  await drag(page, [-2, 3], [0, 5]);
  await drag(page, [0, 5], [2, 3]);
  const house = new Oracle("0 a B\n0 b B\na b B\na c R\nc b R");
  assert.equal(parse(await value(page)), house.value(house.all()));
  const best = house.own(house.all(), "B").filter((edge) => {
    return house.value(house.after(house.all(), edge)) === house.best(house.all(), "B");
  });
  assert.deepEqual(
    await marked(page),
    best.map((edge) => edge + 1),
  );
  for (const { height, right, bottom } of await boxes(page.locator("button:visible"))) {
    assert.ok(height >= 44 && right <= 360 && bottom <= 560);
  }
});

test("each kind of change has the right value, and can be undone and redone", async (t) => {
  for (const screen of [PHONE, {}]) {
    const page = await openEditor(t, "", screen);
    const steps = [
      ["1", () => drag(page, [0, 0], [0, 3])],
      ["2", () => drag(page, [0, 3], [0, 0])],
      ["3", () => drag(page, [0, 3], [2, 5], [0, 3])],
      ["1", () => tapOrClick(3)],
      ["1/2", () => use(page, "Erase").then(() => tapOrClick(2))],
      [undefined, () => use(page, "Move").then(() => drag(page, [0, 0], [3, 1]))],
      [undefined, () => use(page, "Erase all its edges")],
    ];
    const tapOrClick = (number) => (screen.hasTouch ? tap(page, number) : click(page, number));
    for (const [expected, step] of steps) {
      await step();
      assert.equal(await value(page), expected);
    }
    for (const [expected] of steps.slice(0, -1).reverse()) {
      await use(page, "Undo");
      assert.equal(await value(page), expected);
    }
    for (const [expected] of steps.slice(1, -1)) {
      await use(page, "Redo");
      assert.equal(await value(page), expected);
    }
    assert.deepEqual(await numbers(page.locator("g.faint")), [1, 2]);
    assert.match(await textOf(page, "#faint"), /2 faint edges do not reach the ground/);
  }
});

test("a figure is played as it was last moved", async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [0, 3]);
  await drag(page, [0, 3], [0, 6]);
  await use(page, "Play");
  await use(page, "Draw");
  await use(page, "Move");
  await drag(page, [0, 3], [4, 1]);
  await use(page, "Play");
  const [{ width, height }] = await boxes(edge(page, 1));
  assert.ok(width > 2 * height, `${width} by ${height}`);
});

test("a figure can be drawn and changed with only a keyboard", async (t) => {
  const page = await openEditor(t, "");
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key).then(() => wait(page));
    return value(page);
  };
  await type("Tab Tab");
  while (!(await page.evaluate(() => document.activeElement.id === "board"))) await type("Tab");
  assert.equal(await type("Enter ArrowUp ArrowUp Enter"), "1");
  assert.equal(await type("r Enter ArrowRight Escape ArrowLeft Enter Enter"), "1/2");
  assert.equal(await type("m Enter ArrowLeft Enter"), "1/2");
  assert.match(await storedText(page), /"to":\{"x":-1,"y":2\}/);
  assert.equal(await type("b v Enter v Enter"), "1");
  assert.equal(await type("Tab Tab Enter"), "3");
  assert.equal(await type("Delete"), "2");
  assert.equal(await type("Control+z Control+z"), "1");
  assert.equal(await type("Control+y"), "3");
  await edge(page, 1).focus();
  assert.equal(await type("ArrowLeft ArrowLeft"), "3");
  assert.match(await savedText(page), /^ground@0 v1 B via -[\d.]+ 0\.\d+$/m);
});

test("after seeded strokes, erasures and undos, the saved file has the value shown", async (t) => {
  const page = await openEditor(t, "");
  const below = random(44);
  const place = () => [2 * below(4) - 3, 2 * below(4)];
  const values = new Set();
  for (let step = 1; step <= 60; step++) {
    const edges = await visible(page);
    const kind = edges.length < 3 ? 0 : below(10);
    if (kind < 6) {
      await use(page, ["Blue", "Red"][below(2)]);
      await drag(page, place(), [5, 5], place());
    } else if (kind < 7) {
      await use(page, "Move");
      const dots = await boxes(page.locator("#dots circle"));
      const dot = () => ((box) => [box.x + 6, box.y + 6])(dots[below(dots.length)]);
      if (dots.length > 0) await stroke(page, dot(), dot());
    } else if (kind < 9) {
      await use(page, "Erase");
      await click(page, edges[below(edges.length)]);
    } else {
      await use(page, "Undo");
    }
    if (step % 5 > 0) continue;
    const shown = (await value(page)) ?? "0";
    assert.equal(thicket([], await saved(page, "Save as text")).split(" ")[0], shown);
    values.add(shown);
  }
  assert.ok(values.size > 5);
});

test("the reasons speak of edges by number, and go when the figure changes", async (t) => {
  const page = await openEditor(t, "0 hip B\nhip knee R\nknee 0 B\n0 a R\na b B\na c B");
  assert.deepEqual(await texts(page, "#captions text"), ["1", "-1/4"]);
  await use(page, "Why?");
  const reasons = (await texts(page, "#reasons p")).join("\n");
  assert.match(reasons, /piece 1, of edges 1 to 3, is worth 1 /);
  assert.match(reasons, /edge 4 carries 1 \+ 1 = 2.*The whole position is.* = 3\/4/s);
  assert.doesNotMatch(reasons, /hip|between \d and \d\)|explain|--|\[|listed/);
  await click(page, 1);
  assert.ok(await page.locator("#reasons").isHidden());
});

test("values that are hidden stay hidden in Play, in a link and after a reload", async (t) => {
  const page = await open(t, "BR + RRB");
  await showValues(page);
  await use(page, "Draw");
  await showValues(page, false);
  await reload(page);
  assert.equal(await status(page), "Values are hidden.");
  assert.equal(await page.locator(".marked, #captions *, #why:visible").count(), 0);
  await watchClipboard(page);
  await use(page, "Copy link");
  assert.match(await copied(page), /&level=1&end$/);
  await use(page, "Play");
  await use(page, "New puzzle");
  for (const isShown of [false, true]) {
    if (isShown) await showValues(page);
    await reload(page);
    assert.equal((await value(page)) !== undefined, isShown);
  }
});

test("a hard figure shows its bounds and no value, and drawing goes on", async (t) => {
  const below = random(7);
  // A grid of 7 by 8, beside a stalk that is long enough to decide the game.
  const grid = Array.from({ length: 56 }, (_, at) => [
    `${Math.max(at - 7, 0)} ${at + 1}`,
    ...(at % 8 > 0 ? [`${at} ${at + 1}`] : []),
  ]);
  const stalk = Array.from({ length: 60 }, (_, at) => `${at && `s${at}`} s${at + 1} B`);
  const edges = [...grid.flat().map((ends) => `${ends} ${"BR"[below(2)]}`), ...stalk];
  const page = await openEditor(t, "B");
  await page.evaluate((text) => (location.hash = `#position=${text}`), encodeURI(edges.join("\n")));
  await page
    .getByText(/^Working: Blue wins, and the value is (more than|at least) [1-9]/)
    .waitFor();
  assert.equal(await page.locator("#value, .marked").count(), 0);
  await page.locator("#clear").dispatchEvent("click");
  await page.clock.runFor(1000);
  await use(page, "Show all");
  await drag(page, [0, 0], [0, 2]);
  assert.equal(await value(page), "1");
});

test("the value is shown while the cuts are still being valued", async (t) => {
  const graph = randomGraph(random(53), 34);
  const page = await openEditor(t, graph);
  await page.addInitScript(() => {
    // The worker's answer is held back, and its progress is let through.
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(hear) {
        set.call(this, (message) => message.data.progress && hear?.(message));
      },
    });
  });
  await page.reload();
  await page.getByText("Working: valuing every cut").waitFor();
  assert.equal(
    await page.locator("#value").textContent(),
    thicket([], graph).split(" ")[0].replace("-", "−"),
  );
  assert.match(await page.locator("#status").textContent(), /wins|loses/);
  assert.equal(await page.locator(".marked").count(), 0);
});

test("a slow explanation holds up no saving, and does not come back once closed", async (t) => {
  const page = await openEditor(t, "BR");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (command) {
      const send = () => postMessage.call(this, command);
      if (!command.words.includes("--steps")) return send();
      window.ended = new Promise((resolve) => (this.terminate = resolve));
      window.answered = new Promise((resolve) => this.addEventListener("message", resolve));
      window.release = send;
    };
  });
  await page.getByRole("button", { name: "Why?" }).click();
  await page.clock.runFor(1000);
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.ended.then(() => (window.release(), window.answered)));
  assert.match((await saved(page, "Download as TikZ")).toString(), /tikzpicture/);
  assert.ok(await page.locator("#reasons").isHidden());
});

test("positions can be added, titled, reordered and removed", async (t) => {
  const page = await openEditor(t, "title: Half\nBR", PHONE);
  await use(page, "Empty position");
  await drag(page, [0, 0], [0, 2]);
  await withField(page, "#name", (field) => field.pressSequentially("One"));
  await use(page, "Move earlier");
  assert.deepEqual([await titles(page), await value(page)], [["1. One", "2. Half"], "1"]);
  await choose(page, 1);
  await use(page, "Remove");
  assert.deepEqual(await titles(page), ["1. One"]);
  await page.keyboard.press("Escape");
  await use(page, "Undo");
  assert.deepEqual([await titles(page), await value(page)], [["1. One", "2. Half"], "1/2"]);
  for (let count = 0; count < 2; count++) await use(page, "Undo");
  assert.deepEqual(await titles(page), ["1. Half", "Position 2"]);
});

test("a position can be dragged to another place in the list", CHROMIUM_ONLY, async (t) => {
  const page = await openEditor(t, "title: a\nB\ntitle: b\nR\ntitle: c\nBR");
  const items = page.locator("#positions .item");
  await items.nth(2).dragTo(items.nth(0));
  assert.deepEqual([await titles(page), await value(page)], [["1. c", "2. a", "3. b"], "1/2"]);
});

test("a double tap erases one edge, and on the menu's buttons removes one position", async (t) => {
  const page = await openEditor(t, "BRBRBRBR\nB\nR", PHONE);
  const twice = async (x, y) => {
    await wait(page);
    for (let count = 0; count < 2; count++) await page.touchscreen.tap(x, y);
  };
  await use(page, "Erase");
  await twice(...(await middle(page, 8)));
  assert.equal((await visible(page)).length, 7);
  for (const id of ["list-button", "remove"]) {
    const [{ x, y }] = await boxes(page.locator(`#${id}`));
    await twice(x + 20, y + 20);
  }
  assert.equal((await titles(page)).length, 2);
});

test("shortcuts work on a Russian keyboard, and Escape cancels a stroke", async (t) => {
  const page = await openEditor(t, "");
  const type = (init) => page.locator("#board").dispatchEvent("keydown", init);
  await type({ key: "к", code: "KeyR" });
  await drag(page, [0, 0], [0, 2]);
  assert.equal(await value(page), "-1");
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, [2, 4])));
  await page.keyboard.press("Escape");
  await page.mouse.move(...(await pixel(page, [3, 4])));
  await page.mouse.up();
  assert.deepEqual(await visible(page), [1]);
  await type({ key: "я", code: "KeyZ", ctrlKey: true });
  assert.deepEqual(await visible(page), []);
});
