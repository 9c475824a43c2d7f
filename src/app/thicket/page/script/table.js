// The values that `thicket` worked out for every piece, as `packing.rs` wrote them.

/** These two are as in `tabulation/keys.rs` and `packing.rs`. */
const KEYS = 2 ** 38;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * Each piece's value by its key. Every value in the script is a whole number of 1/`denominator`.
 * @typedef {{values: Map<number, bigint>, denominator: bigint}} Table
 */

/**
 * @param {{values: string, table: string}} packed
 * @returns {Table}
 */
export function readTable(packed) {
  const fractions = packed.values.split(" ").map((text) => `${text}/1`.split("/").map(BigInt));
  const denominator = fractions.reduce((most, [, under]) => (under > most ? under : most), 1n);
  const distinct = fractions.map(([over, under]) => (over * denominator) / under);
  let at = 0;
  const readNumber = () => {
    for (let number = 0, scale = 1; ; scale *= 32) {
      const digit = DIGITS.indexOf(packed.table[at++]);
      number += (digit % 32) * scale;
      if (digit < 32) return number;
    }
  };
  const values = new Map();
  for (let key = 0; at < packed.table.length;) {
    key += readNumber();
    values.set(key, distinct[readNumber()]);
  }
  return { values, denominator };
}

/**
 * The value of the piece whose edges have these keys.
 * @param {Table} table
 * @param {number[]} edgeKeys
 */
export function lookUp(table, edgeKeys) {
  const key = edgeKeys.reduce((sum, edgeKey) => (sum + edgeKey) % KEYS, 0);
  return /** @type {bigint} */ (table.values.get(key));
}

/**
 * In lowest terms.
 * @param {Table} table
 * @param {bigint} value
 */
export function fraction(table, value) {
  let over = value;
  let under = table.denominator;
  while (under > 1n && over % 2n === 0n) {
    over /= 2n;
    under /= 2n;
  }
  return under === 1n ? `${over}` : `${over}/${under}`;
}
