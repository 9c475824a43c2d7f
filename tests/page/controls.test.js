// The controls for playing, on small screens: none moves or does lasting harm, and all are in view.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LESSON,
  PHONE,
  boxes,
  copied,
  fillStorage,
  fragment,
  inSettings,
  middle,
  open,
  press,
  settle,
  showValues,
  status,
  tap,
  visible,
  visit,
  wait,
  watchClipboard,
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
    puzzle: [/^#position=title%3A%20A%20new%20puzzle/],
    edit: [/^#position=title%3A%20The%20gate/],
  };
  const ids = await page
    .locator("main :is(button, input):not(.draw, .draw *, [hidden])")
    .evaluateAll((found) => found.map(({ id }) => id));
  assert.ok(ids.includes("more") && ids.includes("forget"));
  for (const id of ids) {
    await visit(page, game);
    if (await page.locator(`#${id}`).isHidden()) await press(page, "Settings");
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
    await visit(page, game);
    assert.equal(await won(page), "1 of 8 won", id);
  }
});

test("cleared progress can be restored", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await tap(page, 1);
  await visit(page, "#level=7&you=both&cuts=3");
  await inSettings(page, () => press(page, "Clear progress"));
  assert.deepEqual([await won(page), await fragment(page)], ["0 of 8 won", "#level=1"]);
  await inSettings(page, () => press(page, "Restore progress"));
  await visit(page, "");
  assert.deepEqual(
    [await won(page), await fragment(page)],
    ["1 of 8 won", "#level=7&you=both&cuts=3"],
  );
});

test("a copied link is to the start of the level, with nobody's sides", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await visit(page, "#level=7&you=both&first=red&cuts=2");
  await watchClipboard(page);
  await inSettings(page, () => press(page, "Copy link"));
  const link = `${page.url().split("#")[0]}#level=7`;
  assert.equal(await copied(page), link);

  await wait(page);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await inSettings(page, () => press(page, "Copy link"));
  assert.equal(await page.locator("dialog textarea").inputValue(), link);
});

test("no button covers the board, and an enlarged board opens on an edge to cut", async (t) => {
  const page = await open(t, `B(${"RB".repeat(3)},R,B,R,B,R,B,R,B,${"RB".repeat(12)})`, [], PHONE);
  await press(page, "Enlarge");
  for (const reloads of [false, true]) {
    if (reloads) await visit(page, "");
    const [board] = await boxes(page.locator("#board"));
    assert.ok(
      (await boxes(page.locator("button:visible"))).every(({ top }) => top >= board.bottom),
    );
    const [first] = await boxes(page.locator('[data-edge][tabindex="0"]'));
    assert.ok(first.top >= board.top && first.bottom <= board.bottom);
    assert.ok(first.left >= board.left && first.right <= board.right);
  }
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

test("a small list of values starts with the best cut, and shows that it goes on", async (t) => {
  for (const screen of [PHONE, PROJECTOR]) {
    const page = await open(t, `${"RB".repeat(3)} + ${"B".repeat(8)} + BRB`, [], screen);
    await showValues(page);
    const best = page.getByRole("listitem").first();
    // Blue's highest edge in the first stalk is worth 1/32, and every other cut costs more.
    assert.match(await best.textContent(), /^edge 6 /);
    const [[list], [row]] = [await boxes(page.locator("#list")), await boxes(best)];
    assert.ok(row.top >= list.top && row.bottom <= list.bottom);
    assert.ok(await page.locator("#goes-on span").isVisible());
    await page.locator("#list").evaluate((one) => one.scrollTo(0, 1000));
    await page.locator("#goes-on span").waitFor({ state: "hidden" });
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
