// The page holds one lesson and never loses it: saving, opening, guests, tabs and frames.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  choose,
  click,
  copied,
  dialogText,
  fillStorage,
  focused,
  follow,
  fragment,
  goThroughHistory,
  link,
  marked,
  notice,
  open,
  openFile,
  reload,
  settle,
  showValues,
  status,
  textOf,
  texts,
  title,
  titles,
  use,
  value,
  visible,
  visit,
  wait,
  watchClipboard,
  withField,
  won,
  writeBeside,
} from "./browser.js";
import { drag, giveFile, openEditor, paste, saved } from "./editor.js";
import { thicket } from "./native.js";

const SHEET = "title: a\nB\ntitle: b\nBB\ntitle: c\nBR\ntitle: d\nR\ntitle: e\nRB";
const where = (page) => textOf(page, "#where");

const savedByBrowser = (page) =>
  page.evaluate(() => `<!DOCTYPE html>${document.documentElement.outerHTML}`);

/** Every edge of every position, as it is on the board. */
async function pictures(page) {
  const all = [];
  for (const index of (await titles(page)).keys()) {
    await choose(page, index);
    const edges = page.locator("[data-edge]");
    all.push(await edges.evaluateAll((found) => found.map((one) => one.outerHTML)));
  }
  return [await titles(page), all];
}

test("a class page is edited and saved whole, and opens elsewhere as it was", async (t) => {
  const page = await open(t, SHEET);
  for (const [level, top] of [1, 2].entries()) {
    await choose(page, level);
    await wait(page);
    await click(page, top);
  }
  await use(page, "Draw");
  assert.equal(await where(page), "As saved in the file you opened");
  await click(page, 2);
  await use(page, "Empty position");
  await use(page, "Empty position");
  await withField(page, "#name", (field) => field.fill("</script>é"));
  await use(page, "Red");
  await drag(page, [0, 0], [2, 2], [0, 4]);
  await drag(page, [3, 3], [5, 5]);
  assert.equal(await where(page), "Kept in this browser only; not yet saved");
  const byBrowser = await savedByBrowser(page);
  const byPage = await saved(page, "Save as a page");
  assert.equal(await where(page), "Saved, if you kept the download");
  const expected = await pictures(page);
  assert.deepEqual(expected[0].slice(5), ["Position 6", "7. </script>é"]);
  await use(page, "Play");
  assert.equal(await won(page), "1 of 6 won");

  for (const copy of [byPage, byBrowser]) {
    const other = await openFile(t, writeBeside("copy.html", copy));
    assert.match(await status(other), /^Your turn/);
    await use(other, "Draw");
    assert.deepEqual(await pictures(other), expected);
    await use(other, "New lesson");
    await giveFile(other, copy);
    assert.deepEqual(await pictures(other), expected);
  }
});

test("what is drawn after saving is kept, even if the page was saved over its own file", async (t) => {
  for (const save of [(page) => saved(page, "Save as a page"), savedByBrowser]) {
    const page = await openEditor(t, "");
    await drag(page, [0, 0], [0, 2]);
    const copy = await save(page);
    await drag(page, [0, 2], [0, 4]);
    writeBeside("game.html", copy);
    await reload(page);
    assert.deepEqual(
      [await value(page), await where(page)],
      ["2", "Kept in this browser only; not yet saved"],
    );
    await use(page, "Restore this file's lesson");
    assert.deepEqual(
      [await value(page), await where(page)],
      ["1", "As saved in the file you opened"],
    );
    // Another file is another document, though it started out the same.
    await page.goto(`file://${writeBeside("other.html", thicket(["draw"]))}`);
    assert.equal(await where(page), "Nothing to save yet");
  }
});

test("a new or restored lesson can be undone, and unsaved work outlasts a reload", async (t) => {
  const page = await openEditor(t, SHEET);
  await use(page, "Remove");
  for (const [name, count] of [
    ["Restore this file's lesson", 5],
    ["New lesson", 1],
  ]) {
    await use(page, name);
    assert.equal((await titles(page)).length, count);
    await use(page, "Undo");
    assert.equal((await titles(page)).length, 4);
  }
  // The download may have been cancelled, and a file that is only looked at needs no keeping.
  await saved(page, "Save as a page");
  for (const text of ["R", "RR"]) await giveFile(page, text);
  await click(page, 2);
  await use(page, "New lesson");
  await reload(page);
  await use(page, "Bring back an earlier lesson");
  assert.equal(await value(page), "-1/2");
  await use(page, "Bring back an earlier lesson");
  assert.deepEqual(await titles(page), ["1. b", "2. c", "3. d", "4. e"]);
});

test("a guest can be drawn on and played, and joins the lesson only when it is added", async (t) => {
  const page = await openEditor(t, "BR");
  await follow(page, "#position=title:%20Sent%0ABR+R");
  await drag(page, [-4, 3], [-4, 5]);
  await click(page, 3);
  await reload(page);
  assert.deepEqual([await value(page), await visible(page)], ["3/2", [1, 2, 3, 4]]);
  await use(page, "Play");
  assert.deepEqual([await title(page), await titles(page)], ["Sent", ["Position 1"]]);
  await use(page, "Add to the lesson");
  assert.deepEqual(
    [await fragment(page), await titles(page)],
    ["#level=2", ["Position 1", "2. Sent"]],
  );
});

