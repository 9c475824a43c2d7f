// Printed pages: those of `explain --html`, and the same ones from the page that plays.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  boxes,
  click,
  fragment,
  notice,
  open,
  openDocument,
  use,
  visit,
} from "./browser.js";
import { openEditor, saved } from "./editor.js";
import { thicket } from "./native.js";

const MIXED = `${LESSON}\n${"BR".repeat(15)}\nB(${"R,B,".repeat(9)}B)\n\n${LESSON}`;
const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("every row fits a page, and no text is under 8 pt", async (t) => {
  for (const options of [["--puzzle"], []]) {
    const page = await openDocument(t, MIXED, ["explain", "--html", ...options]);
    assert.equal(await page.locator("section").count(), 18);
    assert.equal(await page.locator("script").count(), 0);
    // These are the sizes of A4 and Letter within margins of 12 mm.
    for (const { width, height } of await boxes(page.locator(".row"))) {
      assert.ok(width <= 703 && height <= 965, `${width} by ${height}`);
    }
    const points = await page
      .locator("text, p, h2")
      .evaluateAll((found) =>
        found.map(
          (one) =>
            0.75 * parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1),
        ),
      );
    assert.ok(Math.min(...points) >= 8, `${Math.min(...points)}`);
  }
});

test("the pages are well filled, on both sizes of paper", CHROMIUM_ONLY, async (t) => {
  const page = await openDocument(t, MIXED, ["explain", "--html", "--puzzle"]);
  const [{ height }] = await boxes(page.locator(".sheet"));
  for (const format of ["A4", "Letter"]) {
    const pages = pageCount(await page.pdf({ format }));
    assert.ok(pages >= height / 1032 && pages - 1 <= height / (0.6 * 965), `${pages} pages`);
  }
});

/** The text of what the browser's own Print would give. */
async function printed(page) {
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  const text = await page.locator("#worksheet").textContent();
  await page.evaluate(() => window.dispatchEvent(new Event("afterprint")));
  return text;
}

test(
  "the page prints the terminal's worksheet, whatever has been cut",
  CHROMIUM_ONLY,
  async (t) => {
    const input = `${LESSON}\n0\n20*BR\n${"B".repeat(32)}`;
    const worksheet = await openDocument(t, input, ["explain", "--html", "--puzzle"]);
    const expected = await worksheet.locator(".sheet").innerText();
    const page = await open(t, input);
    await click(page, 1);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".sheet").innerText(), expected);
    assert.equal(await page.locator("button:visible").count(), 0);
  },
);

test("the key is printed only by its own button, and only what is too large is left out", async (t) => {
  const page = await openEditor(t, `20*BR\n${"B".repeat(40)}\ntitle: A fork\nB(R,BR)`);
  await click(page, 1);
  for (const doesPrint of [true, false]) {
    await page.evaluate((doesPrint) => {
      window.print = () => {
        if (doesPrint) window.dispatchEvent(new Event("beforeprint"));
        window.printed = document.querySelector(".sheet").textContent;
      };
    }, doesPrint);
    await use(page, "Print the key");
    assert.match(await page.evaluate(() => window.printed), /3\. A fork.*Blue wins/s);
    assert.equal(/has not printed the key/.test(await notice(page)), !doesPrint);
    const sheet = await printed(page);
    assert.match(sheet, /Position 2 is too large to print.*\b40\b.*3\. A fork/s);
    assert.doesNotMatch(sheet, /Position 1|Blue wins|Sum/);
  }
  assert.match(`${await saved(page, "Download the key")}`, /Blue wins/);
});

test("twelve small exercises fit on two pages", CHROMIUM_ONLY, async (t) => {
  for (const [seed, kind] of ["--zero", "--stalks", "--cycles", "--values"].entries()) {
    const puzzles = thicket(["gen", "--positions=12", `--seed=${seed}`, kind]);
    const page = await openDocument(t, puzzles, ["explain", "--html", "--puzzle"]);
    for (const format of ["A4", "Letter"]) {
      assert.equal(pageCount(await page.pdf({ format })), 2, `${kind} on ${format}`);
    }
  }
});

test("the address in a printed footer gives nothing away", async (t) => {
  const page = await open(t, LESSON);
  await visit(page, "#level=7&you=blue&cuts=3");
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  assert.equal(await fragment(page), "");
  await page.evaluate(() => window.dispatchEvent(new Event("afterprint")));
  assert.equal(await fragment(page), "#level=7&you=blue&cuts=3");
});
