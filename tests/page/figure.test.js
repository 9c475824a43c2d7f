// Drawings, their text, links and the view, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as views from "../../src/page/script/board/view.js";
import { distanceTo, pointAlong } from "../../src/page/script/figure/arcs.js";
import * as drawings from "../../src/page/script/figure/drawing.js";
import * as edits from "../../src/page/script/figure/edits.js";
import { shortValue } from "../../src/page/script/figure/fractions.js";
import { textOf, textOfAll } from "../../src/page/script/figure/text.js";
import { checkedLesson } from "../../src/page/script/lesson/checking.js";
import { fragmentOf, readFragment } from "../../src/page/script/lesson/links.js";
import * as works from "../../src/page/script/lesson/work.js";
import { thicket } from "./native.js";
import { random } from "./oracle.js";

const { BLANK } = drawings;
const PIXEL = 1 / 32;
const SIZE = { width: 348, height: 320, above: 30, below: 44, beside: 30 };
const at = (x, y) => ({ x, y });
const withEdge = (drawing, from, to, owner, via) =>
  edits.withEdge(drawing, { from, to, owner, via }, PIXEL);
const drawn = (...edges) => edges.reduce((drawing, edge) => withEdge(drawing, ...edge), BLANK);
const dataOf = (text, ...options) =>
  JSON.parse(thicket(["draw", "-", ...options], text).match(/json">(.*?)<\/script>/)[1]);
const opened = (text, ...options) => checkedLesson(dataOf(text, ...options)).drawings;
const { limits } = dataOf("B");
const titled = (title) => drawings.withTitle(BLANK, title);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("an edge that does not reach the ground is kept, and counts once it is joined", () => {
  const loose = drawn([at(0, 1), at(0, 2), "Red"], [at(3, 0), at(3, 1), "Blue"]);
  assert.equal(thicket([], textOf(loose)), "1 B\n");
  assert.equal(drawings.faintCount(loose), 1);
  for (const [vertex, target, expected] of [
    [at(3, 1), at(0, 1), "1/2 B\n"],
    [at(0, 2), at(1, 0), "0 2\n"],
    [at(3, 1), at(0, 1.5), "1/4 B\n"],
  ]) {
    assert.equal(
      thicket([], textOf(edits.withVertexMoved(loose, vertex, target, PIXEL))),
      expected,
    );
  }
});

test("the text of a drawing is read back with the same title, places and curves", () => {
  const below = random(44);
  const place = () => at([-1.5, 0, 0.1, 2, 3, 7][below(6)], [0, 0.5, 1, 3, 4.25][below(5)]);
  const titles = ["", "# 1, 2: from to colour", ' "a"\u2028b\ud800 ', "0 a B"];
  const all = Array.from({ length: 150 }, (_, index) => {
    const edge = () => [
      place(),
      place(),
      ["Blue", "Red"][below(2)],
      below(3) ? undefined : place(),
    ];
    return drawings.withTitle(drawn(...Array.from({ length: index % 12 }, edge)), titles[below(4)]);
  });
  const facts = (drawing) => [
    drawing.title,
    drawings.countedEdges(drawing).map((edge) => {
      const points = [edge.from, pointAlong(edge, 0.5), edge.to];
      return `${edge.owner} ${points.map(({ x, y }) => `${x.toFixed(9)} ${y.toFixed(9)}`)}`;
    }),
  ];
  opened(textOfAll(all)).forEach((again, index) => {
    assert.deepEqual(facts(again), facts(all[index]), textOf(all[index]));
  });
});

test("an opened position keeps its value and its names, however its edges are written", () => {
  for (const [text, ...options] of [
    ["b a R\na 0 B\nV1 b B\nｖ２ a R"],
    ["b a R\n0 0 B\na 0 B\nb b B\n0 b R\nb a B\na at 5 7"],
    ["0 'left foot' B\n'left foot' at R"],
    ["0 NA B\nNA a R\na A B", "--exact-names"],
    ["0 B B\nB R R\nR at B\nat from R"],
    ["0 via B via 1 1\nvia at 0 2\n0 at 0 0"],
    ["0 a B\na at 1e9 1e-7"],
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
    [(work) => works.withBroughtIn(work, [titled("a"), titled("b")]), "[a]b"],
    [(work) => works.withBroughtIn(work, [titled("c")]), "ab[c]"],
    [(work) => works.withMoved(work, 2, 1), "a[c]b"],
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
    [Array(6).fill(4000), true],
  ]) {
    const all = sizes.map((size) => ({ title: "", edges: Array(size).fill(edge) }));
    assert.equal(works.excessOf(all, limits) === undefined, fits);
    const open = () => opened(sizes.map((size) => `${size}*B`).join("\n"));
    if (fits) assert.equal(open().length, sizes.length);
    else assert.throws(open, /at most 200|up to 4000/);
  }
});

test("the page holds a place exactly if the engine reads it", () => {
  for (const [far, fits] of [
    [1e9, true],
    [1e9 + 1, false],
  ]) {
    for (const shape of [
      { from: at(-far, 0), to: at(0, 1) },
      { from: at(0, 0), to: at(0, far) },
      { from: at(0, 0), to: at(0, 1), via: at(far, 1) },
    ]) {
      const drawing = { title: "", edges: [{ ...shape, owner: "Blue" }] };
      assert.equal(works.excessOf([drawing], limits) === undefined, fits);
      const read = () => thicket([], textOf(drawing));
      if (fits) assert.equal(read(), "1 B\n");
      else assert.throws(read, /must be a number from/);
    }
  }
});

test("an end snaps to a vertex, an edge, the ground or the grid, and a figure is in view", () => {
  const { edges } = drawn([at(0, 0), { x: 0.3, y: 4.2, name: "top" }, "Blue"]);
  const view = views.wholeView([], SIZE);
  const snap = (x, y) => views.snapped(view, edges, views.pixelOf(view, at(x, y)));
  assert.deepEqual(
    [snap(0.6, 4), snap(3.2, -0.9), snap(-2.2, 0.8)],
    [edges[0].to, at(3, 0), at(-2, 1)],
  );
  for (const x of [0.3, -0.1]) assert.ok(distanceTo(edges[0], snap(x, 2.2)) < PIXEL);
  const below = random(55);
  for (let count = 0; count < 200; count++) {
    const zoomed = { ...view, scale: 10 + below(60) };
    const pixel = at(below(300), below(200));
    const to = views.snapped(zoomed, [], pixel);
    assert.equal(views.snapped(zoomed, [{ from: at(99, 0), to }], pixel), to);
  }
  for (const unit of [1e-6, 1, 1e8]) {
    const wide = [{ from: at(-unit, 0), to: at(9 * unit, 3 * unit) }];
    const { from, to } = views.inPixels(views.wholeView(wide, SIZE), wide[0]);
    assert.ok(from.x > 0 && to.x < 348 && to.y > 0 && to.x - from.x > 40, `${unit}`);
  }
});

test("parallel edges, loops and overlapping edges are apart, and above the ground", () => {
  const [foot, other, low, high] = [at(0, 0), at(2, 0), at(0, 2), at(0, 4)];
  const ends = [
    [foot, low],
    [low, high],
    [foot, high],
    [foot, other],
    [other, foot],
    ...Array(3).fill([high, at(3, 4)]),
    ...Array(4).fill([at(8, 0), at(8, 0)]),
  ];
  const byHand = drawn(...ends.map((pair) => [...pair, "Blue"]));
  for (const { edges } of [byHand, ...opened("0 a B\n0 a R\na a B\na a R\n0 0 B\n0 0 R")]) {
    for (const [index, edge] of edges.entries()) {
      assert.ok([0.1, 0.5, 0.9].every((share) => pointAlong(edge, share).y > 0));
      for (const other of edges.slice(0, index)) {
        assert.ok(apart(pointAlong(edge, 0.5), pointAlong(other, 0.5)) > 0.4, `${index}`);
      }
    }
  }
  assert.ok(distanceTo(byHand.edges[2], low) > 0.4);
});

test("a long value is rounded, and keeps its sign however small it is", () => {
  const huge = 2n ** 1999n;
  assert.deepEqual(
    ["-3/8", `${huge / 3n}/${huge}`, `-1/${huge}`, `1/${huge}`, "-1398101/8388608"].map(shortValue),
    ["−3/8", "≈0.3333", "just below 0", "just above 0", "≈−0.1667"],
  );
});

test("a link that has lost any of its end is refused", () => {
  const text = "title: (a*b) &end &level=2\nBR + R";
  for (const view of ["play", "draw"]) {
    const address = { text, view, index: 0, you: undefined, first: undefined, cuts: [] };
    const fragment = fragmentOf(address);
    assert.deepEqual(readFragment(fragment), address);
    assert.doesNotMatch(fragment, /[()*]/);
    for (let length = 2; length < fragment.length; length++) {
      assert.throws(() => readFragment(fragment.slice(0, length)), /lost its end/);
    }
  }
});
