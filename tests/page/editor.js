// Opening and working the page of `thicket draw`.

import { boxes, inSettings, openDocument, press, settle, wait } from "./browser.js";

export const openEditor = (t, text, settings = {}, options = []) =>
  openDocument(t, text, ["draw", ...(text ? ["-"] : []), ...options], settings);

/** The pixel of a place on the grid, counted in squares from the middle of the ground. */
export async function pixel(page, [x, y]) {
  const [ground] = await boxes(page.locator("[data-ground]"));
  const square = Number(await page.locator("#grid").getAttribute("width"));
  return [ground.x + ground.width / 2 + x * square, ground.y + ground.height / 2 - y * square];
}

/** Drags through these places, with a finger if the page has touch and the browser's driver can. */
export async function drag(page, ...places) {
  const [first, ...rest] = await Promise.all(places.map((place) => pixel(page, place)));
  if (!process.env.FIREFOX && (await page.evaluate(() => navigator.maxTouchPoints > 0))) {
    page.touches ??= await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      page.touches.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x: x + 3, y: y - 4 })),
      });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  } else {
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(...point);
    await page.mouse.up();
  }
  await settle(page);
}

/** Presses a button, as one tap and not the second of two. */
export const use = (page, name) => wait(page).then(() => press(page, name));
export const useMenu = (page, name) => inSettings(page, () => use(page, name));

/** The value on the screen, if there is one. */
export async function value(page) {
  await settle(page);
  return (await page.locator("#value").allTextContents())[0];
}

export const titles = (page) => page.locator("#level option").allTextContents();

/** Presses a button of the menu, and gives the file that it saves. */
export async function saved(page, name) {
  // Firefox's driver cannot take a download, so the link is followed here.
  await page.evaluate(() => {
    window.saving = new Promise((resolve) => {
      const { createObjectURL } = URL;
      let blob;
      URL.createObjectURL = (given) => createObjectURL((blob = given));
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(",")[1]);
        reader.readAsDataURL(blob);
      };
    });
  });
  await useMenu(page, name);
  return Buffer.from(await page.evaluate(() => window.saving), "base64");
}
