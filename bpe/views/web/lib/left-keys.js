// The keys of the pages, sections and corpora that are not open, as the student last left them.
import { rulesOf } from "./address.js";
import { recall, remember } from "./tab.js";

const SHARED = "all pages";
const OF_THE_STOP = "keys of the stop";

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
    keep(`keys of ${on && !carried ? page : SHARED}`, key, value);
  }
}

/** The same within one stop of a lesson. A text or table that the student gives stays theirs. */
export class LessonKeys extends LeftKeys {
  /** @param {Values} values of the stop that opens */
  begin(values) {
    const ofSections = Object.entries(values).filter(([key]) => rulesOf(this.config, key)?.on);
    remember(OF_THE_STOP, Object.fromEntries(ofSections));
  }

  /** @param {string} page @returns {Values} */
  of(page) {
    const given = Object.entries(super.of(page)).filter(([key]) => this.#isGiven(key));
    return { ...Object.fromEntries(given), ...recall(OF_THE_STOP) };
  }

  /** @param {string} page @param {string} key @param {string | undefined} value */
  set(page, key, value) {
    if (this.#isGiven(key)) super.set(page, key, value);
    else if (rulesOf(this.config, key)?.on) keep(OF_THE_STOP, key, value);
  }

  /** @param {string} key */
  #isGiven(key) {
    return Boolean(rulesOf(this.config, key)?.when);
  }
}

/** @param {string} name @param {string} key @param {string | undefined} value */
function keep(name, key, value) {
  const { [key]: before, ...others } = recall(name) ?? {};
  if (before !== value) remember(name, value === undefined ? others : { ...others, [key]: value });
}
