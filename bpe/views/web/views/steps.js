// One merge at a time. Every step is here already, so stepping never waits for the server.
import { button, changeDetector, div, el, span } from "../lib/dom.js";
import { plural, whole } from "../lib/format.js";
import { chip, glyphs, sum } from "../components/glyphs.js";
import { MergeSlider } from "../components/slider.js";
import { bars, choices, judge } from "../components/step-contest.js";
import { StepCorpus } from "../components/step-corpus.js";

const APART_MILLISECONDS = 550; // how long the pair is shown lit before it joins

/**
 * @typedef {import("../components/step-contest.js").Contest & {
 *   start: SliderStart, stop: import("../components/merge-list.js").Stop, predict: boolean,
 *   book: {source: string, merges: string[][]} | null, heldOut: TextHistory | null,
 * }} Data
 */

/** @type {View} */
export default function steps(root, report) {
  /** @type {Data} */
  let data;
  let [shown, joining, revealed] = [0, 0, -1];
  /** @type {Map<number, {isRight: boolean, verdict: string}>} the first guess at each merge */
  const guesses = new Map();
  let lastVerdict = { isRight: false, verdict: "" };
  const changed = changeDetector();

  const slider = new MergeSlider(follow, 1);
  const headline = el("section", { class: "card headline", "data-testid": "step" });
  const corpus = new StepCorpus();
  const contest = el("section", { class: "card contest", "data-testid": "contest" });
  const book = el("section", { class: "card book", "data-testid": "book" });
  root.append(
    div("rows", slider.element, headline, div("step-stage", corpus.element, contest), book),
  );

  /** @param {number} merges */
  function follow(merges) {
    const { run } = data;
    const isAsking = data.predict && merges !== revealed && merges < run.counts.length;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const animate = merges === shown + 1 && !calm && !isAsking;
    shown = merges;
    clearTimeout(joining);
    corpus.draw(run, merges, isAsking ? "unlit" : animate ? "apart" : "joined");
    if (animate) joining = setTimeout(() => corpus.draw(run, merges, "joined"), APART_MILLISECONDS);
    headline.classList.toggle("joining", animate);
    headline.replaceChildren(...describe(merges));
    contest.replaceChildren(...(isAsking ? ask(merges + 1) : compete(merges)));
    book.hidden = !data.book || data.predict;
    for (const [index, cell] of [...book.querySelectorAll(".printed")].entries()) {
      cell.classList.toggle("now", index + 1 === merges);
    }
  }

  /** @param {number} merges */
  function describe(merges) {
    const { pairs, labels, base, counts, lengths } = data.run;
    /** @type {(name: string, value: string) => HTMLElement} */
    const fact = (name, value) => div("", el("dt", { class: "quiet" }, name), el("dd", {}, value));
    if (!merges) {
      const facts = el("dl", {}, fact("tokens in the corpus", whole(lengths[0])));
      return [
        el("h2", {}, "No merges yet"),
        span("sum quiet", "Step forward to make the first."),
        facts,
      ];
    }
    const [before, after] = [lengths[merges - 1], lengths[merges]];
    const facts = el(
      "dl",
      {},
      fact("count", whole(counts[merges - 1])),
      fact("replaced", whole(before - after)),
      fact("tokens in the corpus", `${whole(before)} → ${whole(after)}`),
      fact("new id", String(base + merges - 1)),
    );
    return [
      el("h2", {}, `Merge ${whole(merges)}`),
      sum(labels, pairs[merges - 1], base + merges - 1),
      facts,
    ];
  }

  /** @param {number} merges */
  function compete(merges) {
    const { run, stop } = data;
    const number = Math.min(Math.max(merges, 1), run.counts.length);
    const parts = number ? bars(data, number, pick) : [];
    const title = merges
      ? `The pairs that competed for merge ${whole(merges)}`
      : "The pairs that compete first";
    contest.classList.toggle("undecided", !merges);
    const overlaps =
      merges && run.counts[merges - 1] > run.lengths[merges - 1] - run.lengths[merges];
    if (overlaps) parts[1].append("Overlapping places all count, but cannot all be replaced.");
    if (data.predict && merges === revealed) {
      const next = button("Next question", () => ((revealed = -1), follow(merges)));
      next.hidden = merges === run.counts.length;
      const kind = lastVerdict.isRight ? "good" : "problem";
      parts.push(
        el("p", { class: `notice verdict ${kind}`, role: "status" }, lastVerdict.verdict, next),
      );
      queueMicrotask(() => next.focus({ preventScroll: true }));
    }
    if (merges === run.counts.length) {
      const { reason, offer, key = "", value = "" } = stop;
      parts.push(
        el("p", {}, `${reason} `, offer ? button(offer, () => report(key, value), "link") : ""),
      );
    }
    return [header(title), ...parts];
  }

  /** @type {Reporter} */
  function pick(key, value) {
    slider.pause();
    slider.reporting.flush();
    report(key, value);
  }

  /** @param {number} number */
  function ask(number) {
    const onGuess = (/** @type {number[]} */ guess) => {
      lastVerdict = judge(data.run, number, guess);
      if (!guesses.has(number)) guesses.set(number, lastVerdict);
      slider.jump((revealed = number));
    };
    return [
      header(`Which pair will merge ${whole(number)} join?`),
      choices(data.run, number, onGuess),
    ];
  }

  /** @param {string} title */
  function header(title) {
    const right = [...guesses.values()].filter(({ isRight }) => isRight).length;
    const score = el("span", { "data-testid": "score" }, `Score: ${right} of ${guesses.size}`);
    return el("header", {}, el("h2", {}, title), data.predict ? score : "");
  }

  function drawBook() {
    const { labels, pairs } = data.run;
    const merges = data.book?.merges ?? [];
    const agrees = merges.map((merge, n) =>
      merge.every((part, side) => labels[pairs[n]?.[side]] === part),
    );
    const cells = merges.map(([left, right], n) =>
      el(
        "button",
        { class: `printed${agrees[n] ? "" : " differs"}`, onclick: () => slider.jump(n + 1) },
        span("quiet", `${n + 1} ${agrees[n] ? "✓" : "differs"}`),
        span("", ...glyphs(left), span("sign", " + "), ...glyphs(right)),
        pairs[n] ? span("sum", ...pairs[n].map((id) => chip(labels[id], id))) : span("", "none"),
      ),
    );
    const same = agrees.filter(Boolean).length;
    const legend = div(
      "printed-legend quiet",
      span("", "merge"),
      span("", "the source"),
      span("", "computed"),
    );
    book.replaceChildren(
      el(
        "header",
        {},
        el("h2", {}, `${same} of ${plural(merges.length, "merge")} match the source`),
        span("quiet", data.book?.source ?? ""),
      ),
      div("printed-merges", legend, ...cells),
    );
  }

  return {
    /** @param {Data} next */
    update(next) {
      data = next;
      if (slider.reset(data.run.counts.length, data.start)) {
        guesses.clear();
        revealed = -1;
        corpus.set(data.run, data.heldOut);
        drawBook();
      } else if (!changed("shown", [data.predict, data.ties?.number])) return;
      changed("shown", [data.predict, data.ties?.number]);
      follow((shown = slider.value));
    },
    close: () => (clearTimeout(joining), slider.close()),
  };
}
