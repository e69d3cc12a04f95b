// The Lab page. Everything here follows the slider with no trip to the server.
import { EndOfRun } from "../components/end-of-run.js";
import { shownParts } from "../components/share.js";
import { MergeSlider } from "../components/slider.js";
import { tokensAt } from "../components/tokens.js";
import { CurveCard } from "../lab/curve-card.js";
import { intro } from "../lab/intro.js";
import { compression, NAMINGS, oov, parameters } from "../lab/measure-cards.js";
import { MergeList } from "../lab/merge-list.js";
import { OpenAiPanel } from "../lab/openai-panel.js";
import { Race } from "../lab/race.js";
import { Sentence } from "../lab/sentence.js";
import { Tour } from "../lab/tour.js";
import { changeDetector, div } from "../lib/dom.js";
import { Turns } from "../lib/turns.js";

/**
 * @typedef {object} Data
 * @property {number} defaultMerges
 * @property {import("../lab/measure-cards.js").Run} run
 * @property {End} end
 * @property {string} corpus its title
 * @property {string} sampleTitle
 * @property {TextHistory} sample
 * @property {number} window
 * @property {string} per
 * @property {import("../lab/measure-cards.js").Model} model
 * @property {import("../lab/openai-panel.js").Baseline[]} baselines
 * @property {string} credit
 * @property {boolean} canRetry whether a missing baseline may come with a second try
 */

/** @type {View} */
export default function lab(root, host) {
  const { link } = host;
  /** @type {Data} */
  let data;
  /** The sample at the slider's position. @type {Token[]} */
  let all = [];
  let characters = 0;
  const changed = changeDetector();
  const corpus = () => data.corpus;

  const slider = new MergeSlider(link, drawAt);
  const jump = (/** @type {number} */ merges) => slider.jump(merges);
  const end = new EndOfRun(link, slider);
  const [sentence, race, panel] = [new Sentence(host, corpus), new Race(), new OpenAiPanel()];
  const [mergeList, tour] = [new MergeList(jump, end), new Tour()];
  const cards = NAMINGS.map((naming) => new CurveCard(naming, jump, corpus));
  const opening = intro((onEnd) => tour.start(onEnd), slider.range);

  /** By their names in a link's `show`. */
  const parts = {
    slider: [slider.element],
    tokens: [sentence.element],
    merges: [mergeList.element],
    compression: [cards[0].element],
    oov: [cards[1].element],
    parameters: [cards[2].element],
    tiktoken: [race.element, panel.element],
  };
  const stage = div("stage", sentence.element, race.element);
  const curves = div("curves", ...cards.map((card) => card.element));
  const firstScreen = div("first-screen", stage, mergeList.element, curves);
  root.append(opening, slider.element, firstScreen, panel.element, tour.element);
  slider.invite(link.get("merges") === undefined);
  const above = new ResizeObserver(() => {
    const height = firstScreen.offsetTop - root.offsetTop;
    firstScreen.style.setProperty("--above", `${height}px`);
  });
  for (const element of [opening, slider.element]) above.observe(element);

  const newestId = () => (slider.value ? data.run.base + slider.value - 1 : -1);
  const smallPrint = new Turns([
    () => mergeList.tell(data.run, slider.value, all.filter(([id]) => id === newestId()).length),
    () => (sentence.drawCount(), race.explain(all)),
    () => mergeList.drawNeighbours(data.run, slider.value),
    () => (cards[0].explain(), cards[1].explain()),
    () => cards[2].explain(),
  ]);

  /** @param {number} merges */
  function drawAt(merges) {
    const { run, sample: history, model } = data;
    all = tokensAt(history, merges, run);
    const tokens = all.filter(([, start]) => start < data.window);
    const strip = { text: history.text, tokens, count: all.length };
    sentence.draw(strip, merges, newestId());
    race.draw(all.length);
    for (const card of cards) card.mark(merges);
    if (slider.isDragging) smallPrint.soon();
    else smallPrint.now();
    panel.drawOwn(strip, all, characters, run.base + merges + run.special, model);
  }

  /** An embedded page may ask for only some. */
  function showParts() {
    const only = shownParts(link);
    if (!changed("parts", only)) return;
    root.classList.toggle("some-parts", only.length > 0);
    for (const [name, elements] of Object.entries(parts)) {
      for (const element of elements) element.hidden = only.length > 0 && !only.includes(name);
    }
    for (const row of [stage, curves, firstScreen]) {
      row.hidden = !row.querySelector(":scope > :not([hidden])");
    }
    root.classList.toggle("scrolls", !panel.element.hidden);
  }

  return {
    /** @param {Data} next */
    update(next) {
      const { run, model, per, sample, baselines } = (data = next);
      characters = [...sample.text].length;
      slider.setRun(run.counts.length, data.defaultMerges);
      end.update(data.end);
      showParts();
      sentence.describe(data.sampleTitle, sample, run.losses);
      race.setRivals(baselines, sample.symbols.length);
      panel.setCredit(data.credit);
      const last = run.counts.length;
      if (changed("compression", run, per)) cards[0].setCurves(compression(run, per), last);
      if (changed("oov", run)) cards[1].setCurves(oov(run), last);
      if (changed("parameters", run, model)) cards[2].setCurves(parameters(run, model), last);
      if (changed("baselines", baselines, model)) {
        panel.drawBaselines(baselines, characters, model, data.canRetry && host.retry);
      }
      drawAt(slider.value);
    },
    follow() {
      slider.follow();
      sentence.field.follow();
      showParts();
    },
    recolour: () => cards.forEach((card) => card.redraw()),
    close: () => [slider, tour, smallPrint, ...cards].forEach((part) => part.close()),
  };
}
