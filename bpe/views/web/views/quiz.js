// Questions with explained answers. The tab remembers what was answered.
import { questionCard } from "../components/question.js";
import { div } from "../lib/dom.js";
import { recall, remember } from "../lib/tab.js";

/** @type {View} */
export default function quiz(root) {
  return {
    /** @param {{questions: Question[]}} data */
    update: ({ questions }) => root.replaceChildren(div("rows", ...questions.map(card))),
  };
}

/** @param {Question} question */
function card(question) {
  // The same words can be asked of another tokenizer, with another answer.
  const name = `answer ${JSON.stringify([question.question, question.explanation, question.answer])}`;
  return questionCard(question, recall(name), (option) => remember(name, option));
}
