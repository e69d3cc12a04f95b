// The keys of the pages, sections and corpora that are not open, as the student last left them.
import { rulesOf } from "./address.js";
import { recall, remember } from "./tab.js";

const SHARED = "all pages";

export class LeftKeys {
  /** @param {Config} config */
  constructor(config) {
    this.config = config;
  }

  /** @param {string} page @returns {Values} */
  of(page) {
    return { ...recall(`keys of ${SHARED}`), ...recall(`keys of ${page}`) };
  }

  /** @param {string} page @param {string} key @param {string | undefined} value */
  set(page, key, value) {
    const { on, when, carried } = rulesOf(this.config, key) ?? {};
    if (!on && !when) return; // it is never left
    const name = `keys of ${on && !carried ? page : SHARED}`;
    const { [key]: before, ...others } = recall(name) ?? {};
    if (before !== value)
      remember(name, value === undefined ? others : { ...others, [key]: value });
  }
}
