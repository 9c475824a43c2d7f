// The board: strokes that keep their shape, moving the view, and a picture that does not mislead.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  PHONE,
  boxes,
  edge,
  middle,
  open,
  settle,
  texts,
  use,
  value,
  visible,
  wait,
} from "./browser.js";
import { drag, openEditor, pixel, savedText, stroke, touch } from "./editor.js";
import { thicket } from "./native.js";
import { Oracle, parse } from "./oracle.js";

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
/** Where an upright edge starts, and how high it is. */
async function size(page, number) {
  const [[x, y], [, top]] = [await middle(page, number, 0), await middle(page, number, 1)];
  return { x, y, top, height: y - top };
}

/** Points of a circle round a place, between two angles in turns. */
const round = ([x, y], radius, from, to) =>
  Array.from({ length: 13 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / 12);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

test("an edge keeps the shape of its stroke, in both views and in the terminal", async (t) => {
  for (const screen of [PHONE, {}]) {
    const page = await openEditor(t, "", screen);
    await drag(page, [0, 0], [0.15, 2], [0, 4]);
    await drag(page, ...round([0, 6], 2, -0.25, 0.75));
    await drag(page, ...round([0, 1], 3, 0.25, 0));
    const far = [await pixel(page, [0, 8]), await pixel(page, [2.12, 3.12])];
    const text = await savedText(page);
    assert.match(text, /^ground@0 v1 B\nv1 v1 B via .*\nv1 v2 B via /m);
    assert.equal(
      thicket(["explain", "--svg"], text).match(/<path d="M[^C]*(C[^C"]*){4}"/g).length,
      2,
    );
    for (const view of ["Play", "Draw"]) {
      await use(page, view);
      const shift = (await pixel(page, [0, 8]))[1] - far[0][1];
      for (const [at, [x, y]] of far.entries()) {
        assert.ok(apart(await middle(page, at + 2), [x, y + shift]) < 8, `${view} ${at}`);
      }
    }
  }
});

test("a head that does not quite close is a loop, and a key bends a long edge", async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [0, 11]);
  await drag(page, ...round([0, 12.5], 1.5, -0.25, 0.7), [0, 10.3]);
  await wait(page);
  await edge(page, 1).press("ArrowRight");
  assert.match(
    await savedText(page),
    /^ground@0 v1 B via 0\.\d+ 5\.5\nv1 v1 B via -?0[.\d]* 1[34]/m,
  );
});

test("Move bends an edge and straightens it, and a second straight stroke is bent", async (t) => {
  const page = await openEditor(t, "");
  for (let count = 0; count < 3; count++) await drag(page, [0, 0], [0, 4]);
  const middles = await Promise.all([1, 2, 3].map((number) => middle(page, number)));
  assert.ok([0, 1, 2].every((at) => apart(middles[at], middles[(at + 1) % 3]) > 15));
  await drag(page, [4, 0], [4, 4]);
  await use(page, "Move");
  await drag(page, [4, 2], [6, 2]);
  assert.match(await savedText(page), /^ground@4 v2 B via 6 2$/m);
  await drag(page, [6, 2], [4.1, 2]);
  assert.match(await savedText(page), /^ground@4 v2 B$/m);
});

test("a stroke that starts or ends on an edge puts a vertex there", async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [-3, 0], [0, 5]);
  await drag(page, [0, 5], [2.5, 3], [3, 0]);
  await use(page, "Red");
  const [roof, arc] = [await middle(page, 1), await middle(page, 2)];
  await stroke(page, [roof[0] + 4, roof[1]], [roof[0] + 4, roof[1] - 120]);
  await stroke(page, [arc[0] + 100, arc[1] - 60], arc);
  const house = new Oracle("0 a B\na top B\ntop b B\nb 0 B\na c R\nb d R");
  assert.equal(parse(await value(page)), house.value(house.all()));
  assert.deepEqual([(await visible(page)).length, await page.locator(".faint").count()], [6, 0]);
  // It may be the nearest point of the grid, if the arc passes through that.
  assert.ok(apart(await middle(page, 2, 1), arc) < 12);
});

