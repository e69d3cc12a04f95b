// The text in tokens, large, with the box in which to change it.
import { Control } from "../components/controls.js";
import { saveButton } from "../components/save-picture.js";
import { TokenText } from "../components/tokens.js";
import { div, el, setText, span } from "../lib/dom.js";
import { plural } from "../lib/format.js";

const BOX = { kind: "text", key: "text", label: "Your own sample text", hideLabel: true };
const SIZES = [2.6, 2.3, 2.1, 1.9, 1.7, 1.5, 1.35]; // em; a text that fits none is set as elsewhere
const MOST_LARGE = 450; // symbols

export class Sentence {
  /** @type {Strip} */
  #strip = { text: "", tokens: [], count: 0 };
  #unmerged = this.#strip;
  #newest = -1;
  #characters = 0;
  #merges = 0;
  #title = el("h2");
  #count = span("quiet counts");
  #lossy = div("lossy");
  #tokens = new TokenText("The sample text in tokens", { "data-testid": "tokens" });

  /** @param {Host} host @param {() => string} corpus */
  constructor(host, corpus) {
    this.link = host.link;
    this.field = new Control({ ...BOX, default: "", placeholder: "Type your own sentence…" }, host);
    this.box = /** @type {HTMLTextAreaElement} */ (this.field.input);
    this.box.addEventListener("blur", () => this.#dropUntouchedCopy());
    this.#tokens.element.addEventListener("click", (event) => this.#edit(event));
    const save = saveButton(() => ({
      title: `${plural(this.#strip.count, "token")} after ${plural(this.#merges, "merge")}`,
      subtitle: `Learned from: ${corpus()}.`,
      rows: [{ strip: this.#strip }],
    }));
    const header = el("header", {}, this.#title, this.#count, save);
    const parts = [header, this.#tokens.element, this.#lossy, this.field.element];
    this.element = el("section", { class: "card sample" }, ...parts);
    new ResizeObserver(() => this.#fit()).observe(this.#tokens.element, { box: "border-box" });
  }

  /** @param {string} title @param {TextHistory} history @param {string[]} losses */
  describe(title, { text, symbols }, losses) {
    this.#characters = [...text].length;
    setText(this.#title, title);
    const lost = `Lossy: with these settings, decoding can lose ${losses.join(" and ")}.`;
    setText(this.#lossy, losses.length ? lost : "");
    const isNew = text !== this.#unmerged.text || symbols.length !== this.#unmerged.count;
    this.#unmerged = { text, tokens: symbols, count: symbols.length };
    if (isNew) this.#fit();
  }

  /** @param {Strip} strip @param {number} merges @param {number} newest the last merge's id */
  draw(strip, merges, newest) {
    // The tokens that a step forward makes are new elements, and the style sheet flashes those.
    const isStep = strip.text === this.#strip.text && merges === this.#merges + 1;
    this.#tokens.element.classList.toggle("stepped", isStep);
    [this.#strip, this.#merges, this.#newest] = [strip, merges, newest];
    this.#drawTokens();
  }

  drawCount() {
    const { count } = this.#strip;
    setText(this.#count, `${plural(this.#characters, "character")} → ${plural(count, "token")}`);
  }

  #drawTokens() {
    const { text, tokens, count } = this.#strip;
    this.#tokens.draw(text, tokens, ([id]) => id === this.#newest, tokens.length === count);
  }

  /** The largest type in which the text fits with no merges, when it takes the most room. */
  #fit() {
    const { element } = this.#tokens;
    const fitsIn = (/** @type {number} */ size) => {
      element.style.fontSize = `${size}em`;
      return element.scrollHeight <= element.clientHeight;
    };
    const mayFit = this.#unmerged.count <= MOST_LARGE;
    element.classList.toggle("large", mayFit);
    if (mayFit) this.#tokens.drawStrip(this.#unmerged);
    if (!mayFit || !SIZES.some(fitsIn)) {
      element.classList.remove("large");
      element.style.fontSize = "";
    }
    this.#drawTokens();
  }

  /** A click in the sentence puts the caret there. It is the student's own once they change it.
   * @param {MouseEvent} event */
  #edit({ target }) {
    const isSelecting = !getSelection()?.isCollapsed;
    const isPointing = document.documentElement.dataset.mode === "presenting";
    // A finger has no other way to ask for a token's id.
    if (isSelecting || isPointing || matchMedia("(hover: none)").matches) return;
    const { text } = this.#strip;
    const token = target instanceof Element ? target.closest(".token") : null;
    const end = token instanceof HTMLElement ? Number(token.dataset.end) : Infinity;
    const caret = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, end)).length;
    this.box.value ||= text;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(caret, caret);
  }

  #dropUntouchedCopy() {
    if (!this.link.get("text")) this.box.value = "";
  }
}
