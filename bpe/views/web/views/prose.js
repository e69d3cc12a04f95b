import { drawProse } from "../components/prose.js";
import { div, redraw } from "../lib/dom.js";

/** @type {View} */
export default function prose(root) {
  return {
    /** @param {{blocks: import("../components/prose.js").ProseNode[], isCaption: boolean}} data */
    update({ blocks, isCaption }) {
      redraw(root, div(isCaption ? "prose quiet" : "prose", ...drawProse(blocks, isCaption)));
    },
  };
}
