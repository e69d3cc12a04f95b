import { div, el, uniqueId } from "../lib/dom.js";
import { closeButton } from "./buttons.js";

/** @param {string} title @param {string} className @param {Node[]} content */
export function dialog(title, className, ...content) {
  const heading = el("h2", { id: uniqueId() }, title);
  const header = el(
    "header",
    {},
    heading,
    closeButton("Close", () => element.close()),
  );
  /** @type {HTMLDialogElement} */
  const element = el(
    "dialog",
    {
      class: className,
      "aria-labelledby": heading.id,
      // Only the backdrop is the dialog itself; all else is inside the body.
      onpointerdown: ({ target }) => target === element && element.close(),
    },
    div("dialog-body", header, ...content),
  );
  return element;
}

/** A panel that opens below its button.
 * @param {HTMLButtonElement} button @param {string} className */
export function panelOf(button, className) {
  const label = button.textContent;
  const panel = el("div", { popover: "auto", class: `panel ${className}`, role: "group" });
  panel.setAttribute("aria-label", label ?? "");
  button.popoverTargetElement = panel;
  panel.addEventListener("beforetoggle", () => {
    const { bottom, left, right } = button.getBoundingClientRect();
    panel.style.setProperty("--top", `${bottom}px`);
    panel.style.setProperty("--middle", `${(left + right) / 2}px`);
  });
  return panel;
}

/** @param {HTMLElement} panel */
export function closePanel(panel) {
  if (panel.matches(":popover-open")) panel.hidePopover();
}
