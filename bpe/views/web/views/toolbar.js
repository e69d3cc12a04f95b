// The row at the top of every page. It also holds the dialogs, and the page's floating messages.
import { iconButton } from "../components/buttons.js";
import { Control, ControlList } from "../components/controls.js";
import { panelOf } from "../components/dialog.js";
import { InEffect } from "../components/in-effect.js";
import { messages } from "../components/messages.js";
import { OwnTextDialog, WORD_LIST } from "../components/own-text.js";
import { ShareDialog, shownParts, WHOLE_PAGE } from "../components/share.js";
import { div, el, setText } from "../lib/dom.js";

/**
 * @typedef {object} Data
 * @property {string} title
 * @property {ControlData} corpus
 * @property {ControlData} merges
 * @property {boolean} hasMerges
 * @property {(ControlData & {isIdle: boolean})[]} settings an idle one does nothing on this page
 * @property {ControlData[]} model
 * @property {boolean} hasModel
 * @property {import("../components/in-effect.js").Presets} presets
 * @property {import("../components/own-text.js").Options} ownText
 */

/** @type {View} */
export default function toolbar(root, host) {
  const { link } = host;
  /** @type {Data} */
  let data;
  /** @type {OwnTextDialog} */
  let ownText;
  /** @type {Control} */
  let corpus;
  /** @type {Control} */
  let merges;
  const [title, share, inEffect] = [el("h1"), new ShareDialog(host), new InEffect()];
  const settingsButton = iconButton("settings", "Settings");
  const modelButton = iconButton("model", "Model");
  const settings = new ControlList(panelOf(settingsButton, "settings"), host);
  const model = new ControlList(panelOf(modelButton, "model"), host);
  const present = iconButton("present", "Present", () => presenting("1", leave));
  const leave = iconButton("leave", "Leave", () => presenting(null, present));
  present.classList.add("present");
  leave.classList.add("leave");
  const closed = new AbortController();
  let followed = link.values;

  /** @param {string | null} value @param {HTMLElement} nextButton */
  function presenting(value, nextButton) {
    link.act({ present: value });
    nextButton.focus({ preventScroll: true });
  }

  function build() {
    ownText = new OwnTextDialog(data.ownText, host);
    corpus = new Control(data.corpus, host);
    merges = new Control(data.merges, host);
    corpus.element.classList.add("corpus");
    merges.element.classList.add("merge-count");
    const row = div(
      "toolbar",
      ...[title, corpus.element, merges.element],
      iconButton("text", "Your own text", () => ownText.open()),
      ...[settingsButton, settings.element, modelButton, model.element],
      iconButton("share", "Share", () => share.open()),
      ...[present, leave],
    );
    root.append(row, inEffect.element, ownText.element, share.element, messages);
    document.addEventListener("open-own-text", () => ownText.open(), { signal: closed.signal });
    new ResizeObserver(([{ contentRect }]) => {
      document.documentElement.style.setProperty("--toolbar-height", `${contentRect.height}px`);
    }).observe(root);
  }

  /** The student's own stay on the menu while this tab holds them. @returns {ControlData} */
  function corpusMenu() {
    const { options = [] } = data.corpus;
    const isOffered = (/** @type {string} */ value, /** @type {string[]} */ keys) =>
      link.get("corpus") === value || keys.some((key) => link.kept(key));
    const names = link.files("own_files").map(({ name }) => name);
    const own = { value: "own", title: names.join(", ") || "The text that you gave" };
    const words = { value: "words", title: "Your word list", changes: WORD_LIST };
    const added = [
      ...(isOffered("own", ["own", "own_files"]) ? [own] : []),
      ...(isOffered("words", ["words"]) ? [words] : []),
    ];
    return { ...data.corpus, options: [...options, ...added] };
  }

  function follow() {
    if (link.cause === "history" && link.values !== followed) {
      for (const { element } of [ownText, share]) element.close(); // Back has left their view
    }
    followed = link.values;
    const isEmbedded = shownParts(link).length || link.get("show")?.split(",").includes(WHOLE_PAGE);
    const mode = isEmbedded ? "embedded" : link.get("present") === "1" ? "presenting" : "usual";
    if (document.documentElement.dataset.mode !== mode)
      document.documentElement.dataset.mode = mode;
    corpus.update(corpusMenu());
    for (const part of [merges, settings, model, share]) part.follow();
    const acting = data.settings.filter(({ isIdle }) => !isIdle);
    inEffect.show(link, acting, data.presets);
  }

  return {
    /** @param {Data} next */
    update(next) {
      data = next;
      if (!ownText) build();
      setText(title, data.title);
      merges.update(data.merges);
      settings.update(data.settings);
      for (const { key, isIdle } of data.settings) {
        const input = settings.element.querySelector(`[data-key=${key}]`);
        input?.closest(".control")?.toggleAttribute("hidden", isIdle);
      }
      model.update(data.model);
      [merges.element.hidden, modelButton.hidden] = [!data.hasMerges, !data.hasModel];
      if (!data.hasModel && model.element.matches(":popover-open")) model.element.hidePopover();
      follow();
    },
    follow,
    close: () => closed.abort(),
  };
}
