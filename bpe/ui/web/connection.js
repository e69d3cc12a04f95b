// Keeps the server's page in step with the link. Each message has the whole state and a version,
// and only the answer to the latest one is heeded. ../state/browser.py is the other end.
import { announce, showConnection } from "../../views/web/components/messages.js";
import { rulesOf } from "../../views/web/lib/address.js";
import { isEqual } from "../../views/web/lib/link.js";
import * as streamlit from "./internals.js";
import { Requests } from "./requests.js";
import { Uploads } from "./uploads.js";

// Typing waits for the last answer, but no longer than this: a new message ends the run before it.
const TYPING_WAIT_MILLISECONDS = 400;
const ASK_AGAIN_MILLISECONDS = 700;
const SILENCE_MILLISECONDS = 4000;

export class Connection {
  /** @type {((message: object) => void) | null} */
  #post = null;
  #version = 0; // the first run goes by the address alone
  /** @type {Answer | null} */
  #answer = null;
  #isDue = false; // there is something to say besides the state
  #isRetry = false;
  #isOnline = true;
  #timer = 0;
  #silence = 0;
  #uploads = new Uploads();
  requests = new Requests();
  needsPlotly = false;

  /** @param {Host["link"]} link @param {import("./screen.js").Screen} screen @param {string} build */
  constructor(link, screen, build) {
    this.link = link;
    this.screen = screen;
    this.build = build;
    /** @type {State} */
    this.sent = { page: link.page, values: link.values };
    // Until the server has what only the tab knows, its page is not this view.
    this.#isDue = link.address.isIncomplete;
    document.documentElement.toggleAttribute("data-restoring", this.#isDue);
  }

  /** @param {(message: object) => void} post */
  sendWith(post) {
    this.#post = post;
    if (this.#isDue) this.send();
  }

  send({ isRetry = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isRetry ||= isRetry;
    this.#isDue = !this.#post || !this.#isOnline;
    if (!this.#isDue) this.#sendNow();
    this.refresh();
  }

  onLinkChange() {
    if (!this.#hasNews()) return this.refresh();
    if (this.link.cause !== "edit" || this.#answer) return this.send();
    this.#timer ||= setTimeout(() => this.send(), TYPING_WAIT_MILLISECONDS);
    this.refresh();
  }

  onConnectionChange() {
    this.#watchForSilence();
    const wasOnline = this.#isOnline;
    this.#isOnline = streamlit.isConnected();
    if (!this.#isOnline || wasOnline) return this.refresh();
    this.#uploads.onReconnect();
    this.send();
  }

  /** @param {{version: number, received: Record<string, number>}} receipt */
  onReceipt(receipt) {
    if (this.#uploads.onReceipt(receipt, this.#files())) this.send();
  }

  /** @param {Answer} answer */
  onAnswer(answer) {
    if (answer.build !== this.build) return location.reload(); // the lab has changed
    if (answer.version !== this.#version) return;
    // A late answer can leave Streamlit on a page that the student has left again.
    if (answer.page !== this.link.page) return (this.send(), streamlit.runPageInAddress());
    this.#answer = answer;
    this.requests.dropAllBut(answer.replied);
    if (this.#isDue || this.#hasNews()) return this.send();
    clearTimeout(this.#timer);
    this.#timer = answer.isIncomplete ? setTimeout(() => this.send(), ASK_AGAIN_MILLISECONDS) : 0;
    document.documentElement.removeAttribute("data-restoring");
    this.link.highest = answer.highest;
    this.tidy();
    this.screen.follow();
    streamlit.tellFrameParent(location.search);
    this.refresh();
  }

  /** Make the address say what the page shows. */
  tidy() {
    if (!this.#answer || this.#hasNews()) return;
    const { corrections, refused, highest } = this.#answer;
    const isUntouched = (/** @type {string} */ key) => this.link.get(key) === this.sent.values[key];
    const changes = Object.fromEntries(
      Object.entries(corrections).filter(([key]) => isUntouched(key)),
    );
    this.#answer = { ...this.#answer, corrections: {}, refused: {} };
    // On the way to 4000 merges, a student types a limit of 4.
    const isTyping = document.activeElement?.matches("input[type=number], input[type=text]");
    for (const [key, most] of Object.entries(isTyping ? {} : highest)) {
      if (!(Number(this.link.get(key)) > most) || key in changes) continue;
      changes[key] = String(most);
      const asked = `The link has ${key}=${this.link.get(key)}`;
      if (this.link.cause === "history") announce(`${asked}, and the last here is ${most}.`);
    }
    const cut = (/** @type {string} */ text) =>
      text.slice(0, 40).toWellFormed() + (text[40] ? "…" : "");
    const bad = Object.entries(refused).map(([key, value]) => `${key}=${cut(value)}`);
    if (bad.length) announce(`Not valid here, and so left out of the link: ${bad.join(", ")}`);
    const values = { ...this.sent.values, ...changes };
    const kept = Object.entries(values).filter(([, value]) => value !== null);
    this.sent = { page: this.sent.page, values: /** @type {Values} */ (Object.fromEntries(kept)) };
    if (Object.keys(changes).length) this.link.tidy(changes);
  }

  /** `data-link` is how tests and benchmarks know that all is quiet. */
  refresh() {
    const isBusy = !this.#answer || this.#isDue || this.#hasNews();
    showConnection({ isBusy, isOffline: !this.#isOnline });
    const isOutdated = !this.#isOnline && (this.#isDue || this.#hasNews());
    document.documentElement.toggleAttribute("data-outdated", isOutdated);
    const isQuiet =
      !isBusy && !this.#timer && this.link.address.isWritten && streamlit.isAllDrawn();
    const status = !this.#isOnline ? "offline" : isQuiet ? "quiet" : "waiting";
    const { dataset } = document.documentElement;
    if (dataset.link !== status) dataset.link = status;
  }

  /** The Lab's slider is never news, since its page does not read `merges`. */
  #hasNews() {
    const { page, values } = this.link;
    return page !== this.sent.page || !isEqual(values, this.sent.values, this.#answer?.read);
  }

  #sendNow() {
    const { page, values, config } = this.link;
    [this.sent, this.#answer] = [{ page, values }, null];
    // The server uses no more than its limit, and a character is at most two of these units.
    const cut = (/** @type {string} */ text) => text.slice(0, 2 * config.typedCharacters);
    const known = Object.entries(values).filter(([key]) => rulesOf(config, key));
    this.#post?.({
      version: ++this.#version,
      values: Object.fromEntries(known.map(([key, text]) => [key, cut(text).toWellFormed()])),
      requests: this.requests.describe(),
      ...this.#uploads.describe(this.#files(), this.#version),
      heldData: this.screen.heldData,
      isRetry: this.#isRetry,
      needsPlotly: this.needsPlotly,
    });
    this.#isRetry = false;
    this.#watchForSilence();
  }

  /** Streamlit does not promise an answer to every message, and repeating one does no harm. */
  #watchForSilence() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      if (this.#answer || !this.#isOnline || streamlit.isRunning()) this.refresh();
      else this.send();
    }, SILENCE_MILLISECONDS);
  }

  #files() {
    const { link } = this;
    const keys = Object.keys(link.values).filter((key) => rulesOf(link.config, key)?.files);
    return [...this.requests.files, ...keys.flatMap((key) => link.files(key))];
  }
}
