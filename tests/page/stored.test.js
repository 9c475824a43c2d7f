// Every form in which a release has stored or shared something must open, so each is pinned here.
// `version-5/` has the data of two pages that release 0.3.0 wrote.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  LESSON,
  boxes,
  click,
  copied,
  dialogText,
  fragment,
  middle,
  open,
  reload,
  showValues,
  status,
  titles,
  use,
  value,
  visible,
  visit,
  watchClipboard,
  won,
  writeDocument,
} from "./browser.js";
import { drag, giveFile, openEditor, saved, savedText } from "./editor.js";
import { thicket } from "./native.js";

const setStored = (page, entries) =>
  page.evaluate((entries) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
  }, entries);
const hashOf = (text) =>
  [...text].reduce((hash, next) => (hash * 131n + BigInt(next.charCodeAt(0))) % 2n ** 45n, 0n);
const sides = (page) => Promise.all(["#you", "#first"].map((id) => page.locator(id).inputValue()));
const oldPage = (name) =>
  `<!DOCTYPE html>${readFileSync(new URL(`version-5/${name}.txt`, import.meta.url))}`;

test("a link of version 3 opens its game, with nobody's progress", async (t) => {
  const page = await open(t, LESSON);
  await visit(page, "#level=7&you=red&first=blue&cuts=3&values=on&enlarge=on&won=1,2,3");
  assert.deepEqual([await sides(page), await won(page)], [["Red", "Blue"], "0 of 8 won"]);
  assert.deepEqual([await visible(page), await value(page)], [[1, 2, 4, 5, 6, 7, 8], undefined]);
});

test("progress of version 4 is read, and stays cleared once it is", async (t) => {
  const page = await open(t, "B\nR");
  await setStored(page, {
    "hackenbush-15182396678760":
      '{"won":[1],"showsValues":true,"isEnlarged":false,"lastFragment":"#level=2"}',
  });
  await visit(page, "");
  assert.deepEqual(
    [await fragment(page), await won(page), await value(page)],
    ["#level=2", "1 of 2 won", "-1"],
  );
  await use(page, "Clear progress…");
  await use(page, "Clear");
  await reload(page);
  assert.equal(await won(page), "0 of 2 won");

  writeDocument(LESSON, ["play", "--html"]);
  await setStored(page, { "hackenbush-21147327354786": '{"won":[3,6,7]}' });
  await visit(page, "");
  assert.equal(await won(page), "3 of 8 won");
});

test("links of version 5 open", async (t) => {
  const address =
    "#position=from%20to%20colour%0Aground%400%20total%20B%0Aground%400%20at%200%200%0Atotal%20at%201%202";
  const page = await openEditor(t, "");
  await visit(page, address);
  assert.equal(await value(page), "1");
  await visit(page, `${address}&level=1&you=both&cuts=1`);
  assert.match(await status(page), /^Blue cut edge 1/);
  await visit(page, address.split("%0Aground%400%20at")[0]);
  assert.match(await dialogText(page), /lost its end/);
});

test("drawings of version 5 open whole, with their edges apart", async (t) => {
  const stem = '{"from":{"x":0,"y":0},"to":{"x":1,"y":2},"owner":"Blue"}';
  const faintLoop = '{"from":{"x":4,"y":2},"to":{"x":4,"y":2},"owner":"Red"}';
  const drawings = `{"title":"","edges":[]},{"title":"Old","edges":[${faintLoop},${stem},${stem}]}`;
  const stored = `{"drawings":[${drawings}],"current":1,"showsValues":true}`;
  for (const [text, key] of [
    ["", "hackenbush-drawings-0"],
    ["R", "hackenbush-drawings-18144663093348"],
  ]) {
    const page = await openEditor(t, text);
    await setStored(page, { [key]: stored });
    await visit(page, "");
    assert.deepEqual([await titles(page), await value(page)], [["Position 1", "2. Old"], "2"]);
    const [[left], [right]] = [await middle(page, 1), await middle(page, 2)];
    const [loop] = await boxes(page.locator(".faint .line"));
    assert.ok(Math.abs(left - right) > 15 && loop.width > 20);
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), stored);
  }

  // A page for a class had the shared list beside its lesson.
  const page = await open(t, "B");
  await setStored(page, { "hackenbush-drawings-0": stored });
  await visit(page, "#draw=1");
  await use(page, "Drawings from the older page");
  assert.deepEqual(await titles(page), ["Position 1", "Position 2", "3. Old"]);
});

test("saved pages of version 5 open", async (t) => {
  const page = await openEditor(t, "");
  await giveFile(page, oldPage("editor-page"));
  assert.equal((await savedText(page)).match(/ via /g).length, 3);
  await giveFile(page, oldPage("class-page"));
  assert.deepEqual(await titles(page), ["1. One", "Position 2", "Position 3"]);
  assert.equal(thicket(["--exact-names"], await savedText(page)), "1 B\n0 2\n1/2 B\n");
  await use(page, "Play");
  assert.deepEqual(await sides(page), ["both", "Blue"]);
});

test("the forms of version 6 are written and read", async (t) => {
  const edge = '{"from":{"x":0,"y":0},"to":{"x":0,"y":4},"owner":"Blue","via":{"x":1,"y":2}}';
  const drawings = `"drawings":[{"title":"","edges":[${edge}]}]`;
  const address =
    "#figure=from%20to%20colour%0Aground%400%20v1%20B%20via%201%202%0Aground%400%20at%200%200" +
    "%0Av1%20at%200%204&draw=1&end";
  const page = await openEditor(t, "");
  const key = `hackenbush-lesson-${hashOf(`${new URL(page.url()).pathname},draw,,,`)}`;
  const entries = {
    [key]: `{"lesson":{${drawings}},"setAside":[]}`,
    [`${key}-settings`]: '{"fragment":"#level=1","showsValues":true}',
    "hackenbush-won-30405556518489": "true",
  };
  await drag(page, [0, 0], [1, 2], [0, 4]);
  await watchClipboard(page);
  await use(page, "Copy link");
  assert.equal(await copied(page), address);
  await use(page, "Play");
  await showValues(page);
  await click(page, 1);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await use(page, "Draw");
  const data = `${await saved(page, "Save as a page")}`.match(/json">(.*?)<\/script>/)[1];
  const [, savedWhen] = data.match(/"view":"play","source":"(saved \d+) \d+"/);
  const inheritance = `hackenbush-saved-${hashOf(new URL(page.url()).pathname + savedWhen)}`;
  assert.deepEqual(stored, { ...entries, [inheritance]: `"${key}"` });
  assert.ok(data.includes(drawings));

  await setStored(page, entries);
  await visit(page, "");
  assert.deepEqual([await won(page), await value(page)], ["1 of 1 won", "1"]);
  await setStored(page, {});
  await visit(page, address);
  assert.equal(await value(page), "1");
  await giveFile(
    page,
    `<html><script id="data" type="application/json">{"view":"play",${drawings}}</script>`,
  );
  assert.match(await savedText(page), /via 1 2/);
});
