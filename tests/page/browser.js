// Opening and working the page of `thicket play --html` and `thicket draw`, in Chromium.
// CHROMIUM names the browser. With FIREFOX, they run in that browser instead.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

import { thicket } from "./native.js";

export const LESSON = readFileSync(new URL("../../examples/lesson.txt", import.meta.url), "utf8");
const { CHROMIUM, FIREFOX } = process.env;
export const PHONE = {
  viewport: { width: 360, height: 560 },
  hasTouch: true,
  isMobile: !FIREFOX,
};
/** For a test that needs what Firefox's driver lacks: PDF, Back, or emulated media. */
export const CHROMIUM_ONLY = { skip: Boolean(FIREFOX) };

const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await (FIREFOX
  ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX })
  : chromium.launch({ executablePath: CHROMIUM }));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes what `thicket` prints to the one file that all tests open. */
export function writeDocument(input, command) {
  const file = join(folder, "game.html");
  writeFileSync(file, thicket(command, input));
  return file;
}

export const open = (t, input, options = [], settings = {}) =>
  openDocument(t, input, ["play", "--html", ...options], settings);

/**
 * The page's clock stands still until `wait` moves it. A request, an error or a dialog fails the
 * test.
 */
export async function openDocument(t, input, command, settings = {}) {
  const file = writeDocument(input, command);
  const context = await browser.newContext(settings);
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
  // Playwright's taps do nothing in Firefox, so a mouse clicks and then leaves.
  if (FIREFOX)
    page.touchscreen.tap = (x, y) => page.mouse.click(x, y).then(() => page.mouse.move(0, 0));
  const surprises = [];
  const isOwn = (url) => url.startsWith(pathToFileURL(folder).href) || /^(blob|data):/.test(url);
  page.on("request", (request) => isOwn(request.url()) || surprises.push(request.url()));
  for (const event of ["pageerror", "console", "dialog"])
    page.on(event, (what) => surprises.push(`${event}: ${what}`));
  t.after(async () => {
    await context.close();
    assert.deepEqual(surprises, []);
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(pathToFileURL(file).href);
  await settle(page);
  return page;
}

/** Waits until the engine has answered all that it was asked. The page's clock does not move. */
export const settle = (page) =>
  page.evaluate(async () => {
    const board = document.getElementById("board");
    while (board?.getAttribute("aria-busy") === "true") {
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(board, { attributeFilter: ["aria-busy"] });
      });
    }
  });

/** Uses a control of the settings, which on a small screen have to be opened and closed. */
export async function inSettings(page, use) {
  const more = page.locator("#more");
  const toggle = (isOpen) =>
    more.evaluate((one, isOpen) => one.ariaExpanded === `${isOpen}` || one.click(), isOpen);
  await toggle(true);
  await use();
  await settle(page);
  await toggle(false);
}

export const showValues = (page) => inSettings(page, () => page.getByLabel("Show values").check());

export async function select(page, label, option) {
  const use = () => page.getByRole("combobox", { name: label }).selectOption(option);
  await inSettings(page, use);
}

export const edge = (page, number) => page.locator(`[data-edge="${number}"]`);
export const status = (page) => settle(page).then(() => page.locator("#status").textContent());
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  if (!FIREFOX) return button.click().then(() => settle(page));
  // In Firefox `click` would scroll the button to the centre, even if it is in view.
  await button.evaluate((one) => one.scrollIntoView({ block: "nearest" }));
  const [{ x, y, width, height }] = await boxes(button);
  await page.mouse.click(x + width / 2, y + height / 2);
  await settle(page);
}

/** Lets a second pass, in which the computer makes any cut that is due. */
export async function wait(page) {
  await settle(page);
  await page.clock.runFor(1000);
  await settle(page);
}

export const numbers = (locator) =>
  locator.evaluateAll((found) =>
    found.map(({ dataset }) => Number(dataset.edge)).sort((a, b) => a - b),
  );
export const visible = (page) => numbers(page.locator("[data-edge]:visible"));

/** Where a point of an edge is on the screen: its middle, or some other share of the way along. */
export async function middle(page, number, share = 0.5) {
  await edge(page, number)
    .locator(".glow")
    .evaluate((curve) => curve.scrollIntoView({ block: "nearest", inline: "nearest" }));
  return edge(page, number)
    .locator(".glow")
    .evaluate((curve, share) => {
      const { x, y } = curve
        .getPointAtLength(curve.getTotalLength() * share)
        .matrixTransform(curve.getScreenCTM());
      return [x, y];
    }, share);
}

export async function tap(page, number, share) {
  await page.touchscreen.tap(...(await middle(page, number, share)));
  await settle(page);
}

export const fragment = (page) => page.evaluate(() => location.hash);
export const boxes = (locator) =>
  locator.evaluateAll((found) => found.map((one) => one.getBoundingClientRect().toJSON()));

export async function click(page, number) {
  await page.mouse.click(...(await middle(page, number)));
  await settle(page);
}

/** Opens the same file afresh, with this fragment. */
export async function visit(page, fragment) {
  const address = page.url().split("#")[0] + fragment;
  await page.goto("about:blank");
  await page.goto(address);
  await settle(page);
}

export const focused = (page) =>
  page.evaluate(() => document.activeElement.dataset.edge ?? document.activeElement.id);

export const won = (page) => page.locator("#won").textContent();

/** From now on, what the page copies can be read with `copied`. */
export const watchClipboard = (page) =>
  page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
export const copied = (page) => page.evaluate(() => window.copied);

/** From now until the page is next loaded, the browser refuses to store anything. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
