// A token above the two that it was made of, down to the base symbols.
import { div, span } from "../lib/dom.js";
import { chip } from "./glyphs.js";

/** @typedef {{id: number, label: string, caption: string, parts: Tree[]}} Tree */

/** @type {WeakMap<Element, Tree>} */
const trees = new WeakMap();

/** @param {number} id @param {Record<number, string>} labels @param {Map<number, {rank: number, parts: number[]}>} joins
 * @param {string} rankName @returns {HTMLElement} */
export function mergeTree(id, labels, joins, rankName) {
  /** @type {(id: number) => Tree} */
  const grow = (id) => {
    const join = joins.get(id);
    const caption = join ? `${rankName} ${join.rank}` : `id ${id}`;
    return { id, label: labels[id], caption, parts: join?.parts.map(grow) ?? [] };
  };
  return draw(grow(id));
}

/** What the first tree in `element`, or `element` itself, shows. @param {Element} element */
export const treeIn = (element) =>
  trees.get(element) ?? trees.get(element.querySelector(".tree") ?? element);

/** @param {Tree} tree @returns {HTMLElement} */
function draw(tree) {
  const node = div("tree", chip(tree.label, tree.id), span("quiet", tree.caption));
  if (tree.parts.length) node.append(div("branches", ...tree.parts.map(draw)));
  trees.set(node, tree);
  return node;
}
