// The state, as the address bar and the history hold it. Nothing else writes to either.
import { newId, recall, remember } from "./tab.js";

// Safari throws after 100 writes in ten seconds, and a held key makes 300 changes in that time.
const PAUSE_MILLISECONDS = 200;

export class Address {
  /** @type {State | null} */
  #unwritten = null;
  #isNewEntry = false;
  #timer = 0;
  #entry = "";
  /** @type {Values} */
  #offAddress = {};
  // A reloaded course page opens its frame on the first address again, with no history.
  #frame = parent !== window && location.search.includes("show=") ? `frame ${location.href}` : "";
  #base = new URL(".", location.href).pathname;
  /** Whether the last state that was read holds more than its address says. */
  isIncomplete = false;
  onWritten = () => {};

  /** @param {Config} config */
  constructor(config) {
    this.config = config;
    this.home = Object.keys(config.pages)[0];
  }

  get isWritten() {
    return !this.#unwritten;
  }

  /** The state of the history entry that the tab is on now. @returns {State} */
  read() {
    this.#unwritten = null;
    this.#isNewEntry = false;
    // A jump within the page, such as "Skip to main content", makes an entry that holds nothing.
    const inherited = location.hash ? this.#offAddress : {};
    const { entry = newId(), offAddress = inherited } = history.state?.bpeLab ?? {};
    this.#entry = entry;
    const given = [...new URLSearchParams(location.search)].filter(([key]) => this.#travels(key));
    const values = { ...offAddress, ...Object.fromEntries(given) };
    const page = this.pageAt(location.pathname) ?? this.home;
    const unwritten = recall(this.#frame && !history.state ? this.#frame : `unwritten ${entry}`);
    this.isIncomplete =
      Boolean(unwritten) || Object.keys(offAddress).some((key) => rulesOf(this.config, key));
    return unwritten ?? { page, values };
  }

  /** @param {State} state @param {boolean} isNewEntry whether Back should undo it */
  write(state, isNewEntry) {
    if (isNewEntry) {
      this.#flush();
      this.#isNewEntry = true;
    }
    this.#unwritten = state;
    if (this.#frame) remember(this.#frame, state);
    if (isNewEntry || !this.#timer) this.#flush();
    // The tab may be reloaded, or go Back, before the pause is over.
    if (this.#unwritten) remember(`unwritten ${this.#entry}`, state);
  }

  /** @param {State} state */
  href({ page, values }) {
    const query = new URLSearchParams(
      [...new URLSearchParams(location.search)].filter(([key]) => !rulesOf(this.config, key)),
    );
    for (const [key, value] of Object.entries(values)) {
      if (this.fits(key, value)) query.set(key, value);
    }
    query.sort();
    const path = this.#base + (page === this.home ? "" : page);
    const search = String(query).replaceAll("%2C", ",");
    return `${location.origin}${path}${search && "?"}${search}`;
  }

  /** @param {string} key @param {string} value */
  fits(key, value) {
    const most = this.config.longestValue;
    return this.#travels(key) && value.length <= 2 * most && [...value].length <= most;
  }

  /** @param {string} path @returns {string | undefined} */
  pageAt(path) {
    const name = path.slice(path.lastIndexOf("/") + 1) || this.home;
    return Object.hasOwn(this.config.pages, name) ? name : undefined;
  }

  /** @param {string} key */
  #travels(key) {
    const rules = rulesOf(this.config, key);
    return Boolean(rules && !rules.in_tab);
  }

  #flush() {
    const state = this.#unwritten;
    if (!state) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => ((this.#timer = 0), this.#flush()), PAUSE_MILLISECONDS);
    const entry = this.#isNewEntry ? newId() : this.#entry;
    const unfit = Object.entries(state.values).filter((pair) => !this.fits(...pair));
    this.#offAddress = Object.fromEntries(unfit);
    // From the prototype, since a host may have muted the page's own copy of these.
    const { pushState, replaceState } = History.prototype;
    try {
      const kept = { bpeLab: { entry, offAddress: this.#offAddress } };
      (this.#isNewEntry ? pushState : replaceState).call(history, kept, "", this.href(state));
    } catch {
      return; // too many writes; the timer tries again
    }
    remember(`unwritten ${this.#entry}`, undefined);
    [this.#unwritten, this.#isNewEntry, this.#entry] = [null, false, entry];
    this.onWritten();
  }
}

/** `weight_*` stands for `weight_eng` and the like.
 * @param {Config} config @param {string} key @returns {Rules | undefined} */
export function rulesOf({ keys }, key) {
  const name = [key, key.replace(/_.*/s, "_*")].find((each) => Object.hasOwn(keys, each));
  return name === undefined ? undefined : keys[name];
}