test("a palm never ends or replaces a pen's stroke", CHROMIUM_ONLY, async (t) => {
  const page = await openEditor(t, "", PHONE);
  const pen = async (type, place) => {
    const [x, y] = await pixel(page, place);
    const buttons = type === "mouseReleased" ? 0 : 1;
    const event = { type, x, y, button: "left", buttons, clickCount: 1, pointerType: "pen" };
    await page.session.send("Input.dispatchMouseEvent", event);
  };
  const palm = (type, y) => touch(page, type, ...(y ? [{ x: 300, y }] : []));
  await palm("touchStart", 380);
  await palm("touchMove", 340);
  await pen("mousePressed", [0, 0]);
  await pen("mouseMoved", [0, 1]);
  await palm("touchEnd");
  await palm("touchStart", 380);
  await palm("touchMove", 300);
  await pen("mouseMoved", [0, 3]);
  await pen("mouseReleased", [0, 3]);
  await palm("touchEnd");
  assert.equal(
    await savedText(page),
    "from to colour\nground@0 v1 B\nground@0 at 0 0\nv1 at 0 3\n",
  );
});

test("two fingers move and zoom the board, and neither draw nor cut", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "BR + B", [], PHONE);
  for (const view of ["Play", "Draw"]) {
    await use(page, view);
    const [before, [x, y]] = [await size(page, 1), await middle(page, 1)];
    const fingers = (spread, right) =>
      [-1, 1].map((side, id) => ({ id, x: x + right + side * spread, y }));
    await touch(page, "touchStart", ...fingers(20, 0));
    await touch(page, "touchMove", ...fingers(40, 30));
    await touch(page, "touchEnd");
    await settle(page);
    assert.ok(Math.abs((await size(page, 1)).height / before.height - 2) < 0.1);
    assert.ok(apart(await middle(page, 1), [x + 30, y]) < 3);
    assert.deepEqual(await visible(page), [1, 2, 3]);
    await use(page, "Show all");
    assert.deepEqual(await size(page, 1), before);
  }
});

test("the wheel moves and zooms, resizing keeps that, and Show all undoes it", async (t) => {
  const page = await open(t, "BRB + RB");
  const before = await size(page, 1);
  const wheel = (init) => page.locator("#board").dispatchEvent("wheel", init);
  await wheel({ deltaY: -100, ctrlKey: true, clientX: 600, clientY: 500 });
  await wheel({ deltaX: -50, deltaY: -900 });
  const moved = await size(page, 1);
  assert.ok(Math.abs(moved.height / before.height - 2) < 0.1 && moved.top > 720);
  await page.setViewportSize({ width: 1180, height: 720 });
  await page.locator('#ground[x2="716"]').waitFor({ state: "attached" });
  const kept = await size(page, 1);
  assert.ok(apart([kept.x, kept.y], [moved.x - 50, moved.y]) < 0.1);
  await use(page, "Show all");
  assert.equal((await size(page, 1)).y, before.y);
});

test("a value stands under its piece, and a mark runs along its whole edge", async (t) => {
  const nested = "l a B\na r B\nm b R\nl at -2 0\nr at 2 0\na at 0 3\nm at 0 0\nb at 0 1.5";
  const page = await openEditor(t, nested);
  assert.deepEqual(await texts(page, "#captions text"), ["2", "-1"]);
  const captions = await boxes(page.locator("#captions rect"));
  for (const [at, number] of [1, 3].entries()) {
    const [x] = await middle(page, number, 0);
    assert.ok(Math.abs(captions[at].x + captions[at].width / 2 - x) < 1);
  }
  const paths = page.locator(".marked .line, #glow");
  const [glow, ...lines] = await paths.evaluateAll((all) =>
    all.map((one) => one.getAttribute("d")),
  );
  assert.deepEqual([glow, lines.length], [lines.join(""), 2]);
});

test("a number that has no room is left out, and one that is named can be found", async (t) => {
  const page = await openEditor(t, `${"BR".repeat(60)} + R`);
  const numbered = () => texts(page, "[data-edge] text:not(:empty)");
  assert.ok((await numbered()).length < 5);
  await use(page, "Show edge 120");
  assert.ok((await numbered()).includes("120") && (await numbered()).length > 5);
  const [board, found] = await boxes(page.locator("#board, .pointed text"));
  assert.ok(found.top >= board.top && found.bottom <= board.bottom);
});
