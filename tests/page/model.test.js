// A seeded mixture of all that can be done in the page, against a simple model of the lesson.
//
// Every figure here is a row of single edges, so the model knows it by its colours, as in `BRB`.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  choose,
  edge,
  follow,
  fragment,
  goThroughHistory,
  link,
  reload,
  status,
  titles,
  use,
  value,
  wait,
} from "./browser.js";
import { giveFile, openEditor, paste, saved, savedText } from "./editor.js";
import { random } from "./oracle.js";

/** What the page should hold. `guest` is the figure of the present entry in the history, if any. */
class Model {
  lesson = ["B", "RR", "BRB"];
  current = 0;
  won = new Set();
  entries = [{}];
  at = 0;

  get guest() {
    return this.entries[this.at].guest;
  }

  get figure() {
    return this.guest ?? this.lesson[this.current];
  }

  set figure(colours) {
    if (this.guest) this.entries[this.at].guest = colours;
    else this.lesson[this.current] = colours;
  }

  push(entry) {
    this.entries.splice(++this.at, Infinity, entry);
  }

  goTo(index) {
    if (this.guest) this.push({});
    this.current = this.entries[this.at].index = index;
  }
}

const sum = (colours) => [...colours].join(" + ");
const worth = (colours) => [...colours].reduce((all, one) => all + (one === "B" ? 1 : -1), 0);

const coloursOnBoard = (page) =>
  page
    .locator("[data-edge]")
    .evaluateAll((found) => found.map((one) => one.getAttribute("aria-label")[0]).join(""));

/** Each does one thing to both, in the view for drawing. */
const STEPS = {
  async edit(page, model, below) {
    const at = below(model.figure.length);
    await edge(page, at + 1).dispatchEvent("click");
    const colours = [...model.figure];
    model.figure = colours.with(at, colours[at] === "B" ? "R" : "B").join("");
  },
  async choose(page, model, below) {
    model.goTo(below(model.lesson.length));
    await choose(page, model.current);
  },
  async add(page, model, below, colours) {
    await paste(page, sum(colours));
    model.goTo(model.lesson.push(colours) - 1);
  },
  async remove(page, model) {
    if (model.guest || model.lesson.length === 1) return;
    await use(page, "Remove");
    model.lesson.splice(model.current, 1);
    model.goTo(Math.min(model.current, model.lesson.length - 1));
  },
  async link(page, model, below, colours) {
    // The title makes each address different.
    await follow(page, link(`title: ${below(1e9)}\n${sum(colours)}`));
    model.push({ guest: colours });
  },
  async adopt(page, model) {
    if (!model.guest) return;
    await use(page, "Add to the lesson");
    model.goTo(model.lesson.push(model.guest) - 1);
  },
  async back(page, model, below) {
    const step = model.at === model.entries.length - 1 || below(3) > 0 ? -1 : 1;
    if (model.at + step < 0) return;
    await goThroughHistory(page, step);
    model.at += step;
    if (model.guest) return;
    model.goTo(Math.min(model.entries[model.at].index ?? 0, model.lesson.length - 1));
  },
  async win(page, model) {
    await use(page, "Play");
    for (await wait(page); await page.locator("#hint").isEnabled(); await wait(page)) {
      await page.locator('[data-edge][tabindex="0"]').first().dispatchEvent("click");
    }
    assert.match(await status(page), /You win!/);
    assert.doesNotMatch(await fragment(page), /cuts/);
    model.won.add(model.figure);
    const count = model.lesson.filter((colours) => model.won.has(colours)).length;
    assert.equal(await page.locator("#positions i:visible").count(), count);
    await use(page, "Draw");
  },
  reload,
  async otherTab(page, model, below, colours) {
    const other = await page.context().newPage();
    await other.goto(`${page.url().split("#")[0]}#draw=1`);
    await paste(other, sum(colours));
    await other.close();
    model.lesson.push(colours);
    await page
      .locator("#positions li")
      .nth(model.lesson.length - 1)
      .waitFor();
  },
  async save(page, model) {
    const copy = await saved(page, "Save as a page");
    await use(page, "New lesson");
    await giveFile(page, copy);
    model.goTo(0);
  },
};

test(
  "edits, games, links, reloads, Back, tabs and saving lose nothing",
  CHROMIUM_ONLY,
  async (t) => {
    const model = new Model();
    const page = await openEditor(t, model.lesson.map(sum).join("\n"));
    const below = random(54);
    const names = Object.keys(STEPS);
    const done = [];
    for (let count = 0; count < 90; count++) {
      const colours = Array.from({ length: 1 + below(3) }, () => "BR"[below(2)]).join("");
      done.push(names[below(names.length)]);
      await STEPS[done.at(-1)](page, model, below, colours);
      assert.deepEqual(
        [await value(page), await coloursOnBoard(page), (await titles(page)).length],
        [`${worth(model.figure)}`, model.figure, model.lesson.length],
        `${done}`,
      );
    }
    assert.equal(new Set(done).size, names.length);
    const positions = (await savedText(page)).split("\n\n");
    const colours = positions.map((text) =>
      text
        .match(/ [BR]$/gm)
        .join("")
        .replaceAll(" ", ""),
    );
    assert.deepEqual(colours, model.lesson);
  },
);
