// Whatever changes the page's state then calls `update`, which draws the whole page from that
// state.

/** `main.js` sets this, since only it knows every part of the page. */
export let update = () => {};

/** @param {() => void} draw */
export function setUpdate(draw) {
  update = draw;
}
