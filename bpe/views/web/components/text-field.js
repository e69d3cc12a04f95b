// A text area that reports as the student types, which Streamlit's own does not.
import { debounced, div, el } from "../lib/dom.js";
import { whole } from "../lib/format.js";

export class TextField {
  #limit = Infinity;
  /** @type {string[]} what was sent and has not come back yet */
  #sent = [];

  /** @param {string} label @param {(text: string) => void} onText @param {Record<string, string | number>} attributes */
  constructor(label, onText, attributes = {}) {
    const sending = debounced(() => {
      const length = [...this.input.value].length;
      if (length > this.#limit) {
        this.problem.textContent = `This is ${whole(length)} characters, and the limit for typed text is ${whole(this.#limit)}. Shorten it to see its tokens.`;
        return;
      }
      this.#explain();
      this.#sent.push(this.input.value);
      onText(this.input.value);
    }, 120);
    this.close = sending.cancel;
    const own = { "aria-label": label, dir: "auto", spellcheck: "false" };
    this.input = el("textarea", {
      ...own,
      ...attributes,
      oninput: sending.soon,
      onblur: sending.flush,
    });
    this.problem = el("div", { class: "field-problem", role: "status" });
    this.element = div("text-field", this.input, this.problem);
  }

  showLabel() {
    const label = el("label", {}, div("field-label", this.input.ariaLabel ?? ""), this.input);
    this.element.prepend(label);
  }

  /** The server's copy wins, unless it is only an echo of earlier typing.
   * @param {{text: string, limit: number}} typed */
  update({ text, limit }) {
    this.#limit = limit;
    const echo = this.#sent.indexOf(text);
    if (echo >= 0) this.#sent.splice(0, echo);
    else {
      this.#sent = [text];
      this.input.value = text;
      this.#explain();
    }
  }

  #explain() {
    this.problem.textContent = this.input.value.includes("\uFFFD")
      ? "U+FFFD stands where this text had a broken character, such as a lone surrogate."
      : "";
  }
}
