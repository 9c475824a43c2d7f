// The mode for playing, and what each of its controls does.

import { joinFragment, linkTo, setFragment, writeFragment } from "../address.js";
import { board, edgeNear, targetEdge } from "../board.js";
import { copyLink } from "../dialog.js";
import { control, element, setWorksheet } from "../dom.js";
import { allowMoreTime } from "../engine.js";
import { guardAgainstSecondTap, isActivation, pointerOf, usesKeyboard } from "../gestures.js";
import { enterMode, listen, setActions } from "../mode.js";
import { playNewPuzzle } from "../puzzle.js";
import { say } from "../status.js";
import { fitBoard } from "./figures.js";
import { progress } from "./progress.js";
import {
  beginLesson,
  centreOnMover,
  change,
  changeSettings,
  choose,
  drawControls,
  forgetOrRestore,
  game,
  hint,
  linkedText,
  nextLevel,
  openLevel,
  review,
  showAddress,
  showEditedAddress,
  startAfresh,
  undoTurn,
} from "./session.js";
import { markOverflow, point, revealRow, targetRow } from "./values.js";

/** @import {Lesson, Player, Side} from "../types.js" */

/**
 * @param {Lesson} lesson
 * @param {string} fragment That of the game.
 * @param {string} [text] Of the figure, if that came in the address.
 */
export function openLesson(lesson, fragment, text) {
  const isOpen = document.body.dataset.mode === "play" && game.lesson === lesson;
  if (isOpen) return showEditedAddress(fragment);
  enterMode("play");
  listenToBoard();
  listenToControls();
  setWorksheet(lesson.worksheet);
  board.removeAttribute("tabindex");
  element("levels").hidden = lesson.levels.length === 1;
  beginLesson(lesson, fragment, text);
}

function listenToControls() {
  setActions({
    hint,
    review,
    undo: undoTurn,
    forget: forgetOrRestore,
    restart: () => startAfresh({}),
    next: () => (linkedText === undefined ? openLevel(nextLevel()) : playNewPuzzle()),
    level: () => openLevel(Number(control("level").value)),
    you: () => startAfresh({ you: /** @type {Side} */ (control("you").value), first: undefined }),
    first: () => startAfresh({ first: /** @type {Player} */ (control("first").value) }),
    values: () => changeSettings({ showsValues: control("values").checked }),
    zoom() {
      changeSettings({ isEnlarged: !progress.isEnlarged });
      centreOnMover();
    },
    retry() {
      allowMoreTime();
      change({});
    },
    async copy() {
      const start = writeFragment({ level: game.address.level, cuts: [] });
      const isCopied = await copyLink(linkTo(joinFragment(linkedText, start)), "this level");
      if (isCopied) say("Copied a link to this level, from its start.");
    },
    edit: () => (location.hash = joinFragment(linkedText ?? game.position.level.text)),
  });
  // A browser may print the address in the footer, where its side or its cuts would give a win
  // away.
  listen(window, "beforeprint", () => setFragment(""));
  listen(window, "afterprint", showAddress);
  // After Back, a browser may put old choices into the controls.
  listen(window, "pageshow", drawControls);
  listen(window, "resize", fitBoard);
  listen(window, "resize", markOverflow);
  listen(element("list"), "scroll", markOverflow);
}

/** @param {number | undefined} edge */
function pointOnBoard(edge) {
  point(game.position, edge);
  revealRow(edge);
}

function listenToBoard() {
  listen(board, "click", (click) => {
    const pointer = pointerOf(click);
    const hasCut = choose(pointer ? edgeNear(pointer) : targetEdge(click));
    if (hasCut && pointer) guardAgainstSecondTap();
  });
  listen(board, "keydown", (event) => {
    if (!isActivation(event)) return;
    event.preventDefault();
    choose(targetEdge(event));
  });
  // A finger does not hover, so what it lit would stay lit.
  listen(board, "pointermove", (event) => {
    if (event.pointerType !== "touch") pointOnBoard(edgeNear(event));
  });
  listen(board, "pointerleave", () => pointOnBoard(undefined));
  listen(board, "focusin", (event) => usesKeyboard() && pointOnBoard(targetEdge(event)));
  listen(board, "focusout", () => pointOnBoard(undefined));
  listen(element("rows"), "mouseover", (event) => point(game.position, targetRow(event)));
  listen(element("rows"), "mouseleave", ({ relatedTarget }) => {
    // In Firefox this event comes after the board has lit the edge that the mouse went to.
    if (!board.contains(/** @type {Node | null} */ (relatedTarget)))
      point(game.position, undefined);
  });
}
