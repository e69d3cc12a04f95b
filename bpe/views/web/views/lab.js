// The Lab page. Everything here follows the slider with no trip to the server.
import { CurveCard } from "../components/curve-card.js";
import { changeDetector, debounced, div, el, setText, span } from "../lib/dom.js";
import { plural, ratio, short, whole } from "../lib/format.js";
import { compression, oov, parameters, parametersOf } from "../components/measure-cards.js";
import { MergeList } from "../components/merge-list.js";
import { MergeSlider } from "../components/slider.js";
import { Control } from "../components/controls.js";
import { EndOfRun } from "../components/end-of-run.js";
import { shownParts } from "../components/share.js";
import { TokenizerRow } from "../components/tokenizer-row.js";
import { TokenText, tokensAt } from "../components/tokens.js";

/**
 * @typedef {object} Data
 * @property {number} defaultMerges
 * @property {import("../components/measure-cards.js").Run} run
 * @property {End} end
 * @property {string} sampleTitle
 * @property {TextHistory} sample
 * @property {number} window
 * @property {string} per
 * @property {import("../components/measure-cards.js").Model} model
 * @property {{name: string, usedBy: string, problem?: string, vocabSize: number, strip?: Strip, ids: number[]}[]} baselines
 * @property {string} credit
 * @property {boolean} canRetry whether a missing baseline may come with a second try
 */

/** @type {View} */
export default function lab(root, host) {
  const { link } = host;
  /** @type {Data} */
  let data;
  /** @type {((merges: number) => void)[]} */
  const markers = [];
  let characters = 0;
  const changed = changeDetector();

  const slider = new MergeSlider(link, drawAt);
  const jump = (/** @type {number} */ merges) => slider.jump(merges);
  const box = { kind: "text", key: "text", label: "Your own sample text", hideLabel: true };
  const field = new Control({ ...box, default: "", placeholder: "Type your own text here…" }, host);
  const end = new EndOfRun(link, slider);
  const [sampleTitle, sampleCount, lossy] = [el("h2"), span("quiet"), div("lossy")];
  const sample = new TokenText("The sample text in tokens", { "data-testid": "tokens" });
  const mergeList = new MergeList(jump, end);
  const cards = [
    new CurveCard("Compression", "compression", jump),
    new CurveCard("Held-out OOV", "oov", jump),
    new CurveCard("Embedding + head", "parameters", jump),
  ];
  const ownRow = new TokenizerRow("Your BPE", "");
  const baselines = div("rows");
  const credit = el("p", { class: "credit quiet" });

  const sampleHeader = el("header", {}, sampleTitle, sampleCount, field.element);
  const parts = {
    slider: slider.element,
    tokens: el("section", { class: "card sample" }, sampleHeader, sample.element, lossy),
    merges: mergeList.element,
    compression: cards[0].element,
    oov: cards[1].element,
    parameters: cards[2].element,
    tiktoken: el(
      "section",
      { class: "side-by-side", "data-testid": "side-by-side" },
      el("h2", {}, "The same text, beside OpenAI’s tokenizers"),
      div("rows", ownRow.element, baselines),
      credit,
    ),
  };
  const curves = div("curves", ...cards.map((card) => card.element));
  const stage = div("stage", parts.tokens, parts.merges);
  root.append(div("first-screen", parts.slider, stage, curves), parts.tiktoken);

  // Off screen, this second copy of the tokens waits for a pause in the drag.
  let [drawOwnRow, isOwnRowOnScreen] = [() => {}, false];
  const catchUp = debounced(() => drawOwnRow(), 300);
  new IntersectionObserver((changes) => {
    isOwnRowOnScreen = changes[changes.length - 1].isIntersecting;
    if (isOwnRowOnScreen) catchUp.flush();
  }).observe(ownRow.element);

  /** @param {number} count @param {number} vocabSize */
  const figures = (count, vocabSize) => ({
    tokens: whole(count),
    "characters per token": ratio(characters, count),
    "vocabulary V": whole(vocabSize),
    parameters: short(parametersOf(data.model, vocabSize)),
  });

  /** @param {number} merges */
  function drawAt(merges) {
    const { run, sample: history } = data;
    const all = tokensAt(history, merges, run);
    const tokens = all.filter(([, start]) => start < data.window);
    const newest = merges ? run.base + merges - 1 : -1;
    sample.draw(history.text, tokens, ([id]) => id === newest, tokens.length === all.length);
    setText(sampleCount, `${plural(characters, "character")} → ${plural(all.length, "token")}`);
    mergeList.draw(run, merges, all.filter(([id]) => id === newest).length);
    for (const mark of markers) mark(merges);
    drawOwnRow = () => {
      setText(ownRow.about, `after ${plural(merges, "merge")}`);
      const strip = { text: history.text, tokens, count: all.length };
      const ids = all.map(([id]) => id);
      ownRow.draw(strip, figures(all.length, run.base + merges + run.special), ids);
    };
    if (isOwnRowOnScreen) drawOwnRow();
    else catchUp.soon();
  }

  function drawBaselines() {
    const rows = data.baselines.map(({ name, usedBy, problem = "", vocabSize, strip, ids }) => {
      const row = new TokenizerRow(name, usedBy);
      if (strip) row.draw(strip, figures(strip.count, vocabSize), ids);
      else row.explain(problem, data.canRetry && host.retry);
      return row.element;
    });
    baselines.replaceChildren(...rows);
  }

  /** An embedded page may ask for only some. */
  function showParts() {
    const only = shownParts(link);
    if (!changed("parts", only)) return;
    root.classList.toggle("some-parts", only.length > 0);
    for (const [name, part] of Object.entries(parts)) {
      part.hidden = only.length > 0 && !only.includes(name);
    }
    for (const row of [stage, curves]) row.hidden = !row.querySelector(":scope > :not([hidden])");
    root.classList.toggle("scrolls", !parts.tiktoken.hidden);
  }

  return {
    /** @param {Data} next */
    update(next) {
      const { run, model, per } = (data = next);
      characters = [...data.sample.text].length;
      slider.setRun(run.counts.length, data.defaultMerges);
      end.update(data.end);
      showParts();
      sampleTitle.textContent = data.sampleTitle;
      lossy.textContent = run.losses.length
        ? `Lossy: with these settings, decoding can lose ${run.losses.join(" and ")}.`
        : "";
      credit.textContent = data.credit;
      if (changed("compression", run, per)) markers[0] = compression(cards[0], run, per);
      if (changed("oov", run)) markers[1] = oov(cards[1], run);
      if (changed("parameters", run, model)) markers[2] = parameters(cards[2], run, model);
      if (changed("baselines", data.baselines, model)) drawBaselines();
      drawAt(slider.value);
    },
    follow() {
      slider.follow();
      field.follow();
      showParts();
    },
    recolour: () => cards.forEach((card) => card.redraw()),
    close: () => [slider, ...cards].forEach((part) => part.close()),
  };
}
