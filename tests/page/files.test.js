// What comes into the editor and goes out of it: files, pastes, links, storage and paper.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import {
  CHROMIUM_ONLY,
  LESSON,
  PHONE,
  click,
  fillStorage,
  fragment,
  numbers,
  press,
  settle,
  status,
  visible,
  visit,
} from "./browser.js";
import { drag, openEditor, saved, titles, use, useMenu, value } from "./editor.js";
import { thicket } from "./native.js";

const link = (text) => `#position=${encodeURIComponent(text)}`;
const shows = (page, text) => page.locator("#value").getByText(text, { exact: true }).waitFor();

async function message(page) {
  await page.locator("dialog[open] pre").waitFor();
  return page.locator("dialog pre").textContent();
}

const chooseFile = (page, buffer) =>
  page.locator("#file").evaluate((input, bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))], "a"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  }, buffer.toString("base64"));

test("a paste or a file is added, and bad text is refused with its line", async (t) => {
  const page = await openEditor(t, "BR", PHONE);
  await useMenu(page, "Paste text");
  await page.locator("dialog textarea").fill("0 a blue\na b green");
  await use(page, "Add");
  assert.match(await message(page), /^Line 2: a b green\n\n`green` is a green edge\.\n\n\w.*\.$/);
  assert.deepEqual([await titles(page), await value(page)], [["1. Untitled"], "1/2"]);
  await page.locator("dialog textarea").fill("0 a blue\na b blue");
  await use(page, "Add");
  await shows(page, "2");

  await chooseFile(page, Buffer.from("\ufefffrom;to;colour\r\n0;é;red\r\n", "utf16le"));
  await shows(page, "-1");
  await chooseFile(page, Buffer.from("B\n".repeat(500_001)));
  assert.match(await message(page), /1000002 bytes.*up to 1000000/);
  assert.equal((await titles(page)).length, 3);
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
    assert.match(await message(page), advice);
    assert.doesNotMatch(await message(page), /--|stdin|thicket|hackenbush|error:/);
  }
});

test("saved text keeps the author's places, and says if it leaves faint edges out", async (t) => {
  const page = await openEditor(t, LESSON);
  await drag(page, [3, 3], [4, 4]);
  const text = (await saved(page, "Save as text")).toString();
  assert.match(await status(page), /leaves out 1 faint edge,.* Worth 1\./);
  assert.equal(thicket(["--json"], text), thicket(["--json"], LESSON));
  for (const line of LESSON.match(/^(?!keel).* at .*$/gm)) assert.ok(text.includes(line), line);
});

test("figures and printed pages are those of the terminal", async (t) => {
  const page = await openEditor(t, "title: A fork\nB(R,BR)");
  const text = await saved(page, "Save as text");
  const svg = thicket(["explain", "--svg", "--bare"], text);
  assert.equal((await saved(page, "SVG")).toString(), svg);
  assert.equal((await saved(page, "TikZ")).toString(), thicket(["explain", "--tikz"], text));
  const png = await saved(page, "PNG");
  assert.deepEqual(
    [`${png.subarray(1, 4)}`, png.readUInt32BE(16)],
    ["PNG", 3 * svg.match(/width="(\d+)/)[1]],
  );
  await page.evaluate(
    () => (window.print = () => (window.printed = document.querySelector(".sheet").textContent)),
  );
  for (const [name, hasAnswers] of [
    ["Print worksheet", false],
    ["Print key", true],
  ]) {
    await useMenu(page, name);
    const printed = await page.evaluate(() => window.printed);
    assert.deepEqual(
      [printed.includes("A fork"), printed.includes("Blue wins")],
      [true, hasAnswers],
    );
  }
  assert.deepEqual(await numbers(page.locator("[data-edge]")), [1, 2, 3, 4]);
});

test("a saved page plays, and can itself be used to draw and save", async (t) => {
  const page = await openEditor(t, "title: </script>é\nB\n0");
  for (const generation of [1, 2]) {
    writeFileSync(
      fileURLToPath(page.url().split("#")[0]),
      await saved(page, "Save a page for a class"),
    );
    await page.evaluate(() => localStorage.clear());
    await visit(page, "");
    assert.equal(await page.getByRole("heading").textContent(), "</script>é", `${generation}`);
    assert.equal((await titles(page)).length, 1);
    await click(page, 1);
    assert.match(await status(page), /You win/);
    await press(page, "Edit a copy");
    await shows(page, "1");
  }
});

test("a reload keeps all the work, and someone's link is added to it", async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [0, 2]);
  await drag(page, [3, 3], [4, 4]);
  await page.reload();
  assert.deepEqual([await value(page), await visible(page)], ["1", [1, 2]]);
  for (let count = 0; count < 2; count++) {
    await visit(page, "#position=title:%20Sent%0ABR+R");
    await shows(page, "-1/2");
    assert.deepEqual(await titles(page), ["1. Untitled", "2. Sent"]);
  }
  for (const [fragment, cause] of [
    ["#position=%E0%A4", /The link is damaged/],
    [link("0 a green"), /green/],
    [`${link("4001*B")}&level=1`, /4001 edges/],
    [link("B".repeat(1_000_001)), /up to 1000000/],
  ]) {
    await visit(page, fragment);
    assert.match(await message(page), cause);
    assert.equal((await titles(page)).length, 2);
  }
});

