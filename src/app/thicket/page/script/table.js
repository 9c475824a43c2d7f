// The values that `thicket` worked out for every piece, as `packing.rs` wrote them.

/** A piece's key is the sum of its edges' keys, modulo this, as in `tabulation/keys.rs`. */
const KEY_MODULUS = 2 ** 38;

/**
 * Each piece's value by its key. The script holds every value as a numerator over `denominator`.
 * @typedef {{values: Map<number, bigint>, denominator: bigint}} Table
 */

/**
 * @param {string} packed
 * @returns {Table}
 */
export function readTable(packed) {
  const entries = packed.split(",").map((entry) => entry.split(" "));
  const fractions = entries.map(([text]) => `${text}/1`.split("/").map(BigInt));
  const denominator = fractions.reduce((most, [, own]) => (own > most ? own : most), 1n);
  const values = new Map();
  fractions.forEach(([numerator, own], index) => {
    const value = (numerator * denominator) / own;
    for (const key of entries[index].slice(1)) values.set(parseInt(key, 16), value);
  });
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
