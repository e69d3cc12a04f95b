// A number, its curve over the merge count, and a line on how to read it.
import { div, el, setText, span } from "../lib/dom.js";
import { COLOURS, plot, redrawWithType, unplot } from "../lib/plotly.js";

const MARGIN = { l: 3.9, r: 1.3, t: 0.4, b: 2.55 }; // em

/** @typedef {{name: string, values: number[], hover: string, details?: unknown[]}} Line */
/** @typedef {{lines: Line[], yTitle: string, yFormat: string, reading: string}} Curves */

export class CurveCard {
  /** @type {Curves} */
  #curves = { lines: [], yTitle: "", yFormat: "", reading: "" };
  #merges = 0;
  #top = 1;
  /** @type {HTMLElement[]} */
  #dots = [];
  /** @type {HTMLElement[]} */
  #values = [];

  /** @param {string} title @param {string} name @param {(merges: number) => void} onPick */
  constructor(title, name, onPick) {
    this.value = el("strong", { "data-testid": `metric-${name}` });
    this.unit = span("quiet");
    this.detail = div("detail quiet");
    this.legend = div("legend");
    this.reading = el("p", { class: "reading quiet" });
    this.plot = el("div", {
      class: "plot",
      role: "figure",
      "aria-label": `${title} by merge count`,
    });
    // Redrawing a Plotly chart takes three frames, so the marker is CSS laid over it.
    this.cursor = div("cursor");
    const area = div("plot-area", this.cursor);
    area.style.inset = `${MARGIN.t}em ${MARGIN.r}em ${MARGIN.b}em ${MARGIN.l}em`;
    redrawWithType(this.plot, () => this.redraw());
    const onclick = (/** @type {MouseEvent} */ { clientX, target }) => {
      if (target instanceof Element && target.closest(".modebar")) return;
      const { left, width } = area.getBoundingClientRect();
      onPick(((clientX - left) / width) * this.#merges);
    };
    this.element = el(
      "section",
      { class: `card curve-card curve-${name}` },
      el("header", {}, el("h2", {}, title), div("figure", this.value, " ", this.unit)),
      div("facts", this.legend, this.detail),
      el("div", { class: "chart", onclick }, this.plot, area),
      this.reading,
    );
  }

  /** @param {Curves} curves @param {number} merges the last merge count */
  setCurves(curves, merges) {
    [this.#curves, this.#merges] = [curves, Math.max(merges, 1)];
    const highest = curves.lines.flatMap((line) => line.values).reduce((a, b) => Math.max(a, b), 0);
    this.#top = 1.08 * highest || 1;
    const tint = (/** @type {number} */ index) => `--line:${COLOURS[index]}`;
    this.#dots = curves.lines.map((_, index) => el("i", { style: tint(index) }));
    this.#values = curves.lines.map(() => span("value"));
    this.cursor.replaceChildren(...this.#dots.toReversed()); // the main line's on top
    this.legend.replaceChildren(
      ...curves.lines.map(({ name }, index) =>
        el(
          "span",
          { style: tint(index), class: index ? "dashed" : "" },
          `${name} `,
          this.#values[index],
        ),
      ),
    );
    this.reading.textContent = curves.reading;
    this.redraw();
  }

  /** @param {number} merges @param {{value: string, unit: string, lines: string[], detail?: string}} texts */
  mark(merges, { value, unit, lines, detail = "" }) {
    setText(this.value, value);
    setText(this.unit, unit);
    setText(this.detail, detail);
    this.cursor.style.translate = `${(100 * merges) / this.#merges}%`;
    this.#curves.lines.forEach(({ values }, index) => {
      this.#dots[index].style.translate = `0 ${(-100 * values[merges]) / this.#top}%`;
      setText(this.#values[index], lines[index]);
    });
  }

  redraw() {
    const { lines, yTitle, yFormat } = this.#curves;
    const traces = lines.map(({ name, values, hover, details }, index) => ({
      name,
      y: values,
      customdata: details,
      mode: "lines",
      hovertemplate: hover,
      line: { width: index ? 1.75 : 2.5, dash: index ? "4px,3px" : "solid" },
    }));
    const steps = this.#merges <= 8 ? { dtick: 1 } : { nticks: 6 };
    const em = parseFloat(getComputedStyle(this.plot).fontSize) || 15;
    plot(this.plot, traces, {
      margin: Object.fromEntries(Object.entries(MARGIN).map(([side, size]) => [side, size * em])),
      showlegend: false,
      hovermode: "x unified",
      xaxis: {
        ...{ title: { text: "merges" }, range: [0, this.#merges], tickformat: ",d", ...steps },
        ...{ automargin: false, showgrid: false, showspikes: false },
        unifiedhovertitle: { text: "%{x:,} merges" },
      },
      yaxis: {
        title: { text: yTitle },
        range: [0, this.#top],
        tickformat: yFormat,
        automargin: false,
        nticks: 5,
      },
    });
  }

  close() {
    unplot(this.plot);
  }
}
