// What the tokenizer learns from: "Learns from [a corpus] or [Your own text]".
import { div, span } from "../lib/dom.js";
import { iconButton } from "./buttons.js";
import { Control } from "./controls.js";
import { WORD_LIST } from "./own-text.js";

/** @typedef {NonNullable<ControlData["options"]>} Options */

export class CorpusMenu {
  /** @param {ControlData} data @param {() => void} onOwnText @param {Host} host */
  constructor(data, onOwnText, host) {
    this.link = host.link;
    this.corpus = new Control(data, host);
    this.language = new Control(data, host);
    this.menus = div("corpus", this.corpus.element, this.language.element);
    const own = iconButton("text", "Your own text", onOwnText);
    this.element = div("learns-from", span("", "Learns from"), this.menus, span("", "or"), own);
  }

  /** One entry stands for all languages, and brings a second menu to choose among them.
   * @param {ControlData} data @param {Options} languages */
  show(data, languages) {
    const chosen = languages.find(
      ({ value }) => value === (this.link.get("corpus") ?? data.default),
    );
    const title = chosen ? "Human rights in" : "Other languages…";
    const entry = (chosen ? [chosen] : languages.slice(0, 1)).map(({ value }) => ({
      value,
      title,
    }));
    const options = [...(data.options ?? []), ...entry, ...this.#own()];
    this.corpus.update({ ...data, options, isIdle: false });
    this.language.update({ ...data, label: "Language", options: languages, isIdle: !chosen });
    this.menus.classList.toggle("in-a-language", Boolean(chosen));
    this.element.classList.toggle("idle", Boolean(data.isIdle));
  }

  /** The student's own stay on the menu while this tab holds them. @returns {Options} */
  #own() {
    const { link } = this;
    const isOffered = (/** @type {string} */ value, /** @type {string[]} */ keys) =>
      link.get("corpus") === value || keys.some((key) => link.kept(key));
    const names = link.files("own_files").map(({ name }) => name);
    const own = { value: "own", title: names.join(", ") || "The text that you gave" };
    const words = { value: "words", title: "Your word list", changes: WORD_LIST };
    return [
      ...(isOffered("own", ["own", "own_files"]) ? [own] : []),
      ...(isOffered("words", ["words"]) ? [words] : []),
    ];
  }
}
