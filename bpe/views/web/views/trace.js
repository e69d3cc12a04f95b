// A text on its way to ids and embedding rows, stage by stage. The server did the encoding.
import { div, el, span } from "../lib/dom.js";
import { hex, whole } from "../lib/format.js";
import { chip, glyphs } from "../components/glyphs.js";
import { mergeTree } from "../components/merge-tree.js";

const ROWS = 8; // of the embedding table
const COLUMNS = 14;

/**
 * @typedef {{rank: number, token: number, parts: number[], after: number[]}} Join
 * @typedef {{text: string, symbols: number[], joins: Join[]}} Chunk
 * @typedef {{text: string, window: string, remarks: Record<string, string>, chunks: Chunk[],
 *   labels: Record<number, string>, ids: number[], decoded: string, vocabSize: number,
 *   rankName: string}} Data
 */

/** @type {(title: string, remark: string, ...content: Node[]) => HTMLElement} */
const stage = (title, remark, ...content) =>
  el(
    "section",
    { class: "card trace-stage" },
    el("header", {}, el("h2", {}, title), span("quiet", remark)),
    div("", ...content),
  );

/** @type {View} */
export default function trace(root) {
  return {
    /** @param {Data} data */
    update(data) {
      const { text, chunks, ids, decoded, remarks } = data;
      const pieces = chunks.map((chunk) => el("bdi", { class: "chunk" }, ...glyphs(chunk.text)));
      const ladders = chunks.map((chunk) => ladder(chunk, data));
      const shown = ids.length > ROWS ? ` Showing the first ${ROWS} ids.` : "";
      const rows = `Each id picks one of the ${whole(data.vocabSize)} rows of the model’s embedding table. The numbers are made up: a model starts with random ones.${shown}`;
      const stages = [
        stage(
          "1 Characters and bytes",
          remarks.characters,
          div("flow", ...[...text].map(character)),
        ),
        stage("2 Chunks", remarks.chunks, div("flow", ...pieces)),
        stage("3 Merges", remarks.merges, div("flow ladders", ...ladders)),
        stage("4 Ids", remarks.ids, ...tokens(data)),
        stage("5 Back to text", remarks.back, el("bdi", { class: "decoded" }, ...glyphs(decoded))),
        stage("6 Into the model", rows, embedding(data)),
      ];
      const notice = data.window && el("p", { class: "notice info", role: "status" }, data.window);
      root.replaceChildren(div("rows", notice, ...(text ? stages : [])));
    },
  };
}

/** @param {string} one */
function character(one) {
  const bytes = [...new TextEncoder().encode(one)].map((value) => hex(value)).join(" ");
  const title = `U+${hex(one.codePointAt(0) ?? 0, 4)}`;
  return el("span", { class: "letter", title }, span("", ...glyphs(one)), span("byte", bytes));
}

/** @param {Chunk} chunk @param {Data} data */
function ladder({ symbols, joins }, { labels }) {
  /** @type {(ids: number[], made?: number) => HTMLElement} */
  const row = (ids, made) => {
    const chips = ids.map((id) => chip(labels[id], id));
    chips.forEach((drawn, index) => drawn.classList.toggle("lit", ids[index] === made));
    return span("chips", ...chips);
  };
  // One merge can strike several times in a chunk; a row shows it once.
  const distinct = joins.filter((join, index) => join.token !== joins[index + 1]?.token);
  const rungs = distinct.flatMap(({ rank, token, after }) => [
    span("quiet", `#${rank}`),
    row(after, token),
  ]);
  return div("ladder", span(""), row(symbols), ...rungs);
}

/** @param {Data} data */
function tokens({ ids, labels, chunks, rankName }) {
  const joins = new Map(chunks.flatMap((chunk) => chunk.joins.map((join) => [join.token, join])));
  const tree = el("div", {
    class: "scroller",
    "data-testid": "merge-tree",
    tabindex: 0,
    role: "group",
    "aria-label": "Merge tree",
  });
  const open = (/** @type {number} */ chosen) => {
    buttons.forEach((each, index) => (each.ariaPressed = String(index === chosen)));
    tree.replaceChildren(mergeTree(ids[chosen], labels, joins, rankName));
  };
  /** @type {HTMLElement[]} */
  const buttons = ids.map((id, index) =>
    el(
      "button",
      { class: "letter", onclick: () => open(index) },
      chip(labels[id], id),
      span("id", String(id)),
    ),
  );
  const sizes = ids.map((id) => (joins.has(id) ? labels[id].length : 0));
  if (ids.length) open(sizes.indexOf(Math.max(...sizes)));
  return [el("div", { class: "flow", "data-testid": "traced-ids" }, ...buttons), tree];
}

/** @param {Data} data */
function embedding({ ids, labels }) {
  const rows = ids.slice(0, ROWS).flatMap((id) => {
    const cells = Array.from({ length: COLUMNS }, (_, column) => {
      const value = ((Math.sin(id * 127.1 + column * 311.7) * 43758.5453) % 1) * 0.9;
      const hue = value < 0 ? "#e8890c" : "#6366f1";
      const style = `background:color-mix(in srgb, ${hue} ${Math.abs(45 * value)}%, transparent)`;
      return el("span", { style }, value.toFixed(1).replace("-0.0", "0.0"));
    });
    return [chip(labels[id], id), span("quiet", `row ${id}`), div("vector", ...cells)];
  });
  return div("embedding", ...rows, ids.length > ROWS ? span("quiet", "…") : "");
}
