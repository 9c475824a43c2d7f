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

/** Writes a file beside the page, and returns its path. */
export function writeBeside(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Writes what `thicket` prints to the one file that all tests open. */
export const writeDocument = (input, command) => writeBeside("game.html", thicket(command, input));

export const open = (t, input, options = [], settings = {}) =>
  openDocument(t, input, ["play", "--html", ...options], settings);

export const openDocument = (t, input, command, settings) =>
  openFile(t, writeDocument(input, command), settings);

/**
 * Opens it in a browser that has stored nothing. The page's clock stands still until `wait` moves
 * it. A request, an error or a dialog fails the test, unless that takes it out of `page.surprises`.
 */
export async function openFile(t, file, settings = {}) {
  const context = await browser.newContext(settings);
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 20_000));
  const surprises = [];
  const isOwn = (url) =>
    [pathToFileURL(folder).href, "blob:", "data:", "http://localhost"].some((start) =>
      url.startsWith(start),
    );
  context.on("page", (page) => {
    page.surprises = surprises;
    // Playwright's taps do nothing in Firefox, so a mouse clicks and then leaves.
    if (FIREFOX) {
      page.touchscreen.tap = (x, y) => page.mouse.click(x, y).then(() => page.mouse.move(0, 0));
    }
    page.on("request", (request) => isOwn(request.url()) || surprises.push(request.url()));
    for (const event of ["pageerror", "console"]) {
      page.on(event, (what) => surprises.push(`${event}: ${what.stack ?? what.text()}`));
    }
    page.on("dialog", (dialog) => surprises.push(dialog.type()) && dialog.accept());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(surprises, []);
  });
  const page = await context.newPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(pathToFileURL(file).href);
  await settle(page);
  return page;
}

/** Waits until the page has done all that it was asked. Its clock does not move. */
export const settle = (page) =>
  page.evaluate(async () => {
    const board = document.getElementById("board");
    const nextTask = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    for (await nextTask(); board?.getAttribute("aria-busy") === "true"; await nextTask()) {
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(board, { attributeFilter: ["aria-busy"] });
      });
    }
  });

/** Opens any menus that hide a control. */
const uncover = (control) =>
  control.evaluate((one) => {
    for (const opener of document.querySelectorAll('.opener[aria-expanded="false"]')) {
      const menu = document.getElementById(opener.getAttribute("aria-controls"));
      if (menu.contains(one) && opener.offsetWidth > 0) opener.click();
    }
    one.scrollIntoView({ block: "nearest" });
  });

/** Uses a field, and closes any menu that it is in. */
export async function withField(page, selector, use) {
  await uncover(page.locator(selector));
  await use(page.locator(selector));
  await page.keyboard.press("Escape");
  await settle(page);
}

export const showValues = (page, isShown = true) =>
  withField(page, "#values", (box) => box.setChecked(isShown));

export const select = (page, id, option) =>
  withField(page, `#${id}`, (chooser) => chooser.selectOption(option));

/** Clicks a control, as the mouse would. */
export async function pressControl(page, control) {
  await uncover(control);
  // In Firefox `click` would scroll the button to the centre, even if it is in view.
  if (FIREFOX) {
    const [{ x, y, width, height }] = await boxes(control);
    await page.mouse.click(x + width / 2, y + height / 2);
  } else {
    await control.click();
  }
  await settle(page);
}

/** Presses the button of this name in the present view or dialog. */
export async function press(page, name) {
  const scope = await page.evaluate(() => {
    if (document.querySelector("dialog[open]")) return "dialog[open] button";
    const other = document.getElementById("root").dataset.view === "play" ? "draw" : "play";
    return `button:not(dialog *, .${other}, .${other} *, [hidden])`;
  });
  const named = page.getByRole("button", { name, exact: true, includeHidden: true });
  await pressControl(page, named.and(page.locator(scope)));
}

/** Presses a button, as one tap and not the second of two. */
export const use = (page, name) => wait(page).then(() => press(page, name));

/** Puts a position of the lesson on the board, with no time passing. */
export async function choose(page, index) {
  await page.locator("#positions .item").nth(index).dispatchEvent("click");
  await settle(page);
}

/** The page's minus sign is a hyphen here. */
export const texts = async (page, selector) => {
  await settle(page);
  const found = await page.locator(selector).allTextContents();
  return found.map((text) => text.replaceAll("\u2212", "-").trim());
};
export const textOf = async (page, selector) => (await texts(page, selector))[0];
export const status = (page) => textOf(page, "#message");
export const notice = (page) => textOf(page, "#notice");
export const title = (page) => textOf(page, "#title");
export const titles = (page) => texts(page, "#positions .item span");
export const rows = (page) => texts(page, "#rows li");
/** The value on the screen, if there is one. */
export const value = async (page) => (await texts(page, "#value:visible"))[0];
export const dialogText = (page) => textOf(page, "dialog[open] #dialog-text");

export const edge = (page, number) => page.locator(`[data-edge="${number}"]`);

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
export const visible = (page) => numbers(page.locator("[data-edge]:not(.gone)"));
export const marked = (page) => numbers(page.locator("[data-edge].marked"));

/** Where a point of an edge is on the screen: its middle, or some other share of the way along. */
export const middle = (page, number, share = 0.5) =>
  edge(page, number)
    .locator(".line")
    .evaluate((curve, share) => {
      const point = curve.getPointAtLength(curve.getTotalLength() * share);
      const { left, top } = document.getElementById("board").getBoundingClientRect();
      return [left + point.x, top + point.y];
    }, share);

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

export const won = (page) => textOf(page, "#won");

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

/** Reloads, and waits until the page is ready. */
export const reload = (page) => page.reload().then(() => settle(page));

export const link = (text) => `#position=${encodeURIComponent(text)}`;

/** Changes the address of the open page, as typing in it would. */
export async function follow(page, fragment) {
  await page.evaluate(
    (fragment) =>
      new Promise((resolve) => {
        window.addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = fragment;
      }),
    fragment,
  );
  await settle(page);
}

/** Back is -1. */
export async function goThroughHistory(page, step) {
  await page.evaluate(
    (step) =>
      new Promise((resolve) => {
        window.addEventListener("hashchange", () => resolve(), { once: true });
        history.go(step);
      }),
    step,
  );
  await settle(page);
}

/** Starts the game again, if it has begun, and lets a second pass. */
export async function startAgain(page) {
  if (await page.locator("#restart").isEnabled()) await press(page, "Start again");
  await wait(page);
}
