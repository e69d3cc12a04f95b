// A few short texts in tokens, each with a label and a remark.
import { div, el } from "../lib/dom.js";
import { TokenText } from "../components/tokens.js";

/** @type {View} */
export default function strips(root) {
  return {
    /** @param {{rows: {label: string, strip: Strip, remark: string, window: string}[], inColumns: boolean}} data */
    update({ rows, inColumns }) {
      const cells = rows.flatMap(({ label, strip, remark, window }) => {
        const text = new TokenText(`Tokens: ${label}`);
        text.drawStrip(strip);
        return div(
          "strip",
          el("bdi", { class: "label" }, label),
          text.element,
          div("quiet", remark, window && div("", window)),
        );
      });
      root.replaceChildren(div(`card strips${inColumns ? " in-columns" : ""}`, ...cells));
    },
  };
}
