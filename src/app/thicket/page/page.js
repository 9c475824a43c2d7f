// Plays the positions of the page. It knows no rule of valuing and makes no search: a position
// is worth the sum of its pieces, and each piece is looked up in a table that `thicket` made.

/**
 * @typedef {"Blue" | "Red"} Player
 * @typedef {{from: number, to: number, owner: Player, key: number, ends: string}} Edge
 * @typedef {{title: string, edges: Edge[], figures: string[], values: string, table: string}} Level
 * @typedef {{edge: number, standing: Set<number>, value: bigint}} Cut With what it leaves.
 * @typedef {{before: Set<number>, player: Player, cut: Cut, best: Cut}} Turn
 */

/** These two are as in `packing.rs`. */
const KEYS = 2 ** 38;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** In milliseconds after your cut: when the computer shows its choice, and when it cuts. */
const SHOW_DELAY = 250;
const CUT_DELAY = 750;

/** How near to an edge a tap must be, in pixels, and the steps in which an edge is measured. */
const FINGER_REACH = 26;
const SAMPLES = 20;

/** Figures are not shrunk further than this, at which an edge is about 35 pixels long. */
const LEAST_SCALE = 0.68;

const QUESTION = "Who wins if Blue starts, and who if Red starts? With which first cut?";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {{you: string, first: Player, levels: Level[]}} */
const data = JSON.parse(element("data").textContent ?? "");
const board = element("board");

let level = data.levels[0];
/** Each piece's value by its key, in units of 1/`denominator`. @type {Map<number, bigint>} */
let table = new Map();
let denominator = 1n;
/** The edges at each vertex. @type {number[][]} */
let touching = [];
/** The picture of each edge. @type {SVGGElement[]} */
let pictures = [];
/** Evenly spaced points along each edge. @type {DOMPoint[][]} */
let samples = [];
/** The indices of the edges that stand. @type {Set<number>} */
let standing = new Set();
/** @type {Player} */
let mover = "Blue";
/** @type {Turn[]} */
let turns = [];
let timer = 0;

// Looking up and summing.

function readTable() {
  const fractions = level.values.split(" ").map((text) => `${text}/1`.split("/").map(BigInt));
  denominator = fractions.reduce((most, [, under]) => (under > most ? under : most), 1n);
  const values = fractions.map(([over, under]) => (over * denominator) / under);
  let at = 0;
  const readNumber = () => {
    for (let number = 0, scale = 1; ; scale *= 32) {
      const digit = DIGITS.indexOf(level.table[at++]);
      number += (digit % 32) * scale;
      if (digit < 32) return number;
    }
  };
  table = new Map();
  for (let key = 0; at < level.table.length; ) {
    key += readNumber();
    table.set(key, values[readNumber()]);
  }
}

/**
 * Splits edges at the ground, which is vertex 0. Those that do not reach it are in no piece.
 * @param {Iterable<number>} edges
 * @returns {number[][]} Each piece, beginning with an edge at the ground.
 */
