// The game on the page: its rules, values and replies.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  PHONE,
  choose,
  click,
  edge,
  focused,
  marked,
  middle,
  numbers,
  open,
  press,
  rows,
  select,
  showValues,
  startAgain,
  status,
  textOf,
  title,
  value,
  visible,
  wait,
} from "./browser.js";
import { Oracle, parse, random, randomGraph } from "./oracle.js";

test("in whole games every reply is a best cut, and every value shown is right", async (t) => {
  const below = random(1);
  const graphs = Array.from({ length: 12 }, (_, index) => randomGraph(below, 8 + (index % 6)));
  const page = await open(t, graphs.join("\n\n"));
  await showValues(page);
  for (const [level, graph] of graphs.entries()) {
    const [oracle, you, first] = [new Oracle(graph), "BR"[level % 2], "BBRR"[level % 4]];
    const name = (letter) => (letter === "B" ? "Blue" : "Red");
    await choose(page, level);
    await select(page, "you", name(you));
    await select(page, "first", name(first));
    let [standing, mover] = [oracle.all(), first];
    for (; oracle.own(standing, mover).length > 0; mover = mover === "B" ? "R" : "B") {
      const listed = await rows(page);
      assert.equal(listed.length, standing.length);
      for (const [, number, value] of listed.map((row) => row.match(/^edge (\d+) (.*)$/))) {
        assert.equal(parse(value), oracle.value(oracle.after(standing, number - 1)), graph);
      }
      const own = oracle.own(standing, mover);
      const chosen = own[below(own.length)];
      await wait(page);
      if (mover === you) await click(page, chosen + 1);
      const cut = (await status(page)).match(new RegExp(`${name(mover)} cut edge (\\d+)`))[1] - 1;
      const left = oracle.after(standing, cut);
      assert.ok(
        mover === you
          ? cut === chosen
          : own.includes(cut) && oracle.value(left) === oracle.best(standing, mover),
        graph,
      );
      standing = left;
      assert.deepEqual(
        await visible(page),
        standing.map((index) => index + 1),
      );
    }
    assert.match(await status(page), new RegExp(`${name(mover)} has nothing to cut`));
  }
});

test("hint, undo, starting again and the review of a loss", async (t) => {
  const page = await open(t, "BB + R\nR", ["--colour=blue"]);
  await press(page, "Hint");
  assert.equal(await status(page), "Cut edge 2, and you can win.");
  await showValues(page);
  await press(page, "Hint");
  assert.match(await status(page), /Cut edge 2: it leaves 0 and wins/);
  assert.deepEqual(await marked(page), [2]);
  await click(page, 3);
  assert.match(await status(page), /Edge 3 is Red's/);

  // An undo also calls off the reply that is on its way.
  await click(page, 2);
  await page.clock.runFor(400);
  assert.deepEqual(await marked(page), [3]);
  await press(page, "Undo");
  await wait(page);
  assert.deepEqual(await visible(page), [1, 2, 3]);

  await click(page, 1);
  await wait(page);
  assert.match(
    await status(page),
    /Red wins. Cutting edge 1 gave the win away; edge 2 would have won/,
  );
  await press(page, "Go back to that cut");
  assert.deepEqual([await visible(page), await marked(page)], [[1, 2, 3], [2]]);
  assert.equal(await page.locator(".would-fall").count(), 0);
  await page.mouse.move(...(await middle(page, 1)));
  assert.equal(await page.locator(".would-fall").count(), 0);
  assert.match(await status(page), /Here edge 1 left -1 and lost. Cut edge 2: it leaves 0/);
  await click(page, 2);
  await wait(page);
  await press(page, "Start again");
  assert.deepEqual(await visible(page), [1, 2, 3]);

  for (const number of [2, 1]) await click(page, number).then(() => wait(page));
  assert.match(await status(page), /You win!/);
  await press(page, "Next level");
  assert.match(await status(page), /No cut could have saved Blue/);
});

test("two people can play with the keyboard alone", async (t) => {
  const page = await open(t, "BR + RB", ["--two-players", "--first=red"]);
  while ((await focused(page)) !== "2") await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await wait(page);
  assert.match(await status(page), /Red cut edge 2. Blue's turn/);
  await page.keyboard.press("Enter");
  assert.deepEqual(await visible(page), [3, 4]);
  await press(page, "Undo");
  assert.deepEqual(await visible(page), [1, 3, 4]);
  assert.equal(await page.getByRole("button", { name: "Blue edge" }).count(), 2);
});

test(
  "pointing shows what would fall, and nothing moves if motion is unwanted",
  CHROMIUM_ONLY,
  async (t) => {
    for (const [reducedMotion, moving] of [
      ["reduce", 0],
      ["no-preference", 3],
    ]) {
      const page = await open(t, "B(R,B) + R", ["--first=blue", "--colour=blue"], {
        reducedMotion,
      });
      await page.mouse.move(...(await middle(page, 1)));
      assert.deepEqual(await numbers(page.locator(".would-fall")), [2, 3]);
      const animations = await edge(page, 1).evaluate((picture) => {
        picture.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        return picture.ownerSVGElement.getAnimations({ subtree: true }).length;
      });
      assert.equal(animations, moving);
    }
  },
);

test("on a phone every level fits, and a finger can hit every edge", async (t) => {
  const page = await open(t, LESSON, ["--two-players"], PHONE);
  for (let level = 0; level < 8; level++) {
    await choose(page, level);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    for (const number of await visible(page)) {
      const [x, y] = await middle(page, number);
      await page.touchscreen.tap(x + 4, y + 4);
      assert.match(await status(page), new RegExp(`dge ${number}\\b`));
      await startAgain(page);
    }
  }
  for (const control of await page.locator("button:visible, select:visible").all()) {
    assert.ok((await control.boundingBox()).height >= 44);
  }
});

test("values are exact far beyond a double", async (t) => {
  const page = await open(t, `B${"R".repeat(100)} + R${"B".repeat(101)}`);
  await showValues(page);
  assert.equal(await textOf(page, "#exact"), `1/${2n ** 101n}`);
  assert.equal(await value(page), "≈3.944e-31");
});

test("hostile names and titles stay text", async (t) => {
  const name = "</script><script>alert(1)";
  const hostile = `${name}</script><!-- <img src=x onerror=alert(2)> "the data" /* the script */ \\ &amp;`;
  const page = await open(t, `title: ${hostile}\n0 ${name} B\n\n0 a R`);
  assert.equal(await title(page), `1. ${hostile}`);
  assert.equal(await edge(page, 1).getAttribute("aria-label"), "Blue edge 1");
  assert.equal(await page.locator("img, script").count(), 5);
  await choose(page, 1);
  assert.equal(await edge(page, 1).getAttribute("aria-label"), "Red edge 1, from the ground to a");
});
