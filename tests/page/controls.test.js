// The controls for playing, on small screens: none moves or does lasting harm, and all are in view.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LESSON,
  PHONE,
  boxes,
  fillStorage,
  fragment,
  middle,
  open,
  press,
  settle,
  showValues,
  status,
  tap,
  use,
  visible,
  visit,
  wait,
  won,
} from "./browser.js";

const PROJECTOR = { viewport: { width: 640, height: 295 } };

test("a double tap on any control leaves the wins and the game unharmed", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await tap(page, 1);
  const game = "#level=7&you=both&cuts=3,5";
  // What one tap is meant to do, and the button that takes it back.
  const intended = {
    undo: ["#level=7&you=both&cuts=3"],
    restart: ["#level=7&you=both", "Undo"],
    puzzle: [/^#figure=title%3A%20A%20random%20puzzle/],
    "view-draw": ["#draw=7", "Play"],
  };
  const ids = await page
    .locator(
      ":is(header, main) :is(button, input):not(.draw, .draw *, [hidden], #commands .opener)",
    )
    .evaluateAll((found) => found.map(({ id }) => id).filter((id) => !id.startsWith("zoom")));
  assert.ok(ids.includes("menu-button") && ids.includes("forget"));
  for (const id of ids) {
    await visit(page, game);
    if (await page.locator(`#${id}`).isHidden()) await press(page, "Menu");
    await wait(page);
    const [{ x, y, width, height }] = await boxes(page.locator(`#${id}`));
    for (let count = 0; count < 2; count++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await settle(page);
      await page.clock.runFor(150);
    }
    await wait(page);
    const [after = game, remedy] = intended[id] ?? [];
    if (after instanceof RegExp) assert.match(await fragment(page), after);
    else assert.equal(await fragment(page), after, id);
    if (remedy) await press(page, remedy);
    if (remedy) assert.equal(await fragment(page), game);
    assert.equal(await won(page), "1 of 8 won", id);
  }
});

test("progress is cleared only after a question", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await tap(page, 1);
  await visit(page, "#level=7&you=both&cuts=3");
  await use(page, "Clear progress…");
  await use(page, "Close");
  assert.equal(await won(page), "1 of 8 won");
  await use(page, "Clear progress…");
  await use(page, "Clear");
  await visit(page, "");
  assert.deepEqual([await won(page), await fragment(page)], ["0 of 8 won", "#level=1"]);
});

test("a tap where an edge has fallen does not cut its neighbour", async (t) => {
  const page = await open(t, "BRBRBRBR", ["--two-players"], PHONE);
  const places = [await middle(page, 5, 0.3), await middle(page, 5)];
  await tap(page, 5);
  for (const place of places) {
    await wait(page);
    await page.touchscreen.tap(...place);
    assert.deepEqual(await visible(page), [1, 2, 3, 4]);
    assert.match(await status(page), /Edge 5 has gone/);
  }
});

test("a small list of values starts with the value and the best cut", async (t) => {
  for (const screen of [PHONE, PROJECTOR]) {
    const page = await open(t, `${"RB".repeat(3)} + ${"B".repeat(8)} + BRB`, [], screen);
    await showValues(page);
    const best = page.locator("#rows li").first();
    // Blue's highest edge in the first stalk is worth 1/32, and every other cut costs more.
    assert.match(await best.textContent(), /^edge 6 /);
    const [list, worth, row] = await boxes(page.locator("#cuts, #value, #rows li"));
    for (const { top, bottom, right } of [worth, row]) {
      assert.ok(top >= list.top && bottom <= list.bottom && right <= list.right);
    }
  }
});

test("with text of twice the size, the buttons stay on the screen", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await page.addStyleTag({ content: "html { font-size: 30px }" });
  for (const { left, right, bottom } of await boxes(page.locator("button:visible"))) {
    assert.ok(left >= 0 && right <= 360 && bottom <= 560);
  }
});

test("with full storage a win is counted, and is said not to last", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await fillStorage(page);
  await tap(page, 1);
  assert.match(await status(page), /You win! This browser cannot keep wins/);
  await press(page, "Next level");
  assert.equal(await won(page), "1 of 8 won");
});
