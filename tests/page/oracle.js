// The game from its definition, on whole positions. It knows no pieces, no sums and no table.

export const ONE = 1n << 128n;

export class Oracle {
  /** `text` has a line `from to B` or `from to R` for each edge, and 0 is the ground. */
  constructor(text) {
    this.edges = text
      .trim()
      .split("\n")
      .map((line) => line.split(" "));
    this.known = new Map();
  }

  all() {
    return this.edges.map((_, edge) => edge);
  }

  own(edges, letter) {
    return edges.filter((edge) => this.edges[edge][2] === letter);
  }

  after(edges, cut) {
    const held = new Set(["0"]);
    const rest = edges.filter((edge) => edge !== cut);
    const touches = (edge) => held.has(this.edges[edge][0]) || held.has(this.edges[edge][1]);
    for (let before = 0; held.size > before;) {
      before = held.size;
      rest
        .filter(touches)
        .forEach((edge) => held.add(this.edges[edge][0]).add(this.edges[edge][1]));
    }
    return rest.filter(touches);
  }

  /** The value of the best of a player's cuts, or undefined if there is none. */
  best(edges, letter) {
    const values = this.own(edges, letter).map((cut) => this.value(this.after(edges, cut)));
    return values.sort((a, b) => (a < b ? -1 : 1)).at(letter === "B" ? -1 : 0);
  }

  value(edges) {
    if (!this.known.has(edges.join())) {
      const [low, high] = [this.best(edges, "B"), this.best(edges, "R")];
      // Down the tree of numbers, to the first one between.
      let [number, step, turned, last] = [0n, ONE, false, 0n];
      while (number <= low || number >= high) {
        const sign = number <= low ? 1n : -1n;
        turned ||= sign === -last;
        step /= turned ? 2n : 1n;
        [number, last] = [number + sign * step, sign];
      }
      this.known.set(edges.join(), number);
    }
    return this.known.get(edges.join());
  }
}

export function parse(fraction) {
  const [over, under = "1"] = fraction.split("/");
  return (BigInt(over) * ONE) / BigInt(under);
}

/** A seeded generator of whole numbers below a limit. */
export function random(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/** Connected, with loops and parallel edges as chance has it. */
export function randomGraph(below, size) {
  const vertices = Math.ceil(size * 0.7);
  const ends = (number) =>
    number <= vertices ? [below(number), number] : [below(vertices + 1), below(vertices + 1)];
  return Array.from(
    { length: size },
    (_, index) => `${ends(index + 1).join(" ")} ${"BR"[below(2)]}`,
  ).join("\n");
}
