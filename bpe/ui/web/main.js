// Connects Streamlit's components to the views.
import { el } from "../../views/web/lib/dom.js";
import { setPlotlySource } from "../../views/web/lib/plotly.js";
import { showTokenTips } from "../../views/web/components/tip.js";

export { receivePlotly } from "../../views/web/lib/plotly.js";

/** @type {WeakMap<HTMLElement, {view: ReturnType<View>, root: HTMLElement, json: string, theme: string}>} */
const drawn = new WeakMap();
let longestInLink = 0;
/** @type {(name: string) => Promise<{default: View}>} */
let importView;

/** @param {Config} config @param {typeof importView} importer @param {() => void} askServerForPlotly */
export function start(config, importer, askServerForPlotly) {
  importView = importer;
  longestInLink = config.longestInLink;
  setPlotlySource(config.plotlyUrl, askServerForPlotly);
  showTokenTips();
  document.addEventListener("input", mendLoneSurrogates, true);
}

/** Streamlit calls this after every rerun and change of theme. @param {Component} component */
export async function draw({ data, parentElement, setStateValue }) {
  const json = new TextDecoder().decode(data);
  const message = JSON.parse(json);
  const { default: build } = await importView(message.view);
  const theme = getComputedStyle(parentElement).getPropertyValue("--st-text-color");
  let last = drawn.get(parentElement);
  if (last?.json !== json) {
    if (!last) {
      const root = parentElement.appendChild(el("div", { class: `bpe view-${message.view}` }));
      const view = build(root, (key, value) => {
        writeToAddressBar(key, value);
        // The time makes a repeated value count as news.
        setStateValue(key, { value, at: Date.now() });
      });
      drawn.set(parentElement, (last = { view, root, json, theme }));
    }
    last.json = json;
    last.view.update(message.data);
  }
  if (last.theme !== theme) last.view.recolour?.();
  last.theme = theme;
  const { view, root } = last;
  // Streamlit may give the same element to a later call, which then needs a live view.
  return () => {
    view.close?.();
    root.remove();
    if (drawn.get(parentElement)?.view === view) drawn.delete(parentElement);
  };
}

/** Left to the server, every move of the slider would be a stop for the Back button. @type {Reporter} */
function writeToAddressBar(key, value) {
  const url = new URL(location.href);
  if (!value || [...value].length > longestInLink) url.searchParams.delete(key);
  else url.searchParams.set(key, value);
  url.searchParams.sort();
  history.replaceState(history.state, "", url);
}

/** Half a character in any text field would silently freeze Streamlit's widgets. @param {Event} event */
function mendLoneSurrogates({ target }) {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (isField && !target.value.isWellFormed()) {
    target.setRangeText(target.value.toWellFormed(), 0, target.value.length, "preserve");
  }
}
