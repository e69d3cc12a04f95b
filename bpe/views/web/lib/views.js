// Every view, by the name that Python uses for it.
import chart from "../views/chart.js";
import compare from "../views/compare.js";
import control from "../views/control.js";
import download from "../views/download.js";
import figures from "../views/figures.js";
import lab from "../views/lab.js";
import lesson from "../views/lesson.js";
import lessons from "../views/lessons.js";
import notice from "../views/notice.js";
import prose from "../views/prose.js";
import quiz from "../views/quiz.js";
import sheet from "../views/sheet.js";
import steps from "../views/steps.js";
import strips from "../views/strips.js";
import table from "../views/table.js";
import toolbar from "../views/toolbar.js";
import trace from "../views/trace.js";
import verdict from "../views/verdict.js";

/** @type {Record<string, View>} */
export const VIEWS = {
  ...{ chart, compare, control, download, figures, lab, lesson, lessons },
  ...{ notice, prose, quiz, sheet, steps, strips, table, toolbar, trace, verdict },
};