test("two tabs do not overwrite each other's work", CHROMIUM_ONLY, async (t) => {
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [0, 2]);
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0] + link("title: Sent\nRR"));
  await shows(other, "-2");
  await page.getByRole("option", { name: "Sent" }).waitFor({ state: "attached" });
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await drag(page, [0, 2], [0, 4]);
  await other.close();
  await visit(page, "");
  assert.deepEqual([await titles(page), await value(page)], [["1. Untitled", "2. Sent"], "2"]);
});

test("the address and the storage of format version 5 are written and read", async (t) => {
  const address =
    "#position=from%20to%20colour%0Aground%400%20v1%20B%0Aground%400%20at%200%200%0Av1%20at%201%202";
  const edge = '{"from":{"x":0,"y":0},"to":{"x":1,"y":2},"owner":"Blue"}';
  const stored = `{"drawings":[{"title":"","edges":[${edge}]}],"current":0,"showsValues":true}`;
  const page = await openEditor(t, "");
  await drag(page, [0, 0], [1, 2]);
  assert.equal(await fragment(page), address);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "hackenbush-drawings-0": stored,
  });

  await page.evaluate(() => localStorage.clear());
  await visit(page, address);
  await shows(page, "1");
  await visit(page, `${address}&level=1&you=both&cuts=1`);
  await page.getByText("Blue cut edge 1").waitFor();

  const made = await openEditor(t, "R");
  await made.evaluate(
    (stored) => localStorage.setItem("hackenbush-drawings-18144663093348", stored),
    stored,
  );
  await visit(made, "");
  assert.equal(await value(made), "1");
});

test("with full storage the editor says to save, and the address holds the figure", async (t) => {
  const page = await openEditor(t, "");
  await fillStorage(page);
  await drag(page, [0, 0], [0, 2]);
  assert.match(await status(page), /cannot keep your work.*Worth 1/);
  await page.reload();
  await shows(page, "1");
});

test("titles and names from a link stay text", async (t) => {
  const name = "<img/src=x/onerror=alert(1)>";
  const page = await openEditor(t, "");
  await visit(page, link(`title: ${name}</option>\n0 ${name} B`));
  await shows(page, "1");
  assert.deepEqual(await titles(page), [`1. ${name}</option>`]);
  await page.evaluate(() => (window.print = () => {}));
  await useMenu(page, "Print key");
  await use(page, "Why?");
  await visit(page, link(`0 ${name} ${name}`));
  assert.ok((await message(page)).includes(name));
  await visit(page, `${link(`title: ${name}\n0 ${name} B`)}&level=1`);
  await page.getByRole("heading", { name }).waitFor();
  await settle(page);
  assert.equal(await page.locator("img").count(), 0);
});
