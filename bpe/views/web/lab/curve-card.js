// A number, its curve over the merge count, and a line on how to read it.
import { saveButton } from "../components/save-picture.js";
import { term } from "../components/terms.js";
import { div, el, setText, span } from "../lib/dom.js";
import { plural, whole } from "../lib/format.js";
import { COLOURS, plot, redrawWithType, unplot } from "../lib/plotly.js";
import { mergesAt, shareOf, ticksOf } from "../lib/scale.js";

const MARGIN = { l: 2.7, r: 1.3, t: 0.4, b: 2.45 }; // em
const AXIS = "merges, spaced as on the slider";
const TICK_GAP = 0.15;

/** @typedef {{name: string, values: number[], format: string, say?: (value: number) => string}} Line */
/** @typedef {(merges: number) => string} Text */
/** @typedef {{lines: Line[], yFormat: string, unit: string, value: Text, reading: Text}} Curves */
/** @typedef {{name: string, title: string, termKey: string, term: string}} Naming */

export class CurveCard {
  /** @type {Curves} */
  #curves = { lines: [], yFormat: "", unit: "", value: () => "", reading: () => "" };
  #last = 0;
  #merges = 0;
  #top = 1;
  /** @type {HTMLElement[]} */
  #dots = [];
  /** @type {HTMLElement[]} */
  #values = [];
  #unit = span("quiet unit");
  #legend = div("legend");
  #reading = el("p", { class: "reading quiet" });
  // Redrawing a Plotly chart takes three frames, so the marker is CSS laid over it.
  #cursor = div("cursor");

  /** @param {Naming} naming @param {(merges: number) => void} onPick @param {() => string} corpus */
  constructor(naming, onPick, corpus) {
    const { name, title, termKey } = (this.naming = naming);
    this.value = el("strong", { "data-testid": `metric-${name}` });
    const label = `${title}, by merge count`;
    this.plot = el("div", { class: "plot", role: "figure", "aria-label": label });
    const area = div("plot-area", this.#cursor);
    area.style.inset = `${MARGIN.t}em ${MARGIN.r}em ${MARGIN.b}em ${MARGIN.l}em`;
    redrawWithType(this.plot, () => this.redraw());
    const onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = area.getBoundingClientRect();
      onPick(mergesAt((clientX - left) / width, this.#last));
    };
    const titles = () => [
      el("h2", {}, title),
      " ",
      span("quiet term-of-art", term(termKey, naming.term)),
    ];
    this.element = el(
      "section",
      { class: `card curve-card curve-${name}` },
      el("header", {}, div("titles", ...titles()), div("figure", this.value, " ", this.#unit)),
      div(
        "curve",
        // On a phone the number stands by the slider, and its curve further down.
        div("titles again", ...titles()),
        div(
          "key",
          this.#legend,
          saveButton(() => this.#picture(corpus())),
        ),
        el("div", { class: "chart", onclick }, this.plot, area),
        this.#reading,
      ),
    );
  }

  /** @param {Curves} curves @param {number} last the last merge count */
  setCurves(curves, last) {
    [this.#curves, this.#last] = [curves, last];
    const highest = curves.lines.flatMap((line) => line.values).reduce((a, b) => Math.max(a, b), 0);
    setText(this.#unit, curves.unit);
    this.#top = 1.08 * highest || 1;
    const tint = (/** @type {number} */ index) => `--line:${COLOURS[index]}`;
    this.#dots = curves.lines.map((_, index) => el("i", { style: tint(index) }));
    this.#values = curves.lines.map(() => span("value"));
    this.#cursor.replaceChildren(...this.#dots.toReversed()); // the main line's on top
    this.#legend.replaceChildren(
      ...curves.lines.map(({ name }, index) =>
        el("span", { style: tint(index), class: index ? "dashed" : "" }, name, this.#values[index]),
      ),
    );
    this.redraw();
  }

  /** @param {number} merges */
  mark(merges) {
    this.#merges = merges;
    setText(this.value, this.#curves.value(merges));
    this.#cursor.style.translate = `${100 * shareOf(merges, this.#last)}%`;
    this.#curves.lines.forEach(({ values }, index) => {
      this.#dots[index].style.translate = `0 ${(-100 * values[merges]) / this.#top}%`;
    });
  }

  /** The small print, for the merge count that was last marked. */
  explain() {
    setText(this.#reading, this.#curves.reading(this.#merges));
    this.#curves.lines.forEach(({ values, say }, index) => {
      setText(this.#values[index], say ? `: ${say(values[this.#merges])}` : "");
    });
  }

  redraw() {
    const { lines, yFormat } = this.#curves;
    const counts = [...Array(this.#last + 1).keys()];
    const x = counts.map((merges) => shareOf(merges, this.#last));
    const traces = lines.map(({ name, values, format }, index) => ({
      ...{ name, x, y: values, customdata: counts, mode: "lines" },
      hovertemplate: `%{y:${format}} at %{customdata:,} merges<extra></extra>`,
      line: { width: index ? 1.75 : 2.5, dash: index ? "4px,3px" : "solid" },
    }));
    const ticks = ticksOf(this.#last, TICK_GAP);
    const em = parseFloat(getComputedStyle(this.plot).fontSize) || 15;
    plot(this.plot, traces, {
      margin: Object.fromEntries(Object.entries(MARGIN).map(([side, size]) => [side, size * em])),
      showlegend: false,
      hovermode: "closest",
      xaxis: {
        ...{ title: { text: AXIS }, range: [0, 1] },
        ...{ tickvals: ticks.map((merges) => x[merges]), ticktext: ticks.map(whole) },
        ...{ automargin: false, showgrid: false, tickangle: 0 },
      },
      yaxis: { range: [0, this.#top], tickformat: yFormat, automargin: false, nticks: 5 },
    });
  }

  close() {
    unplot(this.plot);
  }

  /** @param {string} corpus */
  #picture(corpus) {
    const [{ title, term }, merges] = [this.naming, this.#merges];
    const reached = `${this.value.textContent} ${this.#unit.textContent}`;
    const points = this.#curves.lines.map(({ values }, index) => ({
      y: values[merges],
      colour: COLOURS[index],
    }));
    return {
      title: `${title} (${term})`,
      subtitle: `${reached} after ${plural(merges, "merge")}. Learned from: ${corpus}.`,
      fileName: `${title} ${corpus} ${merges} merges`,
      note: this.#curves.reading(merges),
      plot: this.plot,
      legend: true,
      axisTitles: [AXIS, this.#unit.textContent ?? ""],
      marker: { x: shareOf(merges, this.#last), label: plural(merges, "merge"), points },
    };
  }
}
