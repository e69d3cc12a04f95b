// The merge slider with its play, step and number controls.
import { debounced, div, el, span } from "../lib/dom.js";
import { whole } from "../lib/format.js";

const SPEEDS = [1, 4, 20, 100, 500]; // merges a second
const TICKS = [0, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 4000, 8000, 16000];
const EVEN_UP_TO = 20; // beyond about this many merges, the scale turns logarithmic

/** The position outlives a view that Streamlit has redrawn. @type {Map<string, number>} */
const positions = new Map();

/** @type {Reporter} */
let report = () => {};

/** @param {Reporter} reporter */
export const reportPositionTo = (reporter) => void (report = reporter);

export class MergeSlider {
  value = 0;
  max = 0;
  #visit = "";
  #frame = 0;
  #dragging = false;
  #closed = new AbortController();
  #ticks = div("ticks");

  /** @param {(merges: number) => void} onMove */
  constructor(onMove, speed = 4) {
    this.onMove = onMove;
    this.reporting = debounced(() => {
      if (!this.#dragging) report("merges", String(this.value));
    }, 250);
    // The native input holds the true count, for the keyboard and for screen readers. The
    // pointer is mapped by hand, so that the first merges get more room than the thousandth.
    this.range = el("input", {
      type: "range",
      min: 0,
      "aria-label": "Merges",
      oninput: () => this.move(this.#dragging ? this.value : this.range.valueAsNumber),
      onmousedown: (event) => event.preventDefault(),
      onpointerdown: (event) => this.#startDrag(event),
      onpointermove: (event) => this.#dragging && this.#dragTo(event),
      onlostpointercapture: () => ((this.#dragging = false), this.reporting.soon()),
    });
    /** @type {HTMLInputElement} */
    this.number = el("input", {
      type: "number",
      min: 0,
      "aria-label": "Merge count",
      oninput: () => this.number.value !== "" && this.jump(this.number.valueAsNumber),
      onblur: () => (this.number.value = String(this.value)),
    });
    this.play = control("Play", "play", () => (this.#frame ? this.pause() : this.#play()));
    const options = SPEEDS.map((n) =>
      el("option", { value: n, selected: n === speed }, `${n} / s`),
    );
    this.speed = el("select", { "aria-label": "Playing speed" }, ...options);
    this.thumb = div("thumb");
    this.filled = div("filled");
    this.element = div(
      "slider",
      div(
        "transport",
        control("One merge back", "back", () => this.jump(this.value - 1)),
        this.play,
        control("One merge forward", "forward", () => this.jump(this.value + 1)),
        this.speed,
      ),
      div("track", this.range, div("rail", this.filled, this.thumb, this.#ticks)),
      el("label", { class: "count" }, this.number, span("quiet", "merges")),
    );
    const { signal } = this.#closed;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // A click elsewhere may leave the page, so the server must hear of the position first.
    const flush = (/** @type {Event} */ { target }) =>
      this.element.contains(/** @type {Node} */ (target)) || this.reporting.flush();
    document.addEventListener("pointerdown", flush, { signal, capture: true });
  }

  /** @param {number} max @param {SliderStart} start @returns {boolean} whether it was put back */
  reset(max, { visit, merges }) {
    if (visit === this.#visit) return false;
    this.pause();
    this.reporting.cancel();
    [this.max, this.#visit] = [max, visit];
    this.value = Math.min(positions.get(visit) ?? merges, max);
    positions.clear();
    this.range.max = this.number.max = String(max);
    const ticks = max <= 20 ? [...Array(max).keys()] : TICKS.filter((n) => this.#shareOf(n) < 0.94);
    this.#ticks.replaceChildren(
      ...[...ticks, max].map((n) =>
        el("span", { style: `left:${100 * this.#shareOf(n)}%` }, whole(n)),
      ),
    );
    this.#show();
    return true;
  }

  /** Go somewhere at the student's request, which ends any playing. @param {number} merges */
  jump(merges) {
    this.pause();
    this.move(merges);
  }

  /** @param {number} merges */
  move(merges) {
    const value = Math.min(Math.max(Math.round(merges), 0), this.max);
    const moved = value !== this.value;
    this.value = value;
    this.#show();
    if (!moved) return;
    positions.set(this.#visit, value);
    this.onMove(value);
    this.reporting.soon();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#showPlaying(false);
  }

  close() {
    this.pause();
    this.reporting.cancel();
    this.#closed.abort();
  }

  #play() {
    if (this.value === this.max) this.move(0);
    let [then, due] = [performance.now(), 1];
    const advance = (/** @type {number} */ now) => {
      due += (Math.min(Math.max(now - then, 0), 250) / 1000) * Number(this.speed.value);
      then = now;
      if (due >= 1) this.move(this.value + Math.floor(due));
      due %= 1;
      if (this.value === this.max) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
    this.#showPlaying(true);
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    this.play.ariaLabel = this.play.title = playing ? "Pause" : "Play";
    this.play.dataset.icon = playing ? "pause" : "play";
  }

  #show() {
    this.range.value = String(this.value);
    if (this.number.valueAsNumber !== this.value) this.number.value = String(this.value);
    const share = this.#shareOf(this.value);
    this.thumb.style.translate = `${100 * share}%`;
    this.filled.style.scale = `${share} 1`;
  }

  /** @param {number} merges */
  #shareOf(merges) {
    return this.max ? Math.log1p(merges / EVEN_UP_TO) / Math.log1p(this.max / EVEN_UP_TO) : 0;
  }

  /** @param {PointerEvent} event */
  #startDrag(event) {
    if (event.button !== 0) return;
    this.pause();
    this.#dragging = true;
    this.rail = this.#ticks.getBoundingClientRect();
    this.range.setPointerCapture(event.pointerId);
    this.range.focus({ preventScroll: true });
    this.#dragTo(event);
  }

  /** @param {PointerEvent} event */
  #dragTo({ clientX }) {
    const share = this.rail ? (clientX - this.rail.left) / this.rail.width : 0;
    this.move(EVEN_UP_TO * Math.expm1(share * Math.log1p(this.max / EVEN_UP_TO)));
  }

  /** The arrow keys work anywhere on the page.
   * @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key, shiftKey, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const takesKeys = "input, textarea, select, [role=dialog], [role=radiogroup], [role=tablist]";
    const isTaken = target instanceof Element && target !== this.range && target.closest(takesKeys);
    // A clicker sends the paging keys, which otherwise should scroll.
    const isPresenting = document.documentElement.dataset.mode === "presenting";
    const click = isPresenting && { PageDown: 1, PageUp: -1 }[key];
    const step = click || (!isTaken && { ArrowRight: 1, ArrowLeft: -1 }[key]);
    if (!step || altKey || ctrlKey || metaKey || defaultPrevented) return;
    event.preventDefault();
    this.jump(this.value + step * (shiftKey ? 10 : 1));
  }
}

/** @param {string} label @param {string} icon @param {() => void} onclick */
function control(label, icon, onclick) {
  return el("button", {
    type: "button",
    "aria-label": label,
    title: label,
    "data-icon": icon,
    onclick,
  });
}
