// A few short texts in tokens, each with a label and a remark.
import { saveButton } from "../components/save-picture.js";
import { TokenText } from "../components/tokens.js";
import { div, el } from "../lib/dom.js";
import { settingsIn } from "../pictures/names.js";

/** @typedef {{label: string, strip: Strip, remark: string, window: string}} Row */
/** @typedef {{name: string, title: string, subtitle: string, rows: Row[], inColumns: boolean}} Strips */

/** @type {View} */
export default function strips(root, host) {
  /** @type {Strips} */
  let shown;
  const list = div("strips");
  const save = saveButton(() => ({
    ...shown,
    fileName: `${shown.name} in tokens ${shown.subtitle} ${settingsIn(host.link.values)}`,
  }));
  root.append(div("card strips-card", list, save));
  return {
    /** @param {Strips} data */
    update(data) {
      shown = data;
      list.classList.toggle("in-columns", data.inColumns);
      list.replaceChildren(...data.rows.map(drawRow));
    },
  };
}

/** @param {Row} row */
function drawRow({ label, strip, remark, window }) {
  const text = new TokenText(`Tokens: ${label}`);
  text.drawStrip(strip);
  return div(
    "strip",
    el("bdi", { class: "label" }, label),
    text.element,
    div("quiet", remark, window && div("", window)),
  );
}
