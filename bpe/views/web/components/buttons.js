import { el, span } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} [onclick] */
export const iconButton = (name, label, onclick) =>
  el("button", { type: "button", class: "button tall", onclick }, icon(name), span("", label));

/** @param {string} label @param {() => void} onclick */
export const closeButton = (label, onclick) =>
  el("button", { type: "button", class: "close", "aria-label": label, onclick }, icon("close"));

/** Something that can be removed.
 * @param {string} title @param {() => void} remove @param {string} detail */
export const tag = (title, remove, detail = "") =>
  span(
    "tag",
    el("bdi", { title }, title),
    detail && span("quiet", detail),
    closeButton(`Remove ${title}`, remove),
  );

/** @param {Action} action @param {Host} host */
export function perform({ changes, retry, opens }, host) {
  if (changes) host.link.act(changes);
  if (retry) host.retry();
  if (opens) document.dispatchEvent(new CustomEvent(`open-${opens}`));
}

/** @param {string} label @param {HTMLElement} source @param {() => string} text */
export function copyButton(label, source, text = () => source.textContent ?? "") {
  const element = el("button", { type: "button", class: "link", onclick: copy }, label);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP, and some embedded ones, have no clipboard.
      getSelection()?.selectAllChildren(source);
      element.textContent = "Selected: now copy";
    }
    setTimeout(() => (element.textContent = label), 2000);
  }
  return element;
}
