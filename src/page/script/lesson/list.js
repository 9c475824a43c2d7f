// The lesson as a list of small pictures, with any guest above it.

import { inPixels, wholeView } from "../board/view.js";
import {
  control,
  create,
  createSvg,
  element,
  setActions,
  setAttributes,
  setChildCount,
} from "../dom.js";
import { pathData } from "../figure/arcs.js";
import { countedEdges, isPlayable } from "../figure/drawing.js";
import { PLAYERS } from "../figure/rules.js";
import { update } from "../updates.js";
import { isOriginal, setAside, whereTheWorkIs } from "./keeping.js";
import { isWon } from "./wins.js";
import { isBlank, withMoved, withoutCurrent } from "./work.js";
import {
  changeLesson,
  goTo,
  guestList,
  isGuestShown,
  lessonList,
  ORIGINAL,
  shownList,
  shownView,
} from "./workspace.js";

/** @import {Drawing} from "../types.js" */
/** @import {UndoHistory} from "./work.js" */

const THUMBNAIL = { width: 132, height: 68, above: 4, below: 4, beside: 6 };
/** In a thumbnail, a typical edge may take this share of the height. */
const THUMBNAIL_EDGE_SHARE = 0.6;

/** These go with the current item, so they are out of the document when that has been removed. */
const ITEM_TOOLS = element("item-tools");
const [EARLIER, LATER] = ["earlier", "later"].map(control);

/** The drawing that each item shows. @type {WeakMap<Element, Drawing>} */
const pictured = new WeakMap();
/** The index of the item that is being dragged. @type {number | undefined} */
let draggedIndex;
/** The item that was last scrolled to. @type {Element | undefined} */
let scrolledTo;

/**
 * A position's number is its place in the lesson. A guest has none, unless it came with others.
 * @type {(list: UndoHistory, index: number) => string}
 */
function positionName(list, index) {
  const { title } = list.work.drawings[index];
  if (list !== lessonList && list.work.drawings.length === 1) return title || "Guest";
  return title ? `${index + 1}. ${title}` : `Position ${index + 1}`;
}

/** How many of the lesson's positions can be played, and how many of those have been won. */
export function lessonScore() {
  const levels = lessonList.work.drawings.filter(isPlayable);
  const won = levels.filter(isWon).length;
  return { levels: levels.length, won, isAllWon: levels.length > 1 && won === levels.length };
}

/** @param {Drawing} drawing */
function thumbnailOf(drawing) {
  const { width, height, below } = THUMBNAIL;
  const edges = countedEdges(drawing);
  const whole = wholeView(edges, THUMBNAIL, THUMBNAIL_EDGE_SHARE);
  const picture = createSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  picture.append(createSvg("path", { class: "ground", d: `M0 ${height - below}H${width}` }));
  for (const player of PLAYERS) {
    const own = edges.filter(({ owner }) => owner === player);
    const d = own.map((edge) => pathData(inPixels(whole, edge))).join("");
    picture.append(createSvg("path", { class: player, d }));
  }
  return picture;
}

/** @type {(listOf: () => UndoHistory | undefined, index: number) => Element} */
function newItem(listOf, index) {
  const button = create("button", { type: "button", class: "item" }, createSvg("svg"));
  button.append(create("span", { dir: "auto" }), create("i", { role: "img", "aria-label": "won" }));
  button.onclick = () => {
    goTo(listOf() ?? lessonList, index);
    update();
  };
  const item = create("li", {}, button);
  item.ondragstart = ({ dataTransfer }) => {
    draggedIndex = index;
    // Firefox drags nothing that has no data.
    dataTransfer?.setData("application/x-position", `${index}`);
  };
  item.ondragend = () => (draggedIndex = undefined);
  const isTarget = () => draggedIndex !== undefined && listOf() === lessonList;
  item.ondragover = () => !isTarget();
  item.ondrop = () => {
    if (!isTarget() || draggedIndex === index) return;
    changeLesson(withMoved(lessonList.work, draggedIndex ?? index, index));
  };
  return item;
}

/** @type {(id: string, listOf: () => UndoHistory | undefined) => void} */
function showItems(id, listOf) {
  const list = listOf();
  const drawings = list?.work.drawings ?? [];
  const items = setChildCount(element(id), drawings.length, (index) => newItem(listOf, index));
  items.forEach((item, index) => {
    const button = item.children[0];
    const [picture, name, tick] = button.children;
    if (pictured.get(item) !== drawings[index]) picture.replaceWith(thumbnailOf(drawings[index]));
    pictured.set(item, drawings[index]);
    name.textContent = positionName(list ?? lessonList, index);
    tick.toggleAttribute("hidden", shownView === "draw" || !isWon(drawings[index]));
    const isCurrent = list === shownList && index === list.work.current;
    const canBeMoved = list === lessonList && shownView === "draw";
    setAttributes(button, { "aria-current": isCurrent });
    setAttributes(item, { draggable: canBeMoved });
    if (!isCurrent) return;
    if (list === lessonList && item.lastChild !== ITEM_TOOLS) item.append(ITEM_TOOLS);
    // This scrolls only the list, and never a page that this one is inside.
    if (scrolledTo !== item && item.clientHeight > 0) {
      const [room, box] = [element("list"), item].map((one) => one.getBoundingClientRect());
      const bottom = room.bottom - 1.5 * element("add").offsetHeight;
      element("list").scrollTop +=
        Math.max(box.bottom - bottom, 0) - Math.max(room.top - box.top, 0);
      scrolledTo = item;
    }
  });
}

export function showList() {
  const { drawings, current } = lessonList.work;
  showItems("guests", () => guestList);
  showItems("positions", () => lessonList);
  element("guest-part").hidden = !guestList;
  ITEM_TOOLS.hidden = isGuestShown() || isBlank(lessonList.work);
  EARLIER.disabled = current === 0;
  LATER.disabled = current === drawings.length - 1;

  const name = positionName(shownList, shownList.work.current);
  element("title").textContent = name;
  // On a narrow screen, nothing else in view says that it is a guest.
  element("list-name").textContent = isGuestShown() && name !== "Guest" ? `Guest: ${name}` : name;
  element("add-guest").hidden = !isGuestShown();
  element("restore").hidden = isOriginal() || isBlank(ORIGINAL);
  element("bring-back").hidden = setAside.length === 0;
  const { levels, won, isAllWon } = lessonScore();
  const score = isAllWon ? "All won!" : `${won} of ${levels} won`;
  element("won").textContent = levels > 0 ? score : "";
  const isOfInterest = shownView === "draw" || !isOriginal();
  const where = isOfInterest ? whereTheWorkIs() : "";
  element("where").textContent = isGuestShown()
    ? "Not in the lesson; only the address keeps it"
    : where;
}

export function watchList() {
  /** @param {number} step */
  const moveBy = (step) => {
    const { current } = lessonList.work;
    changeLesson(withMoved(lessonList.work, current, current + step));
  };
  setActions({
    earlier: () => moveBy(-1),
    later: () => moveBy(1),
    remove: () => changeLesson(withoutCurrent(lessonList.work)),
    "list-button": () => update(),
  });
}
