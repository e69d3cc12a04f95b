// Questions with explained answers.
import { button, div, el } from "../lib/dom.js";

/** @typedef {{question: string, options: string[], answer: string, explanation: string}} Question */

/** @type {View} */
export default function quiz(root) {
  return {
    /** @param {{questions: Question[]}} data */
    update: ({ questions }) => root.replaceChildren(div("rows", ...questions.map(card))),
  };
}

/** @param {Question} question */
function card({ question, options, answer, explanation }) {
  const verdict = el("p", { role: "status" });
  /** @type {HTMLElement[]} */
  const buttons = options.map((option, chosen) =>
    button(option, () => {
      buttons.forEach((each, index) => (each.ariaPressed = String(index === chosen)));
      verdict.className = `notice ${option === answer ? "good" : "problem"}`;
      verdict.textContent = `${option === answer ? "Right." : `Not quite. The answer is “${answer}”.`} ${explanation}`;
    }),
  );
  return el(
    "section",
    { class: "card question" },
    el("h2", {}, question),
    div("options", ...buttons),
    verdict,
  );
}
