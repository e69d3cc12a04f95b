import { perform } from "../components/buttons.js";
import { withTerms } from "../components/terms.js";
import { button, el, redraw, span } from "../lib/dom.js";

/** @type {View} */
export default function notice(root, host) {
  return {
    /** @param {{message: string, kind: string, actions: Action[]}} data */
    update({ message, kind, actions }) {
      const role = kind === "problem" ? "alert" : "status";
      const buttons = actions.map((action) => button(action.label, () => perform(action, host)));
      const offers = buttons.length ? span("actions", ...buttons) : "";
      // A problem may quote a user's file without quotation marks.
      const words = kind === "problem" ? [message] : withTerms(message);
      redraw(root, el("p", { class: `notice ${kind}`, role }, ...words, offers));
    },
  };
}
