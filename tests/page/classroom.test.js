// The page as pupils and a teacher use it: reloads, double taps, small screens and printing.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  PHONE,
  boxes,
  choose,
  click,
  edge,
  focused,
  follow,
  marked,
  middle,
  numbers,
  open,
  press,
  reload,
  select,
  settle,
  showValues,
  startAgain,
  status,
  texts,
  title,
  visible,
  visit,
  wait,
} from "./browser.js";

const TALL = `${"BR".repeat(7)}(B,R)`;
const WIDE = `B(${"R,B,".repeat(7)}B)`;
const SCREENS = [
  PHONE,
  ...[
    [640, 360],
    [768, 1024],
    [1920, 1080],
  ].map(([width, height]) => ({ viewport: { width, height } })),
];

const settings = (page) =>
  page
    .locator("#you, #first, #values")
    .evaluateAll((found) =>
      found.map((one) => (one.type === "checkbox" ? one.checked : one.value)),
    );
const snapshot = (page) =>
  settle(page).then(() => Promise.all([settings(page), visible(page), status(page), title(page)]));

/** Follows the hints to the end of the game. */
async function followHints(page) {
  await wait(page);
  while (await page.getByRole("button", { name: "Hint" }).isEnabled()) {
    await press(page, "Hint");
    await click(page, (await marked(page))[0]);
    await wait(page);
  }
}

test("a reload, Back and a copied link give the same position", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, LESSON);
  await visit(page, "#level=7");
  assert.equal(await title(page), "7. The gate");
  await select(page, "you", "Red");
  await select(page, "first", "Blue");
  await showValues(page);
  await wait(page);
  const before = await snapshot(page);
  assert.deepEqual([before[0], before[1].length], [["Red", "Blue", true], 7]);
  await reload(page);
  assert.deepEqual(await snapshot(page), before);
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await snapshot(page), before);
  await visit(page, new URL(page.url()).hash);
  assert.deepEqual(await snapshot(page), before);
  await click(page, 5);
  assert.match(await status(page), /Red cut edge 5/);
});

test("a damaged fragment opens the nearest valid state", async (t) => {
  const page = await open(t, LESSON);
  for (const [fragment, mended] of [
    ["#level=99&won=0,3,3,x,9", "#level=8"],
    ["#level=-2&you=green&first=%E0%A4", "#level=1"],
    ["#level=7&you=both&cuts=3,5,5,1", "#level=7&you=both&cuts=3,5"],
    ["#level=7&cuts=2,1", "#level=7"],
    ["#level=<img src=x onerror=alert(1)>&cuts=1e99", "#level=1"],
  ]) {
    await visit(page, fragment);
    assert.equal(await page.evaluate(() => location.hash), mended);
  }
  await follow(page, "#level=6");
  assert.equal(await title(page), "6. A fork");
  assert.equal(await page.locator("#won").textContent(), "0 of 8 won");
});

test("every level can be won as it opens, and then the lesson is finished", async (t) => {
  const page = await open(t, LESSON);
  for (let level = 1; level <= 8; level++) {
    await followHints(page);
    assert.match(await status(page), /You win!/);
    assert.equal((await status(page)).includes("lesson is finished"), level === 8);
    assert.equal(await page.getByRole("img", { name: "won" }).count(), level);
    if (level < 8) await press(page, "Next level");
  }
  await reload(page);
  assert.equal(await page.locator("#won").textContent(), "All won!");
});

test("options choose the sides, and the position chooses the rest", async (t) => {
  for (const [input, options, sides] of [
    ["B + R", ["--first=blue"], ["Red", "Blue"]],
    ["B + R", ["--colour=red"], ["Red", "Blue"]],
    ["R + RB", ["--colour=blue", "--first=red"], ["Blue", "Red"]],
  ]) {
    assert.deepEqual((await settings(await open(t, input, options))).slice(0, 2), sides);
  }
});

test("the figure and the status are in view together, and no number covers another", async (t) => {
  for (const screen of SCREENS) {
    const page = await open(t, `${TALL}\n${WIDE}\n\n${LESSON}`, [], screen);
    assert.match(await status(page), /^Your turn. Cut a solid blue edge/);
    const inView = async (selector) => {
      for (const { left, top, right, bottom } of await boxes(page.locator(selector))) {
        const { width, height } = screen.viewport;
        assert.ok(
          left >= 0 && top >= 0 && right <= width && bottom <= height,
          `${selector} at ${width}`,
        );
      }
    };
    await inView("#rules, #status, [data-edge], #hint");
    await showValues(page);
    for (const index of [0, 1, 7, 8, 9]) {
      await choose(page, index);
      await inView("#status, [data-edge]");
      const shown = await boxes(page.locator("#board text:visible"));
      if (index > 1) assert.equal(await page.locator("[data-edge] text:empty").count(), 0);
      for (const [at, one] of shown.entries()) {
        for (const other of shown.slice(0, at)) {
          const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
          const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
          assert.ok(across <= 0 || down <= 0, JSON.stringify([index, one, other]));
        }
      }
      assert.ok(shown.every(({ height }) => height >= 14));
    }
  }
});

