// Following the page's address, and keeping it up to date. `lesson/links.js` has its forms. Nothing
// that comes through the address ever changes the lesson.

import { pageData } from "./data.js";
import { withTitle } from "./figure/drawing.js";
import { textOf, textOfAll } from "./figure/text.js";
import { attempt, offerToCopy } from "./frame/dialog.js";
import { announce } from "./frame/status.js";
import { checkedLesson } from "./lesson/checking.js";
import { fragmentOf, readFragment } from "./lesson/links.js";
import { randomPuzzles, readText } from "./lesson/reading.js";
import { faintRemark } from "./lesson/saving.js";
import { changeSettings, settings } from "./lesson/settings.js";
import {
  goTo,
  goToNewGuest,
  guestList,
  isGuestShown,
  lessonList,
  setShownView,
  shownDrawing,
  shownList,
  shownView,
  showsValues,
} from "./lesson/workspace.js";
import { choicesToShare, setChoices } from "./play/session.js";
import { update } from "./updates.js";

/** @import {Address} from "./lesson/links.js" */
/** @import {UndoHistory} from "./lesson/work.js" */
/** @import {Drawing} from "./types.js" */

/**
 * The fragment as the page last left it. If the address has another, that is yet to be followed.
 */
let knownFragment = location.hash;
/** The opening of a link or a puzzle, while it is under way. @type {AbortController | undefined} */
let navigation;
/** What the present entry of the browser's history is for. @type {UndoHistory | undefined} */
let addressedList;
/** @type {Drawing[] | undefined} */
let addressedGuest;

/** @param {string} fragment With its `#`, or empty for none. */
const linkTo = (fragment) => location.href.split("#")[0] + fragment;

/** @type {(how: "pushState" | "replaceState", state: unknown, fragment: string) => void} */
function setEntry(how, state, fragment) {
  try {
    history[how](state, "", linkTo(fragment));
  } catch {
    // Some frames forbid it, and Safari refuses after 100 changes in 30 seconds.
  }
  knownFragment = location.hash;
}

export function writeAddress() {
  // Otherwise a late cut of the computer's would overwrite an address that is still being opened.
  if (navigation || location.hash !== knownFragment) return;
  const guest = isGuestShown() ? shownList.work.drawings : undefined;
  const text = guest && textOfAll(guest);
  const index = shownList.work.current;
  const fragment = fragmentOf({ text, view: shownView, index, ...choicesToShare() });
  if (!guest && fragment !== settings.fragment) changeSettings({ fragment });
  // Going to a guest or from one is a step that Back takes back.
  const isStep = addressedList !== undefined && addressedList !== shownList;
  // The entry also holds the guest itself, since its text has no faint edges.
  if (isStep || fragment !== knownFragment || guest !== addressedGuest) {
    setEntry(isStep ? "pushState" : "replaceState", guest && { drawings: guest }, fragment);
  }
  [addressedList, addressedGuest] = [shownList, guest];
}

/** Clears the fragment for printing, until the next update. */
export const hideAddress = () => setEntry("replaceState", history.state, "");

/**
 * Ends any earlier navigation, makes this one, and shows where it has led.
 * @type {(title: string, go: (signal: AbortSignal) => Promise<void>) => Promise<void>}
 */
function navigate(title, go) {
  navigation?.abort();
  const own = (navigation = new AbortController());
  return attempt(title, async () => {
    try {
      await go(own.signal);
    } finally {
      if (navigation === own) {
        navigation = undefined;
        update();
      }
    }
  });
}

/**
 * @param {string} fragment
 * @param {unknown} state Of the entry in the browser's history.
 * @param {AbortSignal} signal
 */
async function openFragment(fragment, state, signal) {
  /** @type {Address} */
  const address = readFragment(fragment) ??
    readFragment(`${settings.fragment}`) ?? { view: pageData.view, index: 0, cuts: [] };
  const { text, view, index, you, first, cuts } = address;
  // Someone who edits only the level does not mean the old level's cuts to be made in the new one.
  const isOnlyLevelNew =
    text === undefined &&
    index !== shownList.work.current &&
    `${cuts}` === `${choicesToShare().cuts}`;
  const isSentPuzzle = text !== undefined && view === "play" && !state;
  // A link to play one of the lesson's own figures leads to that level, and so on to the next.
  const level = lessonList.work.drawings.findIndex(
    (drawing) => isSentPuzzle && textOf(drawing) === text,
  );
  if (text === undefined || level >= 0) {
    goTo(lessonList, text === undefined ? index : level);
  } else if (state && guestList && textOfAll(guestList.work.drawings) === text) {
    goTo(guestList, index);
  } else {
    const guest = state ? checkedLesson(state) : (await readText(text, { signal })).lesson;
    goToNewGuest(guest.drawings, index);
  }
  setShownView(view);
  // A puzzle that someone has sent must not open with its answer.
  if (isSentPuzzle && showsValues()) changeSettings({ showsValues: false });
  if (view === "play") setChoices({ you, first, cuts: isOnlyLevelNew ? [] : cuts });
}

/** Opens what the address now asks for. */
export function followAddress() {
  knownFragment = location.hash;
  addressedList = undefined;
  return followLink(location.hash, history.state);
}

/**
 * @param {string} fragment
 * @param {unknown} [state] A link that has been pasted has none.
 */
export const followLink = (fragment, state) =>
  navigate("This link cannot be opened", (signal) => openFragment(fragment, state, signal));

export function playNewPuzzle() {
  const shape = Math.random() < 0.5 ? [] : ["--cycles"];
  return navigate("There is no new puzzle", async (signal) => {
    const text = await randomPuzzles(["--positions=1", ...shape], signal);
    const [puzzle] = (await readText(text, { signal })).lesson.drawings;
    goToNewGuest([withTitle(puzzle, "A random puzzle")], 0);
    setShownView("play");
  });
}

/** The link holds the figure itself, so it opens the same one whatever becomes of the lesson. */
export async function copyLink() {
  const drawing = shownDrawing();
  // Whoever is sent a puzzle must not see it open with its answer.
  const view = showsValues() ? shownView : "play";
  const fragment = fragmentOf({ text: textOf(drawing), view, index: 0, cuts: [] });
  const what = view === "play" ? "to play this figure" : "to this figure";
  // The address of a file on disk works for nobody else, and gives its path away.
  const isOnWeb = location.protocol.startsWith("http");
  const link = isOnWeb ? linkTo(fragment) : fragment;
  const advice = isOnWeb
    ? ""
    : " This page is not on the web, so it is only the part from # on. Others can paste it into " +
      "their own copy of the page.";
  const more = advice + faintRemark([drawing]);
  try {
    await navigator.clipboard.writeText(link);
    announce(`Copied a link ${what}.${more}`);
  } catch {
    offerToCopy(`A link ${what}`, more.trim(), link);
  }
}
