// The scale of the merge slider, and of the charts below it. The first merges change the most, so
// they get more room than the thousandth.

const EVEN_UP_TO = 20; // beyond about this many merges, the scale turns logarithmic
const TICKS = [0, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 4000, 8000, 16000];

/** How far along `merges` lies, from 0 to 1. @param {number} merges @param {number} max */
export const shareOf = (merges, max) =>
  max ? Math.log1p(merges / EVEN_UP_TO) / Math.log1p(max / EVEN_UP_TO) : 0;

/** @param {number} share @param {number} max */
export const mergesAt = (share, max) =>
  EVEN_UP_TO * Math.expm1(share * Math.log1p(max / EVEN_UP_TO));

/** The merge counts to label. @param {number} max @param {number} gap the least share between two */
export function ticksOf(max, gap) {
  const ticks = [0];
  const lastGap = max > EVEN_UP_TO ? Math.max(gap, 0.06) : gap; // the last label is the widest
  for (const merges of max <= EVEN_UP_TO ? Array(max).keys() : TICKS) {
    const share = shareOf(merges, max);
    if (share - shareOf(ticks[ticks.length - 1], max) >= gap && share <= 1 - lastGap)
      ticks.push(merges);
  }
  return max ? [...ticks, max] : ticks;
}
