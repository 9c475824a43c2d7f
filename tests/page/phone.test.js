// Taps, links, stored progress and room on the screen, with real touches on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LESSON,
  PHONE,
  focused,
  follow,
  fragment,
  middle,
  open,
  press,
  select,
  settle,
  showValues,
  startAgain,
  status,
  tap,
  visible,
  visit,
  wait,
  won,
  writeDocument,
} from "./browser.js";

async function touch(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await (process.env.FIREFOX ? button.click() : button.tap());
  await settle(page);
}

const sides = (page) => Promise.all(["#you", "#first"].map((id) => page.locator(id).inputValue()));

test("a tap that cuts nothing does not swallow the next", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await visit(page, "#level=7");
  await tap(page, 2, 0.75);
  assert.match(await status(page), /Edge 2 is Red's/);
  await tap(page, 3, 0.25);
  assert.match(await status(page), /Blue cut edge 3/);

  // This tap comes just before the computer's reply, and the next one just after it.
  await page.clock.runFor(700);
  await tap(page, 7);
  await page.clock.runFor(100);
  await tap(page, 7);
  assert.match(await status(page), /Blue cut edge 7/);
});

test("a tap on an edge cuts that edge, even near a vertex", async (t) => {
  const figure = `${"BR".repeat(4)}(B(R,B),R(B,R),B)`;
  const page = await open(t, figure, ["--two-players"], PHONE);
  for (const number of await visible(page)) {
    for (const share of [0.25, 0.75]) {
      await tap(page, number, share);
      assert.match(await status(page), new RegExp(`dge ${number}\\b`));
      await startAgain(page);
    }
  }
});

test("a double tap on Undo takes back one turn, and no tap flashes the board", async (t) => {
  const page = await open(t, "BRBRBR", ["--two-players"], PHONE);
  for (const number of [5, 4]) await tap(page, number).then(() => wait(page));
  await touch(page, "Undo");
  await touch(page, "Undo");
  assert.deepEqual(await visible(page), [1, 2, 3, 4]);
  const flash = await page
    .locator("#board")
    .evaluate((one) => getComputedStyle(one).webkitTapHighlightColor);
  assert.ok([undefined, "rgba(0, 0, 0, 0)"].includes(flash), flash);
});

test("a link carries the game, and the browser keeps the progress", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await showValues(page);
  await tap(page, 1);
  assert.deepEqual([await fragment(page), await won(page)], ["#level=1", "1 of 8 won"]);
  await follow(page, "#level=7&you=both&cuts=3");
  await follow(page, "#level=5&cuts=3");
  assert.deepEqual([await fragment(page), await sides(page)], ["#level=5", ["Red", "Red"]]);

  await visit(page, "");
  assert.deepEqual([await fragment(page), await won(page)], ["#level=5", "1 of 8 won"]);
  assert.ok(await page.getByLabel("Show values").isChecked());
  // A win belongs to its figure, in any lesson.
  for (const [lesson, expected] of [
    ["BB\nR", "0 of 2 won"],
    ["R\ntitle: Again\n0 top blue", "1 of 2 won"],
  ]) {
    writeDocument(lesson, ["play", "--html"]);
    await visit(page, "");
    assert.equal(await won(page), expected);
  }
});

test("with no storage the page still plays", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("denied");
      },
    }),
  );
  await visit(page, "");
  await tap(page, 1);
  assert.equal(await won(page), "1 of 8 won");
  assert.ok(await page.getByRole("alert").isHidden());
});

test("choosing a side keeps a level winnable, or says that it is not", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await visit(page, "#level=3");
  await select(page, "you", "Red");
  assert.deepEqual(
    [await sides(page), await fragment(page)],
    [["Red", "Blue"], "#level=3&you=red"],
  );
  assert.doesNotMatch(await status(page), /cannot win/);
  await select(page, "first", "Red");
  assert.match(await status(page), /Red cannot win/);
  await visit(page, "#level=6&you=red");
  assert.match(await status(page), /Red cannot win/);

  await visit(page, "#level=1");
  await select(page, "first", "Red");
  assert.match(await status(page), /You win/);
  assert.equal(await won(page), "0 of 8 won");
});

test("a cut leaves a zoomed board where it was", async (t) => {
  const page = await open(t, "BR".repeat(40), ["--two-players"], PHONE);
  await press(page, "Hint");
  const before = await middle(page, 70);
  await wait(page);
  await tap(page, 79);
  assert.match(await status(page), /Blue cut edge 79/);
  assert.deepEqual(await middle(page, 70), before);
});

test("after going back, the focus is on the cut that would have won", async (t) => {
  const page = await open(t, "BB + R", [], PHONE);
  await tap(page, 1);
  await wait(page);
  await touch(page, "Go back to that cut");
  assert.equal(await focused(page), "2");
});
