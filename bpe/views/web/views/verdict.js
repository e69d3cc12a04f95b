// What the checker found: the finding first, and how the list was read in quieter type.
import { div, el } from "../lib/dom.js";

/** @type {(lines: string[]) => HTMLElement[]} */
const paragraphs = (lines) => lines.map((line) => el("p", {}, line));

/** @type {View} */
export default function verdict(root) {
  const card = el("section", { class: "card checked", role: "status", "data-testid": "verdict" });
  root.append(card);
  return {
    /** @param {{source: string, isIdentical: boolean, finding: string, details: string[], account: string[]}} data */
    update({ source, isIdentical, finding, details, account }) {
      const from = source && el("p", { class: "quiet" }, source);
      const kind = isIdentical ? "good" : "problem";
      card.replaceChildren(
        el("header", { class: `notice ${kind}` }, from, el("h2", {}, finding)),
        ...paragraphs(details),
        div("quiet account", el("h3", {}, "How your list was read"), ...paragraphs(account)),
      );
    },
  };
}
