// The values that `thicket` worked out for every piece, as `packing.rs` wrote them.

/** A piece's key is the sum of its edges' keys, modulo this, as in `tabulation/keys.rs`. */
const KEY_MODULUS = 2 ** 38;
/** Two sets of digits in base 32, as in `packing.rs`. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * Each piece's value by its key. The script holds every value as a numerator over `denominator`.
 * @typedef {{values: Map<number, bigint>, denominator: bigint}} Table
 */

/**
 * @param {{values: string, entries: string}} packed
 * @returns {Table}
 */
export function readTable(packed) {
  const fractions = packed.values.split(" ").map((text) => `${text}/1`.split("/").map(BigInt));
  const denominator = fractions.reduce((most, [, own]) => (own > most ? own : most), 1n);
  const distinct = fractions.map(([numerator, own]) => (numerator * denominator) / own);
  let at = 0;
  const readNumber = () => {
    for (let number = 0, scale = 1; ; scale *= 32) {
      const digit = DIGITS.indexOf(packed.entries[at++]);
      number += (digit % 32) * scale;
      if (digit < 32) return number;
    }
  };
  const values = new Map();
  for (let key = 0; at < packed.entries.length;) {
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
  const key = edgeKeys.reduce((sum, edgeKey) => (sum + edgeKey) % KEY_MODULUS, 0);
  return /** @type {bigint} */ (table.values.get(key));
}

/**
 * In lowest terms.
 * @param {Table} table
 * @param {bigint} value
 */
export function fraction(table, value) {
  let numerator = value;
  let { denominator } = table;
  while (denominator > 1n && numerator % 2n === 0n) {
    numerator /= 2n;
    denominator /= 2n;
  }
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}
