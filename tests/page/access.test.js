// Whether everyone can use the page: axe-core's checks, menus, and the focus.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  LESSON,
  PHONE,
  choose,
  click,
  focused,
  open,
  settle,
  showValues,
  use,
  wait,
} from "./browser.js";
import { openEditor } from "./editor.js";

const AXE = readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

async function seriousFaults(page) {
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

test("axe-core finds no serious fault in either view or theme", CHROMIUM_ONLY, async (t) => {
  for (const screen of [{}, PHONE]) {
    const page = await open(t, LESSON, [], screen);
    await click(page, 1);
    await choose(page, 6);
    await showValues(page);
    await page.evaluate(AXE);
    // Its checks wait on timers.
    await page.clock.resume();
    for (const steps of [["Hint"], ["Draw", "Why?", screen.hasTouch ? "Menu" : "File"], ["Help"]]) {
      for (const name of steps) await use(page, name);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        assert.deepEqual(await seriousFaults(page), [], `${steps} in ${colorScheme}`);
      }
    }
  }
});

test("Escape closes a menu, and the focus never falls to the body", async (t) => {
  for (const [screen, opener] of [
    [{}, "file-button"],
    [PHONE, "menu-button"],
  ]) {
    const page = await openEditor(t, "B\nR", screen);
    const menu = screen.hasTouch ? [opener] : [];
    const enter = async (id) => {
      await wait(page);
      await page.locator(`#${id}`).press("Enter");
      await settle(page);
    };
    await enter(opener);
    await page.locator("#open").press("Escape");
    assert.deepEqual([await focused(page), await page.locator("#open").isHidden()], [opener, true]);
    for (const ids of [
      [opener, "new-lesson"],
      ["undo-change"],
      ["redo-change"],
      [opener, "restore"],
      [...(screen.hasTouch ? ["list-button"] : []), "later", "remove"],
      ["add", "add-text", "dialog-close"],
      ["view-play", ...menu, "puzzle"],
      [...menu, "add-guest"],
    ]) {
      for (const id of ids) await enter(id);
      const isSafe = () => document.activeElement.matches("#root :not(#board)");
      assert.ok(await page.evaluate(isSafe), `${ids}`);
    }
  }
});
