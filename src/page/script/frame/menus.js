// Menus, and where things go on a narrow screen. A menu is any element that a button with the class
// `opener` controls. One may be inside another.

import { element } from "../dom.js";

const NARROW = matchMedia("(max-width: 1023px), (max-height: 479px)");

const openers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".opener")]);

/** @param {Element} opener */
const menuOf = (opener) => element(opener.getAttribute("aria-controls") ?? "");

/** @param {Element} opener */
const isOpen = (opener) => opener.getAttribute("aria-expanded") === "true";

/** @type {(opener: HTMLElement, isShown: boolean) => void} */
function setOpen(opener, isShown) {
  if (!isShown && isOpen(opener) && menuOf(opener).contains(document.activeElement)) opener.focus();
  opener.setAttribute("aria-expanded", `${isShown}`);
  menuOf(opener).classList.toggle("open", isShown);
}

/**
 * Closes all menus but those that `target` is part of. Returns whether there were any.
 * @param {EventTarget | null} [target]
 */
function closeMenus(target = null) {
  /** @param {Element} part */
  const holdsTarget = (part) => target instanceof Node && part.contains(target);
  const open = openers.filter(isOpen);
  const closing = open.filter((opener) => !holdsTarget(opener) && !holdsTarget(menuOf(opener)));
  // An inner menu comes later in the document. It hands the focus to its opener first.
  closing.reverse().forEach((opener) => setOpen(opener, false));
  return closing.length > 0;
}

/** An element with `data-narrow-home` moves into that other one while the screen is narrow. */
function watchWidth() {
  const movers = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("[data-narrow-home]"),
  ]);
  const homes = movers.map((mover) => {
    const marker = document.createComment("");
    mover.before(marker);
    return marker;
  });
  const arrange = () => {
    closeMenus();
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    element("root").classList.toggle("narrow", NARROW.matches);
    movers.forEach((mover, index) => {
      if (NARROW.matches) element(mover.dataset.narrowHome ?? "").append(mover);
      else homes[index].after(mover);
    });
    focused?.focus();
  };
  NARROW.addEventListener("change", arrange);
  arrange();
}

/** @param {MouseEvent} click */
function closeAfterChoice({ target }) {
  const button = /** @type {Element} */ (target).closest("button");
  if (button && !button.matches(".opener, .keeps-menu")) closeMenus();
}

export function watchMenus() {
  watchWidth();
  for (const opener of openers) {
    opener.addEventListener("click", () => {
      setOpen(opener, !isOpen(opener));
      if (isOpen(opener)) menuOf(opener).scrollIntoView({ block: "nearest" });
    });
  }
  // This comes before the button's own action, which may move the focus on from the opener.
  document.addEventListener("click", closeAfterChoice, true);
  document.addEventListener(
    "keyup",
    ({ key }) => key === "Tab" && closeMenus(document.activeElement),
  );
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
  /** @param {PointerEvent} event */
  const closeOthers = (event) => {
    // A press that closes a menu is not meant for the edge that happens to be there.
    const isOnBoard = element("board").contains(/** @type {Node} */ (event.target));
    if (closeMenus(event.target) && isOnBoard) event.stopPropagation();
  };
  document.addEventListener("pointerdown", closeOthers, true);
}
