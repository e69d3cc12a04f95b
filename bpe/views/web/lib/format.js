const WHOLE = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} count */
export const whole = (count) => WHOLE.format(count);

/** 38.6M @param {number} count */
export const short = (count) => SHORT.format(count);

/** Rounding never makes some into none, or most into all.
 * @param {number | null | undefined} share */
export function percent(share) {
  if (share == null) return "none";
  if (share > 0 && share < 0.0005) return "under 0.1%";
  return share >= 0.9995 && share < 1 ? "over 99.9%" : `${(100 * share).toFixed(1)}%`;
}

/** Two decimal places, or more where a small value needs them to keep `digits` digits.
 * @param {number} value */
export function decimal(value, digits = 1) {
  const needed = value ? digits - 1 - Math.floor(Math.log10(Math.abs(value))) : 0;
  const maximumFractionDigits = Math.min(Math.max(needed, 2), 20);
  return value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits });
}

/** @param {number} part @param {number} total */
export const ratio = (part, total) => (total ? (part / total).toFixed(2) : "none");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value @param {number} digits */
export const hex = (value, digits = 2) => value.toString(16).toUpperCase().padStart(digits, "0");
