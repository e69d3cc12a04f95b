// The Lab's three measures: what each card plots and says.
import { CurveCard } from "./curve-card.js";
import { percent, plural, ratio, short, whole } from "../lib/format.js";

/** @typedef {{tokens: number[], characters: number, bytes: number}} Part */
/** @typedef {{name: string, width: number, tied: boolean, body: number}} Model */
/**
 * @typedef {object} Run
 * @property {"byte" | "char"} unit
 * @property {number} base
 * @property {number} special
 * @property {string[]} labels
 * @property {number[][]} pairs
 * @property {number[]} counts
 * @property {Part} training
 * @property {Part} heldOut
 * @property {number[] | null} fallback
 * @property {number[] | null} wordOov
 * @property {number | null} unseen
 * @property {string[]} losses
 * @property {{compression: string, oov: string}} readings
 */

/** @param {Model} model @param {number} vocabSize */
export const parametersOf = ({ width, tied }, vocabSize) => (tied ? 1 : 2) * vocabSize * width;

/** @param {CurveCard} card @param {Run} run @param {string} per @returns {(merges: number) => void} */
export function compression(card, run, per) {
  const unit = per === "byte" ? "bytes" : "characters";
  const parts = [
    { name: "held-out", part: run.heldOut },
    { name: "training", part: run.training },
  ].filter(({ part }) => part.tokens[0]);
  const lines = parts.map(({ name, part }) => ({
    name,
    values: part.tokens.map((count) => part[unit] / count),
    hover: "%{y:.3f}",
  }));
  const reading = run.readings.compression;
  card.setCurves({ lines, yTitle: `${unit} / token`, yFormat: "", reading }, run.counts.length);
  return (merges) =>
    card.mark(merges, {
      value: ratio(run.heldOut[unit], run.heldOut.tokens[merges]),
      unit: run.heldOut.tokens[0] ? `${unit} per token` : "held out",
      lines: parts.map(({ part }) => ratio(part[unit], part.tokens[merges])),
    });
}

/** @param {CurveCard} card @param {Run} run @returns {(merges: number) => void} */
export function oov(card, { fallback, wordOov, unseen, unit, counts, readings }) {
  const spelledOut = unit === "byte" ? "spelled out byte by byte" : "spelled out letter by letter";
  const lines =
    fallback && wordOov
      ? [
          { name: spelledOut, values: fallback, hover: "%{y:.2%}" },
          { name: "word-level OOV", values: wordOov, hover: "%{y:.2%}" },
        ]
      : [];
  const reading = readings.oov;
  card.setCurves({ lines, yTitle: "held-out share", yFormat: ".0%", reading }, counts.length);
  return (merges) =>
    card.mark(merges, {
      value: percent(fallback?.[merges]),
      unit: fallback ? "spelled out" : "held out",
      lines: lines.map(({ values }) => percent(values[merges])),
      detail: `unseen characters: ${percent(unseen)}`,
    });
}

/** @param {CurveCard} card @param {Run} run @param {Model} model @returns {(merges: number) => void} */
export function parameters(card, { base, special, counts }, model) {
  const values = [0, ...counts].map((_, merges) => parametersOf(model, base + merges + special));
  const shares = values.map((count) => count / (count + model.body));
  const name = `${model.tied ? "tied: " : "2 × "}V × ${whole(model.width)} =`;
  const line = { name, values, details: shares, hover: "%{y:,} (%{customdata:.1%} of the model)" };
  const rows = model.tied
    ? "one row of numbers, shared by the model’s input and output"
    : "a row of numbers at the model’s input and one at its output";
  const reading = `Every merge adds ${rows}, so the cost never levels off.`;
  card.setCurves({ lines: [line], yTitle: "parameters", yFormat: "~s", reading }, counts.length);
  return (merges) =>
    card.mark(merges, {
      value: short(values[merges]),
      unit: "parameters",
      lines: [`${whole(values[merges])}, ${percent(shares[merges])} of ${model.name}`],
      detail: `V = ${whole(base)} base + ${plural(merges, "merge")} + ${special} special = ${whole(base + merges + special)}`,
    });
}
