// Questions with explained answers. The tab remembers what was answered.
import { button, div, el } from "../lib/dom.js";
import { recall, remember } from "../lib/tab.js";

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
  // The same words can be asked of another tokenizer, with another answer.
  const name = `answer ${JSON.stringify([question, explanation, answer])}`;
  const verdict = el("p", { role: "status" });
  const buttons = options.map((option) =>
    button(option, () => (remember(name, option), show(option))),
  );

  /** @param {string} given */
  function show(given) {
    buttons.forEach((each, n) => each.setAttribute("aria-pressed", String(options[n] === given)));
    buttons[options.indexOf(answer)].classList.add("right");
    verdict.className = `notice ${given === answer ? "good" : "problem"}`;
    verdict.textContent = `${given === answer ? "Right." : `Not quite. The answer is “${answer}”.`} ${explanation}`;
  }

  if (options.includes(recall(name))) show(recall(name));
  return el(
    "section",
    { class: "card question" },
    el("h2", {}, question),
    div("options", ...buttons),
    verdict,
  );
}
