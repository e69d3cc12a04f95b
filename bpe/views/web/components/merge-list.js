// The current merge, and the ones around it. All of this changes in every frame of a drag, so
// the elements are made once and rewritten.
import { div, el, setChildren, setText, span } from "../lib/dom.js";
import { plural, whole } from "../lib/format.js";
import { glyphs, hueOf } from "./glyphs.js";

const ROW_HEIGHT_EM = 2.1;
const LETTERS = [11, 11, 15]; // of the left, right and new token; more would not fit in a row

/** @typedef {import("./measure-cards.js").Run} Run */
/** @typedef {import("./end-of-run.js").EndOfRun} EndOfRun */

/** `t` + `h` → `th` */
class Equation {
  #chips = LETTERS.map(() => el("bdi"));
  element = span(
    "sum",
    this.#chips[0],
    span("sign", "+"),
    this.#chips[1],
    span("sign", "→"),
    this.#chips[2],
  );

  /** @param {Run} run @param {number} number */
  show({ labels, pairs, base }, number) {
    [...pairs[number - 1], base + number - 1].forEach((id, index) => {
      const [chip, letters, most] = [this.#chips[index], [...labels[id]], LETTERS[index]];
      const label = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : labels[id];
      chip.className = `token chip ${hueOf(id)}`;
      chip.dataset.id = String(id);
      const drawn = glyphs(label);
      if (drawn.length === 1 && drawn[0] === label) setText(chip, label);
      else chip.replaceChildren(...drawn);
    });
  }
}

class Row {
  number = 0;
  /** @type {Run | undefined} */
  #run;
  #equation = new Equation();
  #place = span("quiet place");
  #times = span("quiet times");

  /** @param {(merges: number) => void} onPick */
  constructor(onPick) {
    const attributes = { type: "button", tabindex: -1, onclick: () => onPick(this.number) };
    this.element = el("button", attributes, this.#place, this.#equation.element, this.#times);
  }

  /** @param {Run} run @param {number} number @param {number} merges */
  show(run, number, merges) {
    const state = number === merges ? "now" : number > merges ? "later" : "";
    if (this.element.className !== state) this.element.className = state;
    if (this.#run === run && this.number === number) return;
    [this.#run, this.number] = [run, number];
    setText(this.#place, whole(number));
    setText(this.#times, `${whole(run.counts[number - 1])}×`);
    this.#equation.show(run, number);
  }
}

export class MergeList {
  /** @type {Row[]} */
  #rows = [];
  #room = 5; // rows
  #redraw = () => {};
  #title = el("h2");
  #equation = new Equation();
  #facts = div("quiet");

  /** @param {(merges: number) => void} onPick @param {EndOfRun} end */
  constructor(onPick, end) {
    this.onPick = onPick;
    this.end = end;
    const current = el("div", { class: "current-merge", "data-testid": "current-merge" });
    current.append(this.#title, this.#equation.element, this.#facts);
    this.list = el("div", { class: "merge-list", "data-testid": "merge-list" });
    this.element = el("section", { class: "card merges" }, current, this.list);
    new ResizeObserver(([{ contentRect }]) => {
      const rowHeight = ROW_HEIGHT_EM * parseFloat(getComputedStyle(this.list).fontSize);
      this.#room = Math.max(4, Math.floor(contentRect.height / rowHeight) || 0);
      this.#redraw();
    }).observe(this.list);
  }

  /** @param {Run} run @param {number} merges
   * @param {number} uses of the new token in the sample */
  draw(run, merges, uses) {
    this.#redraw = () => this.draw(run, merges, uses);
    this.#drawCurrent(run, merges, uses);
    const atEnd = merges === run.counts.length;
    const shown = Math.min(atEnd ? this.#room - 2 : this.#room, run.counts.length);
    const first = Math.max(
      1,
      Math.min(merges - Math.floor(shown / 2), run.counts.length - shown + 1),
    );
    const rows = Array.from({ length: shown }, (_, index) => {
      const row = (this.#rows[index] ??= new Row(this.onPick));
      row.show(run, first + index, merges);
      return row.element;
    });
    setChildren(this.list, atEnd ? [...rows, this.end.element] : rows);
  }

  /** @param {Run} run @param {number} merges @param {number} uses */
  #drawCurrent(run, merges, uses) {
    const { style } = this.#equation.element;
    style.visibility = merges ? "" : "hidden";
    setText(this.#title, merges ? `Merge ${whole(merges)}` : "No merges yet");
    if (!merges) {
      const base = run.unit === "byte" ? "byte" : "character";
      const advice = run.counts.length ? " Drag the slider, or press play." : "";
      return setText(this.#facts, `BPE starts from single ${base}s.${advice}`);
    }
    const newest = run.base + merges - 1;
    const here = uses ? `${whole(uses)}× in this text` : "not in this text";
    setText(
      this.#facts,
      `seen ${plural(run.counts[merges - 1], "time")} · new id ${newest} · ${here}`,
    );
    const letters = run.labels[newest].length;
    style.fontSize = letters <= 5 ? "1.55em" : letters <= 9 ? "1.15em" : "0.9em";
    this.#equation.show(run, merges);
  }
}
