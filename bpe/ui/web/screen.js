// The views that are on screen. Each lives for as long as Streamlit keeps its element.
import { el } from "../../views/web/lib/dom.js";
import { VIEWS } from "../../views/web/lib/views.js";
import { sharePageColours } from "./page-colours.js";

const MOST_HELD = 60; // large fields
const ON_EVERY_PAGE = ["toolbar", "lesson"];

/** @typedef {{view: ReturnType<View>, root: HTMLElement, name: string, page: string, content: string, theme: string}} Shown */

export class Screen {
  /** @type {Map<HTMLElement, Shown>} */
  #shown = new Map();
  /** Large fields by digest, the last used last. @type {Map<string, unknown>} */
  #held = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  get heldData() {
    return [...this.#held.keys()];
  }

  /** Streamlit calls for this after every run and change of theme.
   * @param {Drawing} drawing @param {HTMLElement} parent @returns {boolean} false if data is missing */
  draw({ view, name, page, small, large, unsent }, parent) {
    const data = { ...small };
    for (const [field, digest] of Object.entries(large)) {
      data[field] = this.#held.get(digest) ?? unsent[field];
      if (data[field] === undefined) return false;
      this.#held.delete(digest);
      this.#held.set(digest, data[field]);
    }
    for (const digest of this.heldData.slice(0, -MOST_HELD)) this.#held.delete(digest);
    if (!parent.isConnected) return true;

    const theme = getComputedStyle(parent).getPropertyValue("--st-text-color");
    if (name === "toolbar") sharePageColours(getComputedStyle(parent));
    const shown = this.#shownIn(parent, view, name, theme);
    const content = JSON.stringify([small, large]);
    const [isNews, isRecoloured] = [content !== shown.content, theme !== shown.theme];
    Object.assign(shown, { content, theme, page });
    this.#markIfLeft(shown);
    if (isNews) shown.view.update(data);
    if (isRecoloured) shown.view.recolour?.();
    return true;
  }

  /** The link has changed. */
  follow() {
    this.closeRemoved();
    for (const shown of this.#shown.values()) {
      if (!this.#markIfLeft(shown)) shown.view.follow?.();
    }
  }

  closeRemoved() {
    for (const [parent, { root }] of this.#shown) if (!root.isConnected) this.#close(parent);
  }

  /** @param {HTMLElement} parent @param {string} view @param {string} name @param {string} theme */
  #shownIn(parent, view, name, theme) {
    let shown = this.#shown.get(parent);
    if (shown?.name === name && shown.root.isConnected) return shown;
    this.#close(parent);
    const root = parent.appendChild(el("div", { class: `bpe view-${view}`, "data-name": name }));
    shown = { view: VIEWS[view](root, this.host), root, name, theme, page: "", content: "" };
    this.#shown.set(parent, shown);
    return shown;
  }

  /** A page stays until the next one comes, but its controls would now change that one's keys.
   * @param {Shown} shown */
  #markIfLeft({ root, name, page }) {
    const isLeft = page !== this.host.link.page && !ON_EVERY_PAGE.includes(name);
    if (root.inert !== isLeft) root.inert = isLeft;
    return isLeft;
  }

  /** @param {HTMLElement} parent */
  #close(parent) {
    this.#shown.get(parent)?.view.close?.();
    this.#shown.get(parent)?.root.remove();
    this.#shown.delete(parent);
  }
}
