// Taps, links, stored progress and room on the screen, with real touches on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LESSON,
  PHONE,
  boxes,
  edge,
  focused,
  fragment,
  inSettings,
  open,
  select,
  settle,
  showValues,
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
      await touch(page, "Start again");
      await wait(page);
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

test("a link carries the game, and the browser keeps the progress of each lesson", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await showValues(page);
  await tap(page, 1);
  assert.deepEqual([await fragment(page), await won(page)], ["#level=1&cuts=1", "1 of 8 won"]);
  await page.evaluate(() => (location.hash = "#level=5&cuts=1"));
  await page.getByRole("heading", { name: "The smallest loss" }).waitFor();
  assert.deepEqual([await fragment(page), await sides(page)], ["#level=5", ["Red", "Red"]]);

  await visit(page, "");
  assert.deepEqual([await fragment(page), await won(page)], ["#level=5", "1 of 8 won"]);
  assert.ok(await page.getByLabel("Show values").isChecked());
  for (const [lesson, expected] of [
    ["B\nR", "0 of 2 won"],
    [LESSON, "1 of 8 won"],
  ]) {
    writeDocument(lesson, ["play", "--html"]);
    await visit(page, "");
    assert.equal(await won(page), expected);
  }
  await inSettings(page, () => touch(page, "Clear progress"));
  await visit(page, "");
  assert.deepEqual([await fragment(page), await won(page)], ["#level=1", "0 of 8 won"]);
});

test("a link of format version 3 opens its game, with nobody's progress", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await visit(page, "#level=7&you=red&first=blue&cuts=3&values=on&enlarge=on&won=1,2,3");
  assert.deepEqual([await sides(page), await won(page)], [["Red", "Blue"], "0 of 8 won"]);
  assert.deepEqual(await visible(page), [1, 2, 4, 5, 6, 7, 8]);
  assert.ok(await page.locator("#list").isHidden());
});

test("progress of format version 4 is read", async (t) => {
  const page = await open(t, "B\nR", [], PHONE);
  const stored = '{"won":[1],"showsValues":true,"isEnlarged":false,"lastFragment":"#level=2"}';
  await page.evaluate(
    (stored) => localStorage.setItem("hackenbush-15182396678760", stored),
    stored,
  );
  await visit(page, "");
  assert.deepEqual([await fragment(page), await won(page)], ["#level=2", "1 of 2 won"]);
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
});

test("choosing a side keeps a level winnable, or says that it is not", async (t) => {
  const page = await open(t, LESSON, [], PHONE);
  await visit(page, "#level=3");
  await select(page, "You play", "Red");
  assert.deepEqual(
    [await sides(page), await fragment(page)],
    [["Red", "Blue"], "#level=3&you=red"],
  );
  assert.doesNotMatch(await status(page), /cannot win/);
  await select(page, "Who starts", "Red");
  assert.match(await status(page), /Red cannot win/);
  await visit(page, "#level=6&you=red");
  assert.match(await status(page), /Red cannot win/);

  await visit(page, "#level=1");
  await select(page, "Who starts", "Red");
  assert.match(await status(page), /You win/);
  assert.equal(await won(page), "0 of 8 won");
});

test("the first screen leads to the settings, and offers Enlarge if it is needed", async (t) => {
  const page = await open(t, `B\n${"BR".repeat(10)}`, [], PHONE);
  assert.ok(await page.locator("#zoom").isDisabled());
  assert.ok((await boxes(page.locator("#more")))[0].bottom <= 560);
  await touch(page, "Settings");
  assert.ok((await boxes(page.locator("#settings")))[0].bottom <= 561);
  const spare = await page.locator("#you").evaluate((select) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${getComputedStyle(select).fontSize} ${getComputedStyle(select).fontFamily}`;
    return select.clientWidth - pen.measureText("against a friend").width;
  });
  assert.ok(spare > 30, `${spare}`);

  await select(page, "Level", { index: 1 });
  await touch(page, "Enlarge");
  assert.ok((await boxes(edge(page, 1).locator("text")))[0].height >= 11);
});

test("a cut leaves an enlarged board where it was, even with no preventScroll", async (t) => {
  const page = await open(t, "BR".repeat(20), ["--two-players"], PHONE);
  await touch(page, "Enlarge");
  await page.evaluate(() => {
    const { focus } = SVGElement.prototype;
    SVGElement.prototype.focus = function () {
      focus.call(this);
    };
  });
  await page.locator("#board").evaluate((one) => one.scrollTo(0, 400));
  const scrolled = () => page.locator("#board").evaluate((one) => one.scrollTop);
  const before = await scrolled();
  await tap(page, 31);
  assert.match(await status(page), /Blue cut edge 31/);
  assert.equal(await scrolled(), before);
});

test("after going back, the focus is on the cut that would have won", async (t) => {
  const page = await open(t, "BB + R", [], PHONE);
  await tap(page, 1);
  await wait(page);
  await touch(page, "Go back to that cut");
  assert.equal(await focused(page), "2");
});

test("on a projector the values are in view, from the top, with their sum", async (t) => {
  const page = await open(t, `${"BR".repeat(40)}\n\n${LESSON}`, [], {
    viewport: { width: 640, height: 360 },
  });
  await showValues(page);
  await page.locator("#list").evaluate((list) => list.scrollTo(0, 500));
  const inView = async (selector) => {
    const [list] = await boxes(page.locator("#list"));
    const found = await boxes(page.locator(selector));
    return found.filter(
      ({ top, bottom }) => top >= Math.max(list.top, 0) && bottom <= Math.min(list.bottom, 360),
    ).length;
  };
  assert.equal(await inView("#sum"), 1);
  assert.ok((await boxes(page.locator("#rows b"))).every(({ height }) => height < 30));
  await select(page, "Level", { index: 8 });
  assert.deepEqual([await inView("#sum"), await inView("#rows li")], [1, 9]);
});
