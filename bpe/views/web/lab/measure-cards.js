// The Lab's three measures: what each card plots and says.
import { percent, ratio, short, whole } from "../lib/format.js";

/** @typedef {import("./curve-card.js").CurveCard} CurveCard */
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
 * @property {number[]} picked the merges that were chosen by hand
 * @property {Part} training
 * @property {Part} heldOut
 * @property {number[] | null} fallback
 * @property {number[] | null} wordOov
 * @property {number | null} unseen
 * @property {string[]} losses
 * @property {boolean} hasPlainWords whether GPT-2's split rule cuts this script into its words
 * @property {boolean} losesUnseen whether a character that training never met is lost
 */

/** @param {Model} model @param {number} vocabSize */
export const parametersOf = ({ width, tied }, vocabSize) => (tied ? 1 : 2) * vocabSize * width;

export const NAMINGS = [
  { name: "compression", title: "Shorter text", termKey: "compression", term: "compression" },
  { name: "oov", title: "Less spelled out", termKey: "oov", term: "held-out OOV" },
  { name: "parameters", title: "A bigger model", termKey: "embedding", term: "embedding + head" },
];

const NOTHING_HELD_OUT =
  "No text was kept back from training, so this cannot be measured. Hold some out under Settings, or use a longer text.";

/** @param {CurveCard} card @param {Run} run @param {string} per @returns {(merges: number) => void} */
export function compression(card, run, per) {
  const unit = per === "byte" ? "bytes" : "characters";
  const { heldOut, training } = run;
  const parts = [
    { name: "new text", part: heldOut },
    { name: "training text", part: training },
  ].filter(({ part }) => part.tokens[0]);
  const lines = parts.map(({ name, part }) => ({
    name,
    values: part.tokens.map((count) => part[unit] / count),
    format: ".3f",
  }));
  card.setCurves({ lines, yFormat: "" }, run.counts.length);
  return (merges) =>
    card.mark(merges, {
      value: ratio(heldOut[unit], heldOut.tokens[merges]),
      unit: heldOut.tokens[0] ? `${unit} per token` : "held out",
      lines: parts.map(({ part }) =>
        part === heldOut ? "" : ratio(part[unit], part.tokens[merges]),
      ),
      reading: heldOut.tokens[0]
        ? `New text is text that was kept back from training. Its ${whole(heldOut[unit])} ${unit} now take ${whole(heldOut.tokens[merges])} tokens.`
        : NOTHING_HELD_OUT,
    });
}

/** @param {CurveCard} card @param {Run} run @returns {(merges: number) => void} */
export function oov(card, { fallback, wordOov, unseen, unit, counts, losesUnseen, hasPlainWords }) {
  const kept = hasPlainWords ? "words" : "chunks";
  const one = unit === "byte" ? "byte" : "letter";
  const lines =
    fallback && wordOov
      ? [
          { name: "BPE", values: fallback, format: ".2%" },
          { name: `a list of whole ${kept} would lose`, values: wordOov, format: ".2%" },
        ]
      : [];
  const fate = losesUnseen ? "are lost" : "are kept";
  const rest = unseen
    ? `Unseen characters (${percent(unseen)}) ${fate}.`
    : "So BPE loses no new word.";
  const reading = `Text that no learned token covers is spelled ${one} by ${one}. ${rest}`;
  card.setCurves({ lines, yFormat: ".0%" }, counts.length);
  return (merges) =>
    card.mark(merges, {
      value: percent(fallback?.[merges]),
      unit: fallback ? "of new text" : "held out",
      lines: ["", percent(wordOov?.[merges])],
      reading: fallback ? reading : NOTHING_HELD_OUT,
    });
}

/** @param {CurveCard} card @param {Run} run @param {Model} model @returns {(merges: number) => void} */
export function parameters(card, { base, special, counts }, model) {
  const sizes = [0, ...counts].map((_, merges) => base + merges + special);
  const values = sizes.map((size) => parametersOf(model, size));
  const line = { name: "numbers that the model must learn for its tokens", values, format: "," };
  const each = `${whole(model.width)} numbers${model.tied ? "" : " to read it and as many to write it"}`;
  card.setCurves({ lines: [line], yFormat: "~s" }, counts.length);
  return (merges) => {
    const share = percent(values[merges] / (values[merges] + model.body));
    card.mark(merges, {
      value: short(values[merges]),
      unit: "parameters",
      lines: [],
      reading: `Each of ${whole(sizes[merges])} tokens takes ${each}: ${whole(values[merges])}, or ${share} of ${model.name}.`,
    });
  };
}
