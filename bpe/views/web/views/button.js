import { perform } from "../components/buttons.js";
import { el, setText } from "../lib/dom.js";

/** @type {View} */
export default function button(root, host) {
  /** @type {Action} */
  let action;
  const onclick = () => perform(action, host);
  const element = root.appendChild(el("button", { type: "button", class: "button tall", onclick }));
  return {
    /** @param {Action} data */
    update(data) {
      action = data;
      setText(element, data.label);
    },
  };
}
