// Opening and working the page of `thicket draw`.

import { boxes, openDocument, settle, use } from "./browser.js";

export const openEditor = (t, text, settings = {}, options = []) =>
  openDocument(t, text, ["draw", ...(text ? ["-"] : []), ...options], settings);

/** The pixel of a place on the grid, counted in squares from the middle of the ground. */
export async function pixel(page, [x, y]) {
  const [ground] = await boxes(page.locator("[data-ground]"));
  const square = Number(await page.locator("#grid").getAttribute("width"));
  return [ground.x + ground.width / 2 + x * square, ground.y + ground.height / 2 - y * square];
}

/** Sends a real event of fingers, each with its `id`, `x` and `y`. Only Chromium's driver can. */
export async function touch(page, type, ...touchPoints) {
  page.session ??= await page.context().newCDPSession(page);
  await page.session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Drags through these pixels, with a finger if the page has touch and the browser's driver can. */
export async function stroke(page, first, ...rest) {
  if (!process.env.FIREFOX && (await page.evaluate(() => navigator.maxTouchPoints > 0))) {
    // A finger is never quite on its mark.
    const finger = ([x, y]) => ({ x: x + 3, y: y - 4 });
    await touch(page, "touchStart", finger(first));
    for (const point of rest) await touch(page, "touchMove", finger(point));
    await touch(page, "touchEnd");
  } else {
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(...point);
    await page.mouse.up();
  }
  await settle(page);
}

/** Drags through these places of the grid. */
export const drag = async (page, ...places) =>
  stroke(page, ...(await Promise.all(places.map((place) => pixel(page, place)))));

/** Presses a button, and gives the file that it saves. */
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
  await use(page, name);
  return Buffer.from(await page.evaluate(() => window.saving), "base64");
}

export const savedText = async (page) => `${await saved(page, "Save as text")}`;

/** Gives the page a file, as its dialog would or, for a `drop`, as a drop on the board would. */
export async function giveFile(page, content, how = "change") {
  await page.evaluate(
    ([base64, how]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], "given"));
      const input = document.getElementById("file");
      if (how === "change") input.files = dataTransfer.files;
      const event = Object.assign(new Event(how, { bubbles: true }), { dataTransfer });
      (how === "change" ? input : document.getElementById("board")).dispatchEvent(event);
    },
    [Buffer.from(content).toString("base64"), how],
  );
  await settle(page);
}

export async function paste(page, text) {
  await use(page, "Pasted text…");
  await page.locator("#dialog-field").fill(text);
  await use(page, "Add");
}
