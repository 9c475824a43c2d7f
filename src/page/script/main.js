// Starts the page, and draws all of it after each change.

import { copyLink, followAddress, writeAddress } from "./address.js";
import { board, watchBoard } from "./board/board.js";
import { cancelGesture, watchPointers } from "./board/pointer.js";
import { control, element, setActions } from "./dom.js";
import { showEditor, watchDrawing } from "./draw/draw.js";
import { watchKeyboard } from "./draw/keyboard.js";
import { closeOutdatedReasons, watchReasons } from "./draw/reasons.js";
import { DRAWING } from "./draw/tools.js";
import { retryWithMoreTime } from "./engine/values.js";
import { attempt, dialogElement, watchDialogs } from "./frame/dialog.js";
import { keepFocus, watchFocus } from "./frame/focus.js";
import { watchGestures } from "./frame/gestures.js";
import { watchMenus } from "./frame/menus.js";
import { watchNotices } from "./frame/status.js";
import { keepLesson, loadLesson, watchStorage } from "./lesson/keeping.js";
import { showList, watchList } from "./lesson/list.js";
import { migratedLesson, migrateSettings, OWN_STORED_WORK } from "./lesson/migration.js";
import { watchOpening } from "./lesson/opening.js";
import { watchPrinting } from "./lesson/printing.js";
import { watchSaving } from "./lesson/saving.js";
import {
  switchCount,
  lessonList,
  ORIGINAL,
  setShownView,
  setShowsValues,
  shownView,
  showsValues,
} from "./lesson/workspace.js";
import { focusSuccessorsInPlay, PLAYING, showGame, watchPlaying } from "./play/play.js";
import { callOffReply } from "./play/session.js";
import { setUpdate, update } from "./updates.js";

/** What `switchCount` was when the page was last drawn. */
let drawnSwitchCount = -1;

function drawPage() {
  const isAnotherFigure = switchCount !== drawnSwitchCount;
  drawnSwitchCount = switchCount;
  if (isAnotherFigure) cancelGesture();
  keepLesson();
  closeOutdatedReasons();
  for (const name of ["play", "draw"]) {
    element(`view-${name}`).setAttribute("aria-pressed", `${name === shownView}`);
  }
  control("values").checked = showsValues();
  board.tabIndex = shownView === "draw" ? 0 : -1;
  showList();
  if (shownView === "play") {
    showGame(isAnotherFigure);
  } else {
    callOffReply();
    showEditor(isAnotherFigure);
  }
  writeAddress();
  keepFocus(shownView === "play" ? focusSuccessorsInPlay() : [board]);
}

/** @param {"play" | "draw"} name */
function switchView(name) {
  setShownView(name);
  update();
}

async function startPage() {
  setShownView(shownView);
  for (const watch of [
    watchGestures,
    watchNotices,
    watchMenus,
    watchDialogs,
    watchFocus,
    watchBoard,
    watchList,
    watchOpening,
    watchSaving,
    watchPrinting,
    watchPlaying,
    watchDrawing,
    watchKeyboard,
    watchReasons,
  ]) {
    watch();
  }
  watchPointers(() => (shownView === "play" ? PLAYING : DRAWING));
  setActions({
    "view-play": () => switchView("play"),
    "view-draw": () => switchView("draw"),
    values: () => setShowsValues(control("values").checked),
    retry: retryWithMoreTime,
    copy: copyLink,
    "show-help": () => dialogElement("help").showModal(),
  });

  migrateSettings(ORIGINAL.drawings);
  if (!loadLesson() && OWN_STORED_WORK) {
    await attempt("Your earlier drawings cannot be opened", async () => {
      lessonList.work = { ...(await migratedLesson(OWN_STORED_WORK)), current: 0 };
    });
  }
  window.addEventListener("hashchange", followAddress);
  // Nothing is drawn until the address has been followed, or a puzzle's answer might flash up.
  await followAddress();
  setUpdate(drawPage);
  watchStorage();
  update();
}

startPage();
