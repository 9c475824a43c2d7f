// Finding, making and changing elements.

/** A frame, as on a course's site, may block downloads and printing with no sign. */
export const IS_IN_FRAME = window.parent !== window;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

// The frame is always built afresh, since a copy that the browser has saved holds a used one.
element("root").innerHTML = element("frame").textContent ?? "";
// An inserted rule is not saved, so a copy in which no script runs still shows that advice.
document.styleSheets[0].insertRule("#no-script { display: none }");

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(string | Node)} children A string is text, and never markup.
 */
export function create(tag, attributes = {}, ...children) {
  const created = setAttributes(document.createElement(tag), attributes);
  created.append(...children);
  return created;
}

/** @type {(tag: string, attributes?: Record<string, string | number>) => SVGElement} */
export const createSvg = (tag, attributes = {}) =>
  setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/**
 * @template {Element} Target
 * @param {Target} target
 * @param {Record<string, string | number | boolean>} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
  }
  return target;
}

/**
 * Leaves the content alone if it is the same, so that it keeps its focus and is not read out again.
 * @type {(target: Element, ...children: (string | Node)[]) => void}
 */
export function setContent(target, ...children) {
  if (create("div", {}, ...children).innerHTML !== target.innerHTML) {
    target.replaceChildren(...children);
  }
}

/**
 * Adds or removes children at the end, so that the others keep any focus.
 * @type {(parent: Element, count: number, make: (index: number) => Element) => Element[]}
 */
export function setChildCount(parent, count, make) {
  const children = [...parent.children];
  children.splice(count).forEach((child) => child.remove());
  while (children.length < count) children.push(parent.appendChild(make(children.length)));
  return children;
}

/**
 * Says what a button does when it is pressed, or another control when it is changed.
 * @param {Record<string, () => unknown>} actions By the control's id.
 */
export function setActions(actions) {
  for (const [id, action] of Object.entries(actions)) {
    const type = element(id).matches("button") ? "click" : "change";
    element(id).addEventListener(type, () => action());
  }
}