test("New puzzle and Back are not lost to the computer's reply", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "BB + RR + B");
  const puzzles = [];
  for (const random of [0.25, 0.75]) {
    await page.evaluate((random) => (Math.random = () => random), random);
    await use(page, "Hint");
    await click(page, (await marked(page))[0]);
    await page.locator("#puzzle").focus();
    // The reply is made while the puzzle is still being found.
    await page.evaluate(() => document.getElementById("puzzle").click());
    await page.clock.runFor(1000);
    await settle(page);
    assert.deepEqual([await title(page), (await visible(page)).length], ["A random puzzle", 8]);
    assert.equal(await focused(page), "puzzle");
    puzzles.push((await fragment(page)).split("&")[0]);
  }
  assert.notEqual(...puzzles);
  await use(page, "Hint");
  await click(page, (await marked(page))[0]);
  await goThroughHistory(page, -1);
  await wait(page);
  assert.ok((await fragment(page)).startsWith(`${puzzles[0]}&`));
  assert.notEqual(await focused(page), "");
  await goThroughHistory(page, -1);
  assert.equal(await title(page), "Position 1");
});

test("from disk a link has no path, can be pasted, and is refused if cut short", async (t) => {
  const page = await open(t, LESSON);
  await visit(page, "#level=7&you=both&first=red&cuts=2");
  await watchClipboard(page);
  await use(page, "Copy link");
  const copy = await copied(page);
  assert.match(copy, /^#figure=[^&]*&level=1&end$/);
  assert.match(await notice(page), /only the part from # on/);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await use(page, "Copy link");
  assert.equal(await page.locator("#dialog-field").inputValue(), copy);
  await use(page, "Close");
  await showValues(page);
  await visit(page, copy);
  assert.deepEqual([await fragment(page), (await visible(page)).length], ["#level=7", 8]);
  assert.equal(await value(page), undefined);

  const other = await openEditor(t, "R");
  await paste(other, copy.slice(0, -12));
  assert.match(await dialogText(other), /lost its end/);
  await use(other, "Close");
  await paste(other, copy);
  assert.deepEqual([await title(other), await titles(other)], ["The gate", ["Position 1"]]);
  for (const [fragment, cause] of [
    [copy.slice(0, -1), /lost its end/],
    ["#position=%E0%A4", /link is damaged/],
    [link("0 a green"), /green/],
    [`${link("4001*B")}&level=1`, /4001 edges/],
    [link("B".repeat(1_000_001)), /up to 1000000/],
  ]) {
    await visit(other, fragment);
    assert.match(await dialogText(other), cause);
    assert.deepEqual(await texts(other, ".item span"), ["Position 1"]);
  }
});

test(
  "work that cannot be stored is not lost in silence, or to another tab",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await openEditor(t, "");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fillStorage(page);
    await drag(page, [0, 0], [0, 2]);
    assert.match(await page.getByRole("alert").innerText(), /^This browser cannot keep your work/);
    await paste(other, "RRR");
    await page.getByText("Another tab has changed this lesson too").waitFor();
    assert.deepEqual([await value(page), await value(other)], ["1", "-3"]);
    await reload(page);
    assert.deepEqual([page.surprises.pop(), await value(page)], ["beforeunload", "-3"]);

    await fillStorage(page);
    await click(page, 1);
    await saved(page, "Save it now");
    assert.ok(await page.getByRole("alert").isHidden());
    await reload(page);
  },
);

test(
  "in a frame that blocks them, saving and printing are not claimed",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await openEditor(t, "BR");
    const html = thicket(["draw", "-"], "BR");
    await page.route("http://localhost/**", (route) => {
      const frame = '<iframe sandbox="allow-scripts" src="/page" width=1200 height=680></iframe>';
      const body = route.request().url().endsWith("page") ? html : frame;
      return route.fulfill({ body, contentType: "text/html" });
    });
    await page.goto("http://localhost/course");
    const frame = page.frames()[1];
    await frame.locator("#value").waitFor();
    await frame.locator('[data-edge="2"]').dispatchEvent("click");
    for (const id of ["save-page", "save-text", "print-key"]) {
      await frame.locator(`#${id}`).dispatchEvent("click");
      assert.match(await dialogText(frame), /inside another, which may block/);
      assert.equal(thicket([], await frame.locator("#dialog-field").inputValue()), "2 B\n");
      assert.deepEqual(
        [await notice(frame), await where(frame)],
        ["", "Not kept, and not yet saved"],
      );
      await frame.locator("#dialog-close").dispatchEvent("click");
    }
    const complaints = page.surprises.splice(0);
    assert.deepEqual(
      complaints.filter((text) => !/sandbox/.test(text)),
      [],
    );

    await page.goto("http://localhost/page");
    await watchClipboard(page);
    await use(page, "Copy link");
    assert.match(await copied(page), /^http:\/\/localhost\/page#figure=/);
  },
);

test("with no JavaScript the page says what to do", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "B");
  assert.ok(await page.locator("#no-script").isHidden());
  const still = await page.context().browser().newPage({ javaScriptEnabled: false });
  await still.goto(page.url());
  assert.match(await still.locator("body").innerText(), /needs JavaScript.*iPad.*web address/s);
  await still.close();
});
