// The editor's state, its text and its geometry, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { curvesOf, pointAlong } from "../../src/page/script/draw/curves.js";
import * as drawings from "../../src/page/script/draw/drawing.js";
import { verdictOf } from "../../src/page/script/draw/verdict.js";
import * as views from "../../src/page/script/draw/view.js";
import * as works from "../../src/page/script/draw/work.js";
import { thicket } from "./native.js";
import { random } from "./oracle.js";

const { BLANK, textOf, withEdge } = drawings;
const at = (x, y) => ({ x, y });
const drawn = (...edges) => edges.reduce((drawing, edge) => withEdge(drawing, ...edge), BLANK);
const dataOf = (text, ...options) =>
  JSON.parse(thicket(["draw", "-", ...options], text).match(/json">(.*?)<\/script>/)[1]);
const opened = (text, ...options) => dataOf(text, ...options).drawings;
const { limits } = dataOf("B");
const titled = (title) => drawings.withTitle(BLANK, title);

test("an edge that does not reach the ground is kept, and counts once it is joined", () => {
  const apart = drawn([at(0, 1), at(0, 2), "Red"], [at(3, 0), at(3, 1), "Blue"]);
  assert.equal(thicket([], textOf(apart)), "1 B\n");
  assert.equal(drawings.faintCount(apart), 1);
  const joined = drawings.withVertexMoved(apart, at(3, 1), at(0, 1));
  assert.equal(thicket([], textOf(joined)), "1/2 B\n");
  assert.equal(thicket([], textOf(drawings.withVertexMoved(apart, at(0, 2), at(1, 0)))), "0 2\n");
});

test("the text of a drawing is read back with the same edges, places and title", () => {
  const below = random(44);
  const place = () => at([-1.5, 0, 1e-7, 2, 1e9][below(5)], [0, 0.1, 1, 3][below(4)]);
  const titles = ["", "# 1, 2: from to colour", ' "a"\u2028b\ud800 ', "0 a B"];
  const all = Array.from({ length: 60 }, (_, index) => {
    const edge = () => [place(), place(), ["Blue", "Red"][below(2)]];
    return drawings.withTitle(drawn(...Array.from({ length: index % 12 }, edge)), titles[below(4)]);
  });
  const nameless = (all) =>
    JSON.stringify(all, (key, value) => (key === "name" ? undefined : value));
  assert.equal(
    nameless(opened(drawings.textOfAll(all))),
    nameless(all.map((one) => ({ ...one, edges: drawings.countedEdges(one) }))),
  );
});

test("an opened position keeps its value and its names, however its edges are written", () => {
  for (const [text, ...options] of [
    ["b a R\na 0 B\nV1 b B\nｖ２ a R"],
    ["b a R\n0 0 B\na 0 B\nb b B\n0 b R\nb a B\na at 5 7"],
    ["0 'left foot' B\n'left foot' at R"],
    ["0 NA B\nNA a R\na A B", "--exact-names"],
    ["0 B B\nB R R\nR at B\nat from R"],
    ["BRRB + R(B,B,R)"],
  ]) {
    const [drawing] = opened(text, ...options);
    const explained = (text, options = []) => thicket(["explain", "--json", ...options], text);
    assert.equal(explained(textOf(drawing)), explained(text, options), text);
  }
  const [named] = opened("0 V1 B\nV1 ｖ２ R");
  const longer = textOf(withEdge(named, named.edges[1].to, at(9, 9), "Blue"));
  assert.match(longer, /^V1 ｖ２ R$/m);
  assert.equal(thicket([], longer), "3/4 B\n");
});

test("every change to the list can be undone and redone", () => {
  const changes = new works.UndoHistory({ drawings: [BLANK], current: 0 });
  const steps = [
    [(work) => works.withOpened(work, [titled("a"), titled("b")]), "[a]b"],
    [(work) => works.withOpened(work, [titled("c")]), "ab[c]"],
    [(work) => works.withCurrentAt(work, 1), "a[c]b"],
    [works.withoutCurrent, "a[b]"],
    [works.withoutCurrent, "[a]"],
    [works.withoutCurrent, "[]"],
  ];
  const shown = ({ drawings, current } = changes.work) =>
    drawings.map(({ title }, index) => (index === current ? `[${title}]` : title)).join("");
  for (const [change, expected] of steps) {
    changes.make(change(changes.work));
    assert.equal(shown(), expected);
  }
  for (const [, expected] of [...steps].reverse()) {
    assert.equal(shown(), expected);
    changes.undo();
  }
  for (const [, expected] of steps) {
    changes.redo();
    assert.equal(shown(), expected);
  }
});

test("the limits of the editor are those of `thicket draw`", () => {
  const edge = { from: at(0, 0), to: at(0, 1), owner: "Blue" };
  for (const [sizes, fits] of [
    [Array(200).fill(1), true],
    [Array(201).fill(1), false],
    [[4001], false],
    [Array(5).fill(4000), true],
    [[1, ...Array(5).fill(4000)], false],
  ]) {
    const all = sizes.map((size) => ({ title: "", edges: Array(size).fill(edge) }));
    assert.equal(drawings.excessOf(all, limits) === undefined, fits);
    const open = () => opened(sizes.map((size) => `${size}*B`).join("\n"));
    if (fits) assert.equal(open().length, sizes.length);
    else assert.throws(open, /at most 200|up to 4000|up to 20000/);
  }
});

test("an end snaps to a vertex, the ground or the grid, and a whole figure is in view", () => {
  const drawing = drawn([at(0, 0), { x: 0.3, y: 2.2, name: "top" }, "Blue"]);
  const view = views.viewOf(drawing, 348, 320, limits.coordinate);
  const snap = (x, y) => views.snapped(view, drawing, views.pixelOf(view, at(x, y)));
  assert.deepEqual(
    [snap(0.6, 2), snap(3.2, -0.9), snap(-2.2, 0.8)],
    [drawing.edges[0].to, at(3, 0), at(-2, 1)],
  );
  for (const unit of [1e-6, 1, 1e8]) {
    const wide = drawn([at(-unit, 0), at(9 * unit, 3 * unit), "Red"]);
    const fitted = views.viewOf(wide, 348, 320, limits.coordinate);
    const [from, to] = drawings.verticesOf(wide.edges).map((end) => views.pixelOf(fitted, end));
    assert.ok(from.x > 0 && to.x < 348 && to.y > 0 && to.x - from.x > 40, `${unit}`);
  }
});

test("parallel edges, loops and overlapping edges are apart, and above the ground", () => {
  const [foot, other, low, high] = [at(0, 100), at(60, 100), at(0, 40), at(0, -20)];
  const edges = [
    ...[
      [foot, low],
      [low, high],
      [foot, high],
    ],
    ...[
      [foot, other],
      [other, foot],
    ],
    ...Array(3).fill([high, at(90, -20)]),
    ...Array(4).fill([at(200, 100), at(200, 100)]),
  ];
  const middles = curvesOf(edges, 100).map((curve) => pointAlong(curve, 0.5));
  assert.ok(Math.hypot(middles[2].x - low.x, middles[2].y - low.y) > 10);
  for (const [index, one] of middles.entries()) {
    assert.ok(one.y < 95);
    for (const other of middles.slice(0, index)) {
      assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > 15, `${index}`);
    }
  }
});

test("the verdict names the winner, the pieces and the best cuts", () => {
  const verdict = (text) => verdictOf(JSON.parse(thicket(["explain", "--json"], text)));
  assert.equal(
    verdict("BR + BR + R"),
    "Whoever starts loses. ●\u00a0Blue's best cuts: 1, 3. ■\u00a0Red's best cuts: 2, 4. " +
      "Pieces: 1/2, 1/2, -1.",
  );
  assert.equal(verdict("RR"), "Red wins, whoever starts. ■\u00a0Red's best cut: 2.");
  assert.match(verdict("6*B"), /^Blue wins.* cuts: 1, 2, 3, 4 and 2 more\. Pieces/);
});