test("a row and its edge are lit together", async (t) => {
  const page = await open(t, "B(R,B) + R");
  await showValues(page);
  await page.locator("#rows li").nth(2).hover();
  assert.deepEqual(await numbers(page.locator("g.pointed")), [3]);
  await page.mouse.move(...(await middle(page, 2)));
  assert.deepEqual(await page.locator("li.pointed").allTextContents(), ["edge 2 1"]);
});

test("a hint is brought into view, large enough to tap and with its number", async (t) => {
  const page = await open(t, `R${"B".repeat(80)} + B`, [], PHONE);
  await press(page, "Hint");
  const [board, hinted] = await boxes(page.locator("#board, g.marked .line"));
  assert.ok(hinted.height >= 43 && hinted.top >= board.top && hinted.bottom <= board.bottom);
  assert.deepEqual(await texts(page, "g.marked text"), ["81"]);
});

test("a double click, tap or Enter is one cut", async (t) => {
  const page = await open(t, "BRBRBR", ["--two-players"], PHONE);
  // This is just above the top of edge 4, which is the friend's.
  const [[x, low], [, high]] = [await middle(page, 4), await middle(page, 5)];
  const y = (low + high) / 2 - 5;
  for (const gesture of [
    () => page.mouse.dblclick(x, y),
    () => page.touchscreen.tap(x, y).then(() => page.touchscreen.tap(x + 3, y + 8)),
    () =>
      edge(page, 5)
        .press("Enter")
        .then(() => page.keyboard.press("Enter")),
  ]) {
    await gesture();
    assert.deepEqual(await visible(page), [1, 2, 3, 4]);
    await press(page, "Start again");
    await wait(page);
  }
});

test("steady tapping is not ignored for ever", async (t) => {
  const page = await open(t, "BRBRBR", ["--two-players"], PHONE);
  await visit(page, "#cuts=5,4,3");
  const [{ x, y }] = await boxes(page.locator("#undo"));
  for (let tap = 0; tap < 3; tap++) {
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(300);
  }
  assert.deepEqual(await visible(page), [1, 2, 3, 4]);
});

test("the controls keep their places", async (t) => {
  for (const screen of SCREENS) {
    const page = await open(t, `BB + R\n${TALL}`, [], screen);
    const places = () => boxes(page.locator("#turns button, #views button"));
    const before = await places();
    await click(page, 1);
    await wait(page);
    assert.deepEqual(await places(), before);
    await page.getByRole("button", { name: "Next level" }).dblclick();
    assert.match(await status(page), /^Your turn/);
    await showValues(page);
    assert.deepEqual(await places(), before);
  }
});

test("a tap on a number cuts its edge, and a tap leaves nothing lit", async (t) => {
  const page = await open(t, LESSON, ["--two-players"], PHONE);
  for (const index of [0, 5, 6, 7]) {
    await choose(page, index);
    for (const number of await visible(page)) {
      const [{ x, y, width, height }] = await boxes(edge(page, number).locator("text"));
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      assert.match(await status(page), new RegExp(`dge ${number}\\b`));
      assert.equal(await page.locator(".pointed, .would-fall").count(), 0);
      await startAgain(page);
    }
  }
});

test("the focus goes to an edge that can be cut, or to the next step", async (t) => {
  const page = await open(t, "BB + R\nR + B + B");
  const enter = async (expected) => {
    await page.keyboard.press("Enter");
    await wait(page);
    assert.equal(await focused(page), expected);
  };
  await edge(page, 1).focus();
  await enter("review");
  await enter("2");
  await enter("1");
  await page.getByRole("button", { name: "Undo" }).focus();
  await enter("1");
  await page.keyboard.press("Tab");
  await enter("1");
  await enter("next");
  await enter("2");
  await enter("3");
  await enter("status");
  await enter("status");
  assert.match(await status(page), /You win!/);
});

test("the theme follows the system, in high contrast too", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "BR");
  const brightness = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((one, name) => Number(getComputedStyle(one)[name].match(/\d+/)[0]), name);
  for (const [media, isDark] of [
    [{ colorScheme: "light" }, false],
    [{ colorScheme: "dark" }, true],
    [{ forcedColors: "active" }, true],
    [{ forcedColors: "none", media: "print" }, false],
  ]) {
    await page.emulateMedia(media);
    const paper = await brightness("#board", "backgroundColor");
    const ink = await brightness("[data-edge] text", "fill");
    assert.ok(isDark ? paper + 100 < ink : ink + 100 < paper, JSON.stringify(media));
  }
});
