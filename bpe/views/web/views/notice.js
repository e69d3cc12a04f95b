import { el } from "../lib/dom.js";

/** @type {View} */
export default function notice(root) {
  return {
    /** @param {{message: string, kind: string}} data */
    update({ message, kind }) {
      const role = kind === "problem" ? "alert" : "status";
      root.replaceChildren(el("p", { class: `notice ${kind}`, role }, message));
    },
  };
}
