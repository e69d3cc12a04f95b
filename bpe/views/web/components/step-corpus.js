// The corpus as it stands at one step: its text, or its words with their counts.
import { div, el, span } from "../lib/dom.js";
import { whole } from "../lib/format.js";
import { chip } from "./glyphs.js";
import { TokenText, tokensAt } from "./tokens.js";

/**
 * @typedef {object} StepRun
 * @property {number} base
 * @property {string[]} labels
 * @property {number[][]} pairs
 * @property {number[]} counts
 * @property {number[]} lengths
 * @property {number[]} tied by merge: how many pairs had the top count
 * @property {number[][][]} rankings by merge: left id, right id and count of the best pairs
 * @property {[number, number[]][][]} examples by merge: chunks that hold the pair, with their counts
 * @property {TextHistory | null} text
 * @property {[number, TextHistory][]} words
 * @property {number} distinct
 * @property {number} longestListed bytes of a chunk in `words`, unless that has them all
 */

/** @typedef {"apart" | "joined" | "unlit"} Phase how the winning pair is drawn */

export class StepCorpus {
  /** @type {[TokenText, TextHistory][]} */
  #texts = [];
  #examples = div("examples");
  element = el("section", { class: "card step-corpus", "data-testid": "corpus" });

  /** @param {StepRun} run @param {TextHistory | null} heldOut */
  set(run, heldOut) {
    this.#texts = [];
    const add = (
      /** @type {TextHistory} */ history,
      /** @type {string} */ label,
      tabindex = "0",
    ) => {
      this.#texts.push([new TokenText(label, { tabindex }), history]);
      return this.#texts[this.#texts.length - 1][0].element;
    };
    const isWhole = Boolean(run.text) || run.words.length === run.distinct;
    const word = (/** @type {[number, TextHistory]} */ [count, history]) =>
      div("word", span("quiet", `${whole(count)}×`), add(history, "A chunk in tokens", "-1"));
    const body = run.text
      ? add(run.text, "The corpus in tokens")
      : div("words", ...run.words.map(word));
    const listed = `The most frequent chunks of 2 to ${run.longestListed} bytes`;
    const frequent = el("h2", {}, `${listed}: ${run.words.length} of all ${whole(run.distinct)}`);
    this.element.classList.toggle("whole", isWhole);
    this.element.classList.toggle("tiny", isWhole && run.lengths[0] < 200 && run.distinct <= 6);
    this.element.replaceChildren(
      ...(isWhole
        ? [el("h2", {}, "The corpus"), body]
        : [this.#examples, ...(run.words.length ? [frequent, body] : [])]),
      ...(heldOut ? [el("h2", { class: "new-text" }, "New text"), add(heldOut, "New text")] : []),
    );
  }

  /** @param {StepRun} run @param {number} merges @param {Phase} phase */
  draw(run, merges, phase) {
    const newest = merges && phase !== "unlit" ? run.base + merges - 1 : -2;
    this.element.dataset.phase = phase;
    for (const [text, history] of this.#texts) {
      const after = tokensAt(history, merges, run);
      const won = after.filter(([id]) => id === newest);
      if (phase !== "apart") text.draw(history.text, after, ([id]) => id === newest);
      else {
        const pair = run.pairs[merges - 1];
        const isPart = (/** @type {Token} */ [id, start, end]) =>
          pair.includes(id) && won.some(([, from, to]) => start >= from && end <= to);
        text.draw(history.text, tokensAt(history, merges - 1, run), isPart);
      }
    }
    /** @type {(id: number) => HTMLElement[]} */
    const chips = (id) => {
      if (id < 0) return [span("quiet", "…")];
      const ids = id === newest && phase === "apart" ? run.pairs[merges - 1] : [id];
      const drawn = ids.map((part) => chip(run.labels[part], part));
      for (const part of drawn) part.classList.toggle("lit", id === newest);
      return drawn;
    };
    const examples = merges && phase !== "unlit" ? run.examples[merges - 1] : [];
    const rows = examples.map(([count, ids]) =>
      div("word", span("quiet", `${whole(count)}×`), span("chips", ...ids.flatMap(chips))),
    );
    this.#examples.replaceChildren(
      ...(rows.length
        ? [el("h2", {}, "Where this pair is most common"), div("words", ...rows)]
        : []),
    );
  }
}
