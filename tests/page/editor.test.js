// Drawing in the page, with a finger, a mouse and a keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  PHONE,
  boxes,
  click,
  copied,
  fragment,
  inSettings,
  middle,
  numbers,
  open,
  select,
  settle,
  status,
  tap,
  visible,
  wait,
  watchClipboard,
} from "./browser.js";
import { drag, openEditor, saved, titles, use, useMenu, value } from "./editor.js";
import { thicket } from "./native.js";
import { Oracle, parse, random, randomGraph } from "./oracle.js";

const marked = (page) => numbers(page.locator("[data-edge]:has(.mark)"));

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
  const best = house.all().filter((edge) => {
    const letter = house.edges[edge][2];
    return house.value(house.after(house.all(), edge)) === house.best(house.all(), letter);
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
      [undefined, () => use(page, "Clear")],
    ];
    const tapOrClick = (number) => (screen.hasTouch ? tap : click)(page, number);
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
    assert.deepEqual(await numbers(page.locator(".faint")), [1, 2]);
    assert.match(await status(page), /2 faint edges do not reach the ground/);
  }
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
  assert.match(decodeURIComponent(await fragment(page)), /v1 at -1 2/);
  assert.equal(await type("b v Enter v Enter"), "1");
  assert.equal(await type("Tab Tab Enter"), "3");
  assert.equal(await type("Delete"), "2");
  assert.equal(await type("Control+z Control+z"), "1");
  assert.equal(await type("Control+y"), "3");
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
      const dots = page.locator("#board svg > circle");
      await dots.nth(below(await dots.count())).dragTo(dots.nth(below(await dots.count())));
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

test("values can be explained, and hidden", async (t) => {
  const page = await openEditor(t, "BR + RRB");
  assert.deepEqual(await page.locator(".caption").allTextContents(), ["1/2", "-3/2"]);
  await use(page, "Why?");
  const words = (text) => text.trim().split(/\s+/);
  assert.deepEqual(
    words(await page.locator("dialog pre").textContent()),
    words(thicket(["explain", "--steps"], decodeURIComponent((await fragment(page)).slice(10)))),
  );
  await use(page, "Close");
  await page.getByLabel("Show values").uncheck();
  await page.reload();
  assert.equal(await status(page), "Values are hidden.");
  assert.equal(await page.locator(".mark, .caption").count(), 0);
  assert.ok(await page.getByRole("button", { name: "Why?" }).isDisabled());
  await watchClipboard(page);
  await use(page, "Copy link");
  assert.equal(await copied(page), `${page.url()}&level=1`);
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
  assert.equal(await page.locator("#value, .mark").count(), 0);
  await page.getByRole("button", { name: "Clear" }).click();
  await wait(page);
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
  assert.equal(await page.locator("#value").textContent(), thicket([], graph).split(" ")[0]);
  assert.match(await page.locator("#status").textContent(), /wins|loses/);
  assert.equal(await page.locator(".mark").count(), 0);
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
  await page.getByRole("button", { name: "Close" }).click();
  await settle(page);
  await page.evaluate(() => window.ended.then(() => (window.release(), window.answered)));
  assert.match((await saved(page, "TikZ")).toString(), /tikzpicture/);
  assert.ok(await page.locator("dialog").isHidden());
});

test("positions can be added, titled, reordered and removed", async (t) => {
  const page = await openEditor(t, "title: Half\nBR", PHONE);
  await use(page, "New");
  await drag(page, [0, 0], [0, 2]);
  await inSettings(page, async () => {
    await page.getByLabel("Title").fill("One");
    await page.keyboard.press("Enter");
  });
  await useMenu(page, "Earlier");
  assert.deepEqual([await titles(page), await value(page)], [["1. One", "2. Half"], "1"]);
  await select(page, "Position", { index: 1 });
  await useMenu(page, "Remove");
  assert.deepEqual(await titles(page), ["1. One"]);
  await use(page, "Undo");
  assert.deepEqual([await titles(page), await value(page)], [["1. One", "2. Half"], "1/2"]);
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
  for (const id of ["more", "remove"]) {
    const [{ x, y }] = await boxes(page.locator(`#${id}`));
    await twice(x + 20, y + 20);
  }
  assert.equal((await titles(page)).length, 2);
});

test("a level can be edited as a copy, and that played", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  const follow = async (action, name, mode) => {
    await action(page, name);
    await page.locator(`[data-mode="${mode}"]`).waitFor();
    await settle(page);
  };
  await select(page, "Level", { index: 1 });
  await follow(useMenu, "Edit a copy", "draw");
  await page.locator("#value").waitFor();
  assert.deepEqual([await titles(page), await value(page)], [["1. Cut from the top"], "-1"]);
  await wait(page);
  await tap(page, 2);
  await follow(use, "Play", "play");
  assert.match(await status(page), /^Your turn, Blue/);
  await tap(page, 2);
  await page.reload();
  await page.locator('[data-mode="play"]').waitFor();
  assert.deepEqual(await visible(page), [1, 3]);
  await follow(useMenu, "Edit this figure", "draw");
  assert.deepEqual([await titles(page), await value(page)], [["1. Cut from the top"], "1/2"]);
  await follow(useMenu, "Back to the lesson", "play");
  assert.equal(await fragment(page), "#level=2");
  assert.equal(await page.locator('[data-edge="2"]').getAttribute("aria-label"), "Red edge 2");
});

test("Back from a game returns to the figure as it is now", CHROMIUM_ONLY, async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [0, 2]);
  await use(page, "Play");
  await use(page, "Edit this figure");
  await page.locator("#value").waitFor();
  await drag(page, [0, 2], [0, 4]);
  for (const mode of ["play", "draw"]) {
    await page.goBack();
    await page.locator(`[data-mode="${mode}"]`).waitFor();
  }
  assert.deepEqual([await titles(page), await value(page)], [["1. Untitled"], "2"]);
});

test("New puzzle plays what `thicket gen` gives, again and again", async (t) => {
  const page = await openEditor(t, "BR", PHONE);
  for (const [seed, options, action] of [
    [250_000_000, [], useMenu],
    [1_953_125, ["--cycles"], use],
  ]) {
    await page.evaluate((seed) => (Math.random = () => seed / 1e9), seed);
    await action(page, "New puzzle");
    const text = thicket(["gen", "--positions=1", `--seed=${seed}`, ...options]).trim();
    await page.waitForURL(({ hash }) => decodeURIComponent(hash).includes(text));
    await page.getByRole("heading", { name: "A new puzzle" }).waitFor();
    assert.match(await status(page), /^Your turn/);
    assert.equal((await visible(page)).length, 8);
  }
});
