// A row of headline numbers.
import { commonTerms, withTerms } from "../components/terms.js";
import { div, el } from "../lib/dom.js";

/** @type {View} */
export default function figures(root) {
  return {
    /** @param {{items: string[][]}} data */
    update({ items }) {
      const marked = commonTerms();
      const cards = items.map(([label, value, detail]) =>
        div(
          "card",
          el("h2", {}, ...withTerms(label, marked)),
          div("figure", el("strong", {}, value)),
          div("quiet", detail),
        ),
      );
      root.replaceChildren(div("figures", ...cards));
    },
  };
}
