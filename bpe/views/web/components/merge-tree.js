// A token above the two that it was made of, down to the base symbols.
import { div, span } from "../lib/dom.js";
import { chip } from "./glyphs.js";

/** @param {number} id @param {Record<number, string>} labels @param {Map<number, {rank: number, parts: number[]}>} joins
 * @param {string} rankName @returns {HTMLElement} */
export function mergeTree(id, labels, joins, rankName) {
  const join = joins.get(id);
  const node = div(
    "tree",
    chip(labels[id], id),
    span("quiet", join ? `${rankName} ${join.rank}` : `id ${id}`),
  );
  if (join)
    node.append(
      div("branches", ...join.parts.map((part) => mergeTree(part, labels, joins, rankName))),
    );
  return node;
}
