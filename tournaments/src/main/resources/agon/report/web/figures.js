// Numbers as people read them, the same in every locale.

/** @type {Intl.NumberFormat[]} */
const formats = [];

/** @type {(number: number, decimals: number) => string} */
export function fixed(number, decimals) {
  formats[decimals] ??= new Intl.NumberFormat("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "negative",
  });
  return formats[decimals].format(number).replace("-", "−");
}

/** @param {number} number */
export const whole = (number) => fixed(number, 0);

/** @param {number} number */
export const signed = (number) => (Math.round(number) > 0 ? "+" : "") + whole(number);

/**
 * A score, with decimals only if the one that it goes with is small.
 * @type {(score: number, like?: number) => string}
 */
export const points = (score, like = score) => fixed(score, Math.abs(like) >= 100 || Number.isInteger(score) ? 0 : 2);

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} ms */
export const millis = (ms) => fixed(ms, ms < 1 ? 3 : ms < 100 ? 1 : 0);

/** For a number whose scale is not known. @param {number} number */
export const significant = (number) =>
  Math.abs(number) >= 1e5 ? whole(number) : number.toLocaleString("en-US", { maximumSignificantDigits: 6 });

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** Short enough for an axis: 1.5, 250, 12.5K. @param {number} number */
export const brief = (number) => compact.format(number || 0).replace("-", "−");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${whole(count)} ${count === 1 ? one : many}`;
