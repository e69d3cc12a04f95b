import { el } from "../lib/dom.js";
import { plot, redrawWithType, unplot } from "../lib/plotly.js";

/** @type {View} */
export default function chart(root) {
  const [title, area] = [el("h2"), el("div", { class: "plot", role: "figure" })];
  const reading = el("p", { class: "quiet" });
  root.append(el("section", { class: "card" }, title, area, reading));
  let redraw = () => {};
  redrawWithType(area, () => redraw());
  return {
    /** @param {{title: string, reading: string, height: number, figure: {data: object[], layout: object}}} data */
    update(data) {
      title.textContent = area.ariaLabel = data.title;
      reading.textContent = data.reading;
      area.style.height = `${data.height / 15}rem`;
      redraw = () => void plot(area, data.figure.data, data.figure.layout);
      redraw();
    },
    recolour: () => redraw(),
    close: () => unplot(area),
  };
}