function piecesOf(edges) {
  const rest = new Set(edges);
  const pieces = [];
  for (const foot of touching[0]) {
    if (!rest.delete(foot)) continue;
    const piece = [foot];
    for (const edge of piece) {
      for (const vertex of [level.edges[edge].from, level.edges[edge].to]) {
        if (vertex !== 0) piece.push(...touching[vertex].filter((other) => rest.delete(other)));
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/** @param {number[]} piece */
function lookUp(piece) {
  const key = piece.reduce((sum, edge) => (sum + level.edges[edge].key) % KEYS, 0);
  return /** @type {bigint} */ (table.get(key));
}

/** @param {number[][]} pieces */
const sumOf = (pieces) => pieces.reduce((sum, piece) => sum + lookUp(piece), 0n);

/** @param {number} edge @returns {Cut} */
function cutOf(edge) {
  const pieces = piecesOf([...standing].filter((other) => other !== edge));
  return { edge, standing: new Set(pieces.flat().sort((a, b) => a - b)), value: sumOf(pieces) };
}

/** A value as `player` sees it, with more better. @param {Player} player @param {bigint} value */
const gain = (player, value) => (player === "Blue" ? value : -value);

/** The mover's cut with the best sum, if there is any. @returns {Cut | undefined} */
function bestCut() {
  const cuts = [...standing].filter((edge) => level.edges[edge].owner === mover).map(cutOf);
  return cuts.reduce((best, cut) => (gain(mover, cut.value) > gain(mover, best.value) ? cut : best), cuts[0]);
}

/** In lowest terms. @param {bigint} value */
function fraction(value) {
  let [over, under] = [value, denominator];
  while (under > 1n && over % 2n === 0n) [over, under] = [over / 2n, under / 2n];
  return under === 1n ? `${over}` : `${over}/${under}`;
}

/** For a label, where a long fraction would not fit. @param {bigint} value */
function shortFraction(value) {
  const exact = fraction(value);
  return exact.length <= 10 ? exact : `≈${(Number(value) / Number(denominator)).toPrecision(3)}`;
}

// The match.

/** @param {Player} player @returns {Player} */
const opponent = (player) => (player === "Blue" ? "Red" : "Blue");
/** @param {Player} player */
const isPerson = (player) => ["both", player].includes(control("you").value);
/** Leaving exactly 0 wins. @param {Player} player @param {Cut} cut */
const wins = (player, cut) => gain(player, cut.value) >= 0n;

function restart() {
  turns = [];
  resume(new Set(level.edges.keys()), /** @type {Player} */ (control("first").value));
}

/** @param {Set<number>} edges @param {Player} player @param {string} news */
function resume(edges, player, news = "") {
  clearTimeout(timer);
  [standing, mover] = [edges, player];
  const best = bestCut();
  draw(best === undefined);
  if (best === undefined) {
    say(`${news} ${result()}`);
  } else if (isPerson(mover)) {
    say(`${news} ${isPerson(opponent(mover)) ? `${mover}'s turn` : `Your turn, ${mover}`}: cut a ${mover === "Blue" ? "solid blue" : "dashed red"} edge.`);
  } else {
    say(`${news} ${mover} is choosing.`);
    timer = window.setTimeout(() => {
      highlight(best.edge);
      timer = window.setTimeout(() => makeCut(best), CUT_DELAY - SHOW_DELAY);
    }, SHOW_DELAY);
  }
}

/** @param {Cut} cut */
function makeCut(cut) {
  const fallen = [...standing].filter((edge) => !cut.standing.has(edge));
  turns.push({ before: standing, player: mover, cut, best: bestCut() ?? cut });
  const more = fallen.length > 1 ? `, and ${fallen.length - 1} more fell` : "";
  fallen.forEach(showFall);
  resume(cut.standing, opponent(mover), `${mover} cut edge ${cut.edge + 1}${more}.`);
}

/** @param {number | undefined} edge */
function choose(edge) {
  if (edge === undefined || !isPerson(mover) || bestCut() === undefined) return;
  const { owner } = level.edges[edge];
  if (owner === mover) makeCut(cutOf(edge));
  else say(`Edge ${edge + 1} is ${owner}'s, and it is ${mover}'s turn.`);
}

/** The index of the last turn in which the loser, who is now the mover, gave a win away; or -1. */
function losingTurn() {
  const isSlip = turns.map(({ player, cut, best }) => player === mover && wins(mover, best) && !wins(mover, cut));
  return isSlip.lastIndexOf(true);
}

function result() {
  const end = `${mover} has nothing to cut.`;
  if (!isPerson(mover)) return `${end} You win!`;
  const slip = turns[losingTurn()];
  const review = slip
    ? `Cutting edge ${slip.cut.edge + 1} gave the win away; edge ${slip.best.edge + 1} would have won.`
    : `No cut could have saved ${mover}.`;
  return `${end} ${opponent(mover)} wins. ${review}`;
}

/** Goes back to before the turn at `index`. @param {number} index */
function takeBack(index) {
  const [{ before, player, cut }] = turns.splice(index);
  resume(before, player, `Edge ${cut.edge + 1} is back.`);
}

const lastTurnOfPerson = () => turns.map(({ player }) => isPerson(player)).lastIndexOf(true);

function hint() {
  const best = bestCut();
  if (best === undefined) return;
  const [name, value] = [`edge ${best.edge + 1}`, shortFraction(best.value)];
  highlight(best.edge);
  say(wins(mover, best) ? `Cut ${name}: it leaves ${value} and wins.` : `${mover} has no winning cut. The best is ${name}, which leaves ${value}.`);
}

function review() {
  const { cut, best } = turns[losingTurn()];
  takeBack(losingTurn());
  point(cut.edge);
  highlight(best.edge);
  say(`Here edge ${cut.edge + 1} left ${shortFraction(cut.value)} and lost. Edge ${best.edge + 1} leaves ${shortFraction(best.value)} and wins.`);
}

// The picture.

/** @param {string} text */
function say(text) {
  element("status").textContent = text.trim();
}

/** The edge's own line or arc. @param {number} edge */
const curveOf = (edge) => /** @type {SVGGeometryElement} */ (pictures[edge].querySelector(":is(line, path):not([class])"));

/** @param {number} edge @param {string} name */
function copyOfCurve(edge, name) {
  const copy = /** @type {SVGElement} */ (curveOf(edge).cloneNode());
  copy.classList.add(name);
  return copy;
}

/** @param {number} edge */
function highlight(edge) {
  pictures[edge].classList.add("highlighted");
}

/** Shows what would fall with an edge. @param {number | undefined} pointed */
function point(pointed) {
  const left = pointed !== undefined && standing.has(pointed) ? cutOf(pointed).standing : standing;
  pictures.forEach((picture, edge) => {
    picture.classList.toggle("pointed", edge === pointed);
    picture.classList.toggle("would-fall", edge !== pointed && standing.has(edge) && !left.has(edge));
  });
}

/** The edge itself is hidden at once, and a copy of its curve falls. @param {number} edge */
function showFall(edge) {
  const copy = copyOfCurve(edge, "falling");
  for (const name of ["stroke", "stroke-width", "stroke-dasharray"]) {
    copy.setAttribute(name, pictures[edge].getAttribute(name) ?? "none");
  }
  pictures[edge].before(copy);
  window.setTimeout(() => copy.remove(), CUT_DELAY);
}

/** On a plate of its own, so that a dash is not read as a minus. @param {Element} parent @param {{x: number, y: number}} place @param {bigint} value */
function addValue(parent, { x, y }, value) {
  const text = shortFraction(value);
  const width = 8 + 6.5 * text.length;
  parent.insertAdjacentHTML("beforeend", `<g class="value" transform="translate(${x} ${y})">
    <rect x="${-width / 2}" y="-7.5" width="${width}" height="15" rx="7"/><text y="3.5">${text}</text></g>`);
}

/** @param {boolean} isOver */
function draw(isOver) {
  const [showsValues, hadFocus] = [control("values").checked, board.querySelector(":focus-visible")];
  board.classList.toggle("shows-values", showsValues);
  board.querySelectorAll(".value, .scar").forEach((old) => old.remove());
  pictures.forEach((picture, edge) => {
    const { owner, ends } = level.edges[edge];
    const cut = showsValues && standing.has(edge) ? cutOf(edge) : undefined;
    picture.setAttribute("class", standing.has(edge) ? "" : "gone");
    picture.setAttribute("tabindex", isPerson(owner) && (owner === mover || !isPerson(mover)) ? "0" : "-1");
    picture.setAttribute("aria-disabled", `${isOver || owner !== mover || !isPerson(owner)}`);
    picture.setAttribute("aria-label", `${owner} edge ${edge + 1}${ends}${cut ? `; its cut leaves ${fraction(cut.value)}` : ""}`);
    if (cut) addValue(picture, samples[edge][SAMPLES / 2], cut.value);
  });
  const latest = turns.at(-1)?.cut.edge;
  if (latest !== undefined) pictures[latest].parentElement?.prepend(copyOfCurve(latest, "scar"));

  const pieces = piecesOf(standing);
  for (const [index, piece] of showsValues ? pieces.entries() : []) {
    const foot = samples[piece[0]].reduce((lowest, place) => (place.y > lowest.y ? place : lowest));
    // Neighbours in one figure take turns on two rows, since their feet may be close.
    const isCrowded = pictures[pieces[index - 1]?.[0]]?.parentElement === pictures[piece[0]].parentElement;
    addValue(/** @type {Element} */ (pictures[piece[0]].parentElement), { x: foot.x, y: foot.y + (isCrowded && index % 2 ? 28 : 12) }, lookUp(piece));
  }
  const terms = pieces.map((piece) => fraction(lookUp(piece))).join(" + ").replaceAll("+ -", "- ");
  element("sum").textContent = `Sum: ${pieces.length > 1 ? `${terms} = ` : ""}${fraction(sumOf(pieces))}. On each edge is the sum that its cut leaves.`;
  element("sum").hidden = !showsValues;

  control("hint").disabled = isOver || !isPerson(mover);
  control("undo").disabled = lastTurnOfPerson() < 0;
  element("review").hidden = !isOver || !isPerson(mover) || losingTurn() < 0;
  element("next").hidden = !isOver || level === data.levels.at(-1);
  // Someone at the keyboard should not have to find the board again after each cut.
  if (hadFocus && !hadFocus.matches('[tabindex="0"]:not(.gone)')) {
    const next = /** @type {HTMLElement | null} */ (board.querySelector('[tabindex="0"]:not(.gone)'));
    (next ?? element("restart")).focus();
  }
}

/** @param {ParentNode} parent @param {number} scale */
function scaleFigures(parent, scale) {
  for (const figure of parent.querySelectorAll("svg")) {
    figure.style.width = `${Math.floor(figure.viewBox.baseVal.width * scale)}px`;
  }
}

/** Makes the figures as large as the board allows. If a finger could not hit them then, the board grows instead. */
function fit() {
  board.style.minHeight = "";
  let height = 0;
  for (let scale = 5; scale > LEAST_SCALE; scale *= 0.95) {
    scaleFigures(board, scale);
    const sizes = [...board.children].map((figure) => figure.getBoundingClientRect());
    height = Math.max(...sizes.map(({ bottom }) => bottom)) - Math.min(...sizes.map(({ top }) => top));
    if (height <= board.clientHeight && sizes.every(({ width }) => width <= board.clientWidth)) return;
  }
  if (height > board.clientHeight) board.style.minHeight = `${Math.ceil(height)}px`;
}

/** The edge nearest to the pointer, if a finger could have meant it; or else the one that the event names. @param {MouseEvent} event */
function edgeAt(event) {
  let [nearest, least] = [targetEdge(event), FINGER_REACH];
  for (const edge of standing) {
    const toScreen = pictures[edge].getScreenCTM() ?? undefined;
    // The ends are left out, since other edges share them.
    for (const { x, y } of samples[edge].slice(1, -1).map((place) => place.matrixTransform(toScreen))) {
      const distance = Math.hypot(x - event.clientX, y - event.clientY);
      if (distance < least) [nearest, least] = [edge, distance];
    }
  }
  return nearest;
}

/** @param {Event} event */
function targetEdge({ target }) {
  return [...standing].find((edge) => pictures[edge].contains(/** @type {Node} */ (target)));
}

/** @param {number} index */
function openLevel(index) {
  level = data.levels[index];
  control("level").value = `${index}`;
  element("title").textContent = level.title;
  readTable();
  touching = Array.from({ length: level.edges.length + 1 }, () => []);
  level.edges.forEach(({ from, to }, edge) => [from, to].forEach((vertex) => touching[vertex].push(edge)));
  // The figures hold only numbers and coordinates, and no text of the author's.
  board.innerHTML = level.figures.join("");
  pictures = level.edges.map((_, edge) => /** @type {SVGGElement} */ (board.querySelector(`[data-edge="${edge + 1}"]`)));
  samples = pictures.map((_, edge) => {
    const curve = curveOf(edge);
    return Array.from({ length: SAMPLES + 1 }, (_, step) => curve.getPointAtLength((curve.getTotalLength() * step) / SAMPLES));
  });
  pictures.forEach((picture, edge) => {
    picture.setAttribute("role", "button");
    picture.prepend(copyOfCurve(edge, "target"), copyOfCurve(edge, "glow"));
  });
  restart();
  fit();
}

/** @param {Level} puzzle @param {number} index */
function addToWorksheet({ title, figures }, index) {
  const [section, heading, row, question] = ["section", "h2", "div", "p"].map((tag) => document.createElement(tag));
  heading.textContent = `${index + 1}. ${title}`;
  row.className = "figures";
  row.innerHTML = figures.join("").replaceAll("data-edge", "data-printed-edge");
  scaleFigures(row, 1);
  question.textContent = QUESTION;
  section.append(heading, row, question);
  element("worksheet").append(section);
}

// The controls.

board.addEventListener("click", (event) => choose(edgeAt(event)));
board.addEventListener("pointermove", (event) => point(edgeAt(event)));
board.addEventListener("pointerleave", () => point(undefined));
board.addEventListener("focusin", (event) => point(targetEdge(event)));
board.addEventListener("focusout", () => point(undefined));
board.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || event.repeat) return;
  event.preventDefault();
  choose(targetEdge(event));
});
element("hint").addEventListener("click", hint);
element("undo").addEventListener("click", () => takeBack(lastTurnOfPerson()));
element("restart").addEventListener("click", restart);
element("review").addEventListener("click", review);
element("next").addEventListener("click", () => openLevel(data.levels.indexOf(level) + 1));
element("level").addEventListener("change", () => openLevel(Number(control("level").value)));
element("you").addEventListener("change", restart);
element("first").addEventListener("change", restart);
element("values").addEventListener("change", () => {
  draw(bestCut() === undefined);
  fit();
});

data.levels.forEach(addToWorksheet);
element("level").append(...data.levels.map(({ title }, index) => new Option(`${index + 1}. ${title}`, `${index}`)));
element("levels").hidden = data.levels.length === 1;
control("you").value = data.you;
control("first").value = data.first;
openLevel(0);
window.addEventListener("resize", fit);
