const WHOLE = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} count */
export const whole = (count) => WHOLE.format(count);

/** 38.6M @param {number} count */
export const short = (count) => SHORT.format(count);

/** @param {number | null | undefined} share */
export const percent = (share) => (share == null ? "none" : `${(100 * share).toFixed(1)}%`);

/** @param {number} part @param {number} total */
export const ratio = (part, total) => (total ? (part / total).toFixed(2) : "none");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value @param {number} digits */
export const hex = (value, digits = 2) => value.toString(16).toUpperCase().padStart(digits, "0");
