// The pairs that competed for one merge: a bar each, the tie and its rule, or a question.
import { button, div, el, span } from "../lib/dom.js";
import { plural, whole } from "../lib/format.js";
import { sum } from "./glyphs.js";

const LISTED_TIES = 3000;

/** @typedef {import("./step-corpus.js").StepRun} StepRun */
/** @typedef {{run: StepRun, rule: string, picks: number[][], ties: {number: number, pairs: number[][]} | null}} Contest */

/** @type {(a: number[], b: number[]) => boolean} */
export const samePair = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Contest} contest @param {number} number from 1 @param {(changes: Changes) => void} act */
export function bars({ run, rule, picks, ties }, number, act) {
  const [tied, ranking] = [run.tied[number - 1], run.rankings[number - 1]];
  const [winner, top] = [run.pairs[number - 1], ranking[0][2]];
  const earlier = picks.filter(([at]) => at < number);
  /** Later picks were made in a future that this one replaces. @param {number[]} pair */
  const pick = (pair) => {
    const own = samePair(pair, ranking[0]) ? [] : [[number, pair[0], pair[1]]];
    const spelled = [...earlier, ...own].map((parts) => parts.join(".")).join("_");
    act({ picks: spelled, ties: null });
  };
  const rows = ranking.map((entry) => {
    const won = samePair(entry, winner);
    const isTied = tied > 1 && entry[2] === top;
    const label = `${run.labels[entry[0]]} + ${run.labels[entry[1]]}`.toWellFormed();
    const choose = button("Pick", () => pick(entry), "link");
    choose.ariaLabel = `Pick ${label}`;
    choose.title = "Merge this pair instead";
    return div(
      `contender${won ? " won" : ""}${isTied ? " tied" : ""}`,
      sum(run.labels, entry),
      div("bar", el("i", { style: `width:${(100 * entry[2]) / top}%` })),
      span("", whole(entry[2])),
      won ? span("quiet", "merged") : choose,
    );
  });

  const why = el("p", { class: "why", "data-testid": "why" });
  if (!samePair(winner, ranking[0])) {
    const fair =
      run.counts[number - 1] === top ? "from the tie" : "though it is not the most frequent";
    why.append(
      `Picked by hand, ${fair}. `,
      button("Undo", () => pick(ranking[0]), "link"),
      " ",
    );
  } else if (tied > 1) {
    why.append(
      `A tie: ${whole(tied)} pairs occur ${plural(top, "time")} each. The top one wins because ${rule}. `,
    );
  } else
    why.append(
      "The top pair occurs most often, so it is merged. Pick another to see what would follow. ",
    );
  if (ties?.number === number) {
    const choices = ties.pairs
      .slice(0, LISTED_TIES)
      .map((pair) =>
        el("button", { class: "button", onclick: () => pick(pair) }, sum(run.labels, pair)),
      );
    why.append(button("Close the list", () => act({ ties: null }), "link"));
    const cut = tied > LISTED_TIES ? [span("quiet", `The first ${whole(LISTED_TIES)}`)] : [];
    return [div("all-ties", ...choices, ...cut), why];
  }
  if (tied > ranking.length) {
    why.append(button(`List all ${whole(tied)}`, () => act({ ties: String(number) }), "link"));
  }
  return [div("contenders", ...rows), why];
}

/** The same pairs with their counts hidden, in an order that gives nothing away.
 * @param {StepRun} run @param {number} number @param {(entry: number[]) => void} onGuess */
export function choices(run, number, onGuess) {
  const spelled = (/** @type {number[]} */ pair) => run.labels[pair[0]] + run.labels[pair[1]];
  const options = run.rankings[number - 1]
    .toSorted((a, b) => spelled(a).localeCompare(spelled(b)))
    .map((entry) =>
      el("button", { class: "button", onclick: () => onGuess(entry) }, sum(run.labels, entry)),
    );
  return div("choices", ...options);
}

/** @param {StepRun} run @param {number} number @param {number[]} guess */
export function judge(run, number, guess) {
  const [tied, [best]] = [run.tied[number - 1], run.rankings[number - 1]];
  const top = best[2];
  const isRight = guess[2] === top;
  const isWinner = samePair(guess, run.pairs[number - 1]);
  const verdict = !isRight
    ? `Not this time: your pair occurs ${plural(guess[2], "time")}, and the most frequent ${plural(top, "time")}.`
    : tied === 1
      ? `Right: it occurs ${plural(top, "time")}, more than any other pair.`
      : `Right: yours is one of ${plural(tied, "pair")} tied at ${whole(top)}${isWinner ? "" : ", though another was merged"}.`;
  return { isRight, verdict };
}
