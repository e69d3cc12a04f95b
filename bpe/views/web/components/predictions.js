// The score in Predict. The tab keeps it, for each corpus and its settings.
import { recall, remember } from "../lib/tab.js";

/** @typedef {"right" | "wrong" | "seen"} Outcome */

export class Predictions {
  /** @param {string} name @param {number[][]} picks */
  constructor(name, picks) {
    this.name = `score ${name}`;
    this.picks = picks;
  }

  /** Only the first outcome of a question counts, so looking ahead scores nothing.
   * @param {number} merge @param {Outcome} outcome */
  note(merge, outcome) {
    if (!this.outcome(merge))
      remember(this.name, { ...this.#all, [this.#question(merge)]: outcome });
  }

  /** @param {number} merge @returns {Outcome | undefined} */
  outcome(merge) {
    return this.#all[this.#question(merge)];
  }

  get score() {
    const guesses = Object.values(this.#all).filter((outcome) => outcome !== "seen");
    return { right: guesses.filter((outcome) => outcome === "right").length, of: guesses.length };
  }

  get isBegun() {
    return Object.keys(this.#all).length > 0;
  }

  clear() {
    remember(this.name, undefined);
  }

  /** @returns {Record<string, Outcome>} */
  get #all() {
    return recall(this.name) ?? {};
  }

  /** After a pick, the later merges are new questions. @param {number} merge */
  #question(merge) {
    return JSON.stringify([merge, ...this.picks.filter(([at]) => at < merge)]);
  }
}
