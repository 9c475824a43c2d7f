// Showing a value. The engine gives it as a fraction in lowest terms, of any length.

/** A fraction of more characters than this is shown rounded. */
const LONGEST_FRACTION = 13;

/** @param {string} text */
export const withMinusSign = (text) => text.replaceAll("-", "\u2212");

/** @param {string} value */
export const isTooLongToShow = (value) => value.length > LONGEST_FRACTION;

/**
 * It is 0 if the value is too small for a number.
 * @param {string} value
 */
export function nearestNumber(value) {
  const [numerator, denominator = 1n] = value.split("/").map(BigInt);
  // The two parts may each be too large for a number, so both are scaled down alike.
  const scale = 1n << BigInt(Math.max(denominator.toString(2).length - 1000, 0));
  return Number(numerator / scale) / Number(denominator / scale);
}

/**
 * The fraction itself if it is short, and otherwise a decimal that says that it is rounded.
 * @param {string} value
 */
export function shortValue(value) {
  if (!isTooLongToShow(value)) return withMinusSign(value);
  const number = nearestNumber(value);
  if (number === 0) return value.startsWith("-") ? "just below 0" : "just above 0";
  return withMinusSign(`\u2248${number.toPrecision(4)}`);
}
