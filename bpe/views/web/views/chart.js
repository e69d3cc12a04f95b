import { saveButton } from "../components/save-picture.js";
import { commonTerms, withTerms } from "../components/terms.js";
import { div, el } from "../lib/dom.js";
import { plot, redrawWithType, unplot } from "../lib/plotly.js";
import { settingsIn } from "../pictures/names.js";

const LEGEND_ROOM = 30; // pixels, which a chart's height allows for

/** @type {View} */
export default function chart(root, host) {
  const [title, area] = [el("h2"), el("div", { class: "plot", role: "figure" })];
  const reading = el("p", { class: "quiet" });
  let subtitle = "";
  const save = saveButton(() => ({
    title: title.textContent,
    subtitle,
    note: reading.textContent,
    fileName: `${title.textContent} ${subtitle} ${settingsIn(host.link.values)}`,
    plot: area,
  }));
  root.append(el("section", { class: "card" }, div("chart-head", title, save), area, reading));
  let redraw = () => {};
  redrawWithType(area, () => redraw());

  /** A legend of many lines makes the chart taller, and not its curves flatter. */
  function makeRoomForLegend() {
    const height = area.querySelector(".legend .bg")?.getBoundingClientRect().height ?? 0;
    area.style.setProperty("--more", `${Math.max(Math.round(height) - LEGEND_ROOM, 0)}px`);
  }

  return {
    /** @param {{title: string, subtitle: string, reading: string, height: number, figure: {data: object[], layout: object}}} data */
    update(data) {
      const marked = commonTerms();
      title.replaceChildren(...withTerms(data.title, marked));
      reading.replaceChildren(...withTerms(data.reading, marked));
      subtitle = data.subtitle;
      area.ariaLabel = data.title;
      area.style.height = `calc(${data.height / 15}rem + var(--more, 0px))`;
      redraw = async () => {
        await plot(area, data.figure.data, data.figure.layout);
        const events = /** @type {any} */ (area);
        events.removeListener?.("plotly_afterplot", makeRoomForLegend);
        events.on?.("plotly_afterplot", makeRoomForLegend);
        makeRoomForLegend();
      };
      redraw();
    },
    recolour: () => redraw(),
    close: () => unplot(area),
  };
}
