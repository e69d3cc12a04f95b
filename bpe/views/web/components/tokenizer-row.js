// One tokenizer's view of a text: its name and figures, its tokens, and its ids.
import { button, div, el, setText, span } from "../lib/dom.js";
import { TokenText } from "./tokens.js";

export class TokenizerRow {
  /** @param {string} name @param {string} about */
  constructor(name, about) {
    this.about = span("quiet", about);
    this.figures = el("dl");
    this.text = new TokenText(`Tokens under ${name}`);
    this.problem = el("p", { class: "quiet", role: "status" });
    this.ids = el("div", {
      class: "ids",
      tabindex: 0,
      role: "group",
      "aria-label": `Ids under ${name}`,
    });
    const copy = button("Copy ids", () => this.#copy(copy), "link");
    this.idBox = div("id-box", this.ids, copy);
    this.element = el(
      "section",
      { class: "card tokenizer-row", "data-tokenizer": name },
      el("header", {}, el("h3", {}, name), this.about, this.figures),
      div("body", this.text.element, this.problem),
      this.idBox,
    );
  }

  /** @param {Strip} strip @param {Record<string, string>} figures @param {number[]} [allIds] */
  draw(strip, figures, allIds = strip.tokens.map(([id]) => id), remark = "") {
    this.text.element.hidden = this.idBox.hidden = false;
    setText(this.problem, remark);
    this.text.drawStrip(strip);
    this.allIds = allIds;
    const more = strip.count > strip.tokens.length ? " …" : "";
    setText(this.ids, strip.tokens.map(([id]) => id).join(" ") + more);
    this.figures.replaceChildren(
      ...Object.entries(figures).map(([name, value]) =>
        div("", el("dt", {}, name), el("dd", {}, value)),
      ),
    );
  }

  /** @param {string} problem */
  explain(problem) {
    this.text.element.hidden = this.idBox.hidden = true;
    this.figures.replaceChildren();
    setText(this.problem, problem);
  }

  /** @param {HTMLElement} control */
  async #copy(control) {
    try {
      await navigator.clipboard.writeText(`[${this.allIds?.join(", ")}]`);
      control.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP, and some embedded ones, have no clipboard.
      getSelection()?.selectAllChildren(this.ids);
      control.textContent = "Selected: now copy";
    }
    setTimeout(() => (control.textContent = "Copy ids"), 2000);
  }
}
