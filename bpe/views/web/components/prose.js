// Draws what bpe/views/prose.py makes of Markdown.
import { el } from "../lib/dom.js";
import { commonTerms, withTerms } from "./terms.js";

/** @typedef {string | {tag: keyof HTMLElementTagNameMap, children: ProseNode[], href?: string, start?: number}} ProseNode */

const WITHOUT_TERMS = /^(a|code|pre|h\d)$/;

/** Paragraphs and lists, for an element of class `prose`. The first use of each term opens its
 * glossary entry; a caption leaves out the terms that are on every page.
 * @param {ProseNode[]} blocks @returns {(Node | string)[]} */
export function drawProse(blocks, isCaption = false) {
  const marked = isCaption ? commonTerms() : new Set();
  /** @type {(node: ProseNode, hasTerms: boolean) => (Node | string)[]} */
  const draw = (node, hasTerms) => {
    if (typeof node === "string") return hasTerms ? withTerms(node, marked) : [node];
    const { tag, children, href, start } = node;
    const inside = children.flatMap((child) => draw(child, hasTerms && !WITHOUT_TERMS.test(tag)));
    const link = href && { href, target: "_blank", rel: "noopener noreferrer" };
    return [el(tag, { start, ...link }, ...inside)];
  };
  return blocks.flatMap((block) => draw(block, true));
}
