// What comes into the editor and goes out of it: files, pastes, links, storage and paper.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  LESSON,
  PHONE,
  dialogText,
  link,
  notice,
  texts,
  title,
  titles,
  use,
  value,
  visit,
} from "./browser.js";
import { drag, giveFile, openEditor, paste, saved, savedText } from "./editor.js";
import { thicket } from "./native.js";

test("a paste is added, and bad text is refused with its line", async (t) => {
  const page = await openEditor(t, "BR", PHONE);
  await paste(page, "0 a blue\na b green");
  assert.match(
    await dialogText(page),
    /^Line 2: a b green\n\n`green` is a green edge\.\n\n\w.*\.$/,
  );
  assert.deepEqual([await titles(page), await value(page)], [["Position 1"], "1/2"]);
  await page.locator("#dialog-field").fill("0 a blue\na b blue");
  await use(page, "Add");
  assert.deepEqual([await titles(page), await value(page)], [["Position 1", "Position 2"], "2"]);
});

test("a file takes the lesson's place, unless it is refused", async (t) => {
  const page = await openEditor(t, "BR\nB");
  await giveFile(page, Buffer.from("\ufefffrom;to;colour\r\n0;é;red\r\n", "utf16le"));
  assert.deepEqual([await titles(page), await value(page)], [["Position 1"], "-1"]);
  const lesson = thicket(["play", "--html"], LESSON);
  for (const [content, cause] of [
    ["B\n".repeat(500_001), /1000002 bytes.*up to 1000000/],
    [thicket(["explain", "--html"], "B"), /holds no lesson/],
    [lesson.replace('"owner":"Blue"', '"owner":"Green"'), /damaged/],
    [lesson.replace('"y":0.0', '"y":"0"'), /damaged/],
  ]) {
    await giveFile(page, content);
    assert.match(await dialogText(page), cause);
    await use(page, "Close");
  }
  assert.equal(await value(page), "-1");
  // This is how Windows PowerShell writes it.
  await giveFile(page, Buffer.from(`\ufeff${lesson}`, "utf16le"), "drop");
  assert.equal((await titles(page)).length, 8);
});

test("a refusal advises only what can be done in the page", async (t) => {
  const page = await openEditor(t, "");
  for (const [text, advice] of [
    ["x y blue", /^Line 1: x y blue\n.*no ground.*Rename the vertex/s],
    ["0.0 y blue", /to make it the ground, rename it/],
    ["ground a blue\na 0 red", /^Line 2.*Rename `0`/s],
    ["0 a blue\nA b red", /^Line 2.*same spelling each time, or else choose another name/s],
    ["3", /An edge list has no counts/],
    ["B:{a}", /A cycle needs an edge list/],
    ["B\n".repeat(201), /^A page holds at most 200 positions; open fewer\.$/],
    ["B\n4001*B", /^Position 2\.\n\nThis position has 4001 edges/],
  ]) {
    await visit(page, link(text));
    assert.match(await dialogText(page), advice);
    assert.doesNotMatch(await dialogText(page), /--|stdin|thicket|hackenbush|error:/);
  }
});

test("saved text keeps the author's places, and says if it leaves faint edges out", async (t) => {
  const page = await openEditor(t, LESSON);
  await drag(page, [3, 3], [5, 5]);
  const text = (await saved(page, "Save as text")).toString();
  assert.match(await notice(page), /leaves out 1 faint edge/);
  assert.equal(thicket(["--json"], text), thicket(["--json"], LESSON));
  for (const line of LESSON.match(/^(?!keel).* at .*$| via .*$/gm))
    assert.ok(text.includes(line), line);
});

test("figures are those of the terminal", async (t) => {
  const page = await openEditor(t, "title: A fork\nB(R,BR)");
  const text = await saved(page, "Save as text");
  const svg = thicket(["explain", "--svg", "--bare"], text);
  assert.equal((await saved(page, "Download as SVG")).toString(), svg);
  assert.equal(
    (await saved(page, "Download as TikZ")).toString(),
    thicket(["explain", "--tikz"], text),
  );
  const png = await saved(page, "Download as PNG");
  assert.deepEqual(
    [`${png.subarray(1, 4)}`, png.readUInt32BE(16)],
    ["PNG", 3 * svg.match(/width="(\d+)/)[1]],
  );
});

test("Add gives random exercises of the number, kind and size that are asked for", async (t) => {
  const page = await openEditor(t, "", PHONE);
  await page.evaluate(() => (Math.random = () => 0.25));
  await use(page, "Random exercises…");
  await page.getByLabel("Kind").selectOption("Find the value");
  await page.getByLabel("Shape").selectOption("Figures with cycles");
  await page.getByLabel("Edges in each").press("ArrowUp");
  await use(page, "Add");
  const options = ["--positions=12", "--edges=9", "--values", "--cycles", "--seed=250000000"];
  assert.equal(new Set(await titles(page)).size, 12);
  assert.equal(thicket([], await savedText(page)), thicket([], thicket(["gen", ...options])));
});

test("titles and names from a link stay text", async (t) => {
  const name = "<img/src=x/onerror=alert(1)>";
  const page = await openEditor(t, "");
  await visit(page, link(`title: ${name}</option>\n0 ${name} B`));
  assert.deepEqual(await texts(page, "#guests span"), [`${name}</option>`]);
  await page.evaluate(() => (window.print = () => {}));
  await use(page, "Print the key");
  await use(page, "Why?");
  await visit(page, link(`0 ${name} ${name}`));
  assert.ok((await dialogText(page)).includes(name));
  await visit(page, `${link(`title: ${name}\n0 ${name} B`)}&level=1`);
  assert.equal(await title(page), name);
  assert.equal(await page.locator("img").count(), 0);
});
