// A student who has given both files and pasted text keeps both, and sees which will be used.
import { el, span, uniqueId } from "../lib/dom.js";

export class SourceChoice {
  #name = uniqueId();
  #files = el("input", { type: "radio", name: this.#name });
  #pasted = el("input", { type: "radio", name: this.#name });

  /** @param {() => void} onchange */
  constructor(onchange) {
    const question = "You gave both. Train on";
    this.element = el(
      "div",
      { class: "source-choice", role: "group", "aria-label": question, onchange },
      span("", question),
      el("label", { class: "check" }, this.#files, "what you uploaded"),
      el("label", { class: "check" }, this.#pasted, "what you pasted"),
    );
  }

  get isPasted() {
    return this.#pasted.checked;
  }

  set isPasted(isPasted) {
    (isPasted ? this.#pasted : this.#files).checked = true;
  }
}
