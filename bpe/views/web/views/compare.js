// One text under several tokenizers. Pointing at a token lights the same characters in the others.
import { div, el, span } from "../lib/dom.js";
import { plural, whole } from "../lib/format.js";
import { saveButton } from "../components/save-picture.js";
import { TokenizerRow } from "../components/tokenizer-row.js";

/** @typedef {{key: string, name: string, about: string, problem?: string, canRetry?: boolean, strip?: Strip, ids: number[], names: string[], isAligned: boolean, remark: string}} Row */

/** @type {View} */
export default function compare(root, host) {
  const list = div("rows compared");
  const legend = el(
    "p",
    { class: "quiet" },
    span("disputed"),
    " marks a cut that not all of them make. Point at a token to find the same characters in the other rows.",
  );
  /** @type {import("../pictures/strips.js").Row[]} */
  let pictured = [];
  const save = saveButton(() => ({
    title: "One text, cut into tokens",
    fileName: `tokens ${pictured.map(({ label }) => label).join(" ")}`,
    rows: pictured,
  }));
  root.append(div("rows", list, div("compare-foot", legend, save)));
  /** @type {HTMLElement[]} */
  let tokens = [];

  const closed = new AbortController();
  const light = (/** @type {Event} */ event) => {
    /** @type {HTMLElement | null} */
    const pointed = /** @type {CustomEvent} */ (event).detail;
    const [from, to] = pointed && tokens.includes(pointed) ? range(pointed) : [0, 0];
    for (const token of tokens) {
      const [start, end] = range(token);
      token.classList.toggle("same-text", start < to && end > from);
    }
  };
  document.addEventListener("token-pointed", light, { signal: closed.signal });

  return {
    /** @param {{rows: Row[]}} data */
    update({ rows }) {
      const aligned = rows.filter((row) => row.isAligned);
      const ends = aligned.map(({ strip }) => new Set(strip?.tokens.map(([, , end]) => end)));
      tokens = [];
      const drawn = rows.map(
        ({ key, name, about, problem = "", canRetry, strip, ids, names, isAligned, remark }) => {
          const row = new TokenizerRow(name, about, key);
          if (strip) row.draw(strip, { tokens: whole(strip.count) }, ids, remark, names);
          else row.explain(problem, Boolean(canRetry) && host.retry);
          if (isAligned)
            tokens.push(
              .../** @type {NodeListOf<HTMLElement>} */ (row.element.querySelectorAll(".token")),
            );
          return row.element;
        },
      );
      // Past the end of a row that is drawn only in part, its boundaries are not known.
      const knownTo = Math.min(...aligned.map(({ strip }) => drawnTo(strip)));
      for (const token of tokens) {
        const end = range(token)[1];
        const isShared = end > knownTo || ends.every((each) => each.has(end));
        token.classList.toggle("disputed", !isShared && !token.classList.contains("open-end"));
      }
      list.replaceChildren(...drawn);
      pictured = rows.flatMap(({ name, strip }) =>
        strip ? [{ label: name, strip, remark: plural(strip.count, "token") }] : [],
      );
      save.hidden = !pictured.length;
      legend.hidden = aligned.length < 2;
    },
    close: () => closed.abort(),
  };
}

/** @param {Strip} [strip] */
const drawnTo = (strip) =>
  strip && strip.tokens.length < strip.count ? (strip.tokens.at(-1)?.[2] ?? 0) : Infinity;

/** @param {HTMLElement} token */
const range = ({ dataset }) => [Number(dataset.start), Number(dataset.end)];
