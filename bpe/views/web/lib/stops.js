// Moving about in a lesson. The place is all in the link, so no step waits for the server.

/** @typedef {Host["link"]} Link */

/** The open lesson and stop. @param {Link} link @param {Lesson[]} lessons */
export function placeIn(link, lessons) {
  const lesson = lessons.find(({ name }) => name === link.get("lesson"));
  return { lesson, stop: lesson?.stops.find(({ key }) => key === link.get("stop")) };
}

/** Learn if the host offers it, and otherwise the home page. @param {Link} link */
export const lessonsPage = (link) => ("learn" in link.config.pages ? "learn" : link.address.home);

/** @param {Link} link @param {Lesson} lesson @param {Stop} stop @param {Values} more
 * @param {"act" | "edit"} cause */
export function openStop(link, lesson, stop, more = {}, cause = "act") {
  const { page, values } = stop.view ?? { page: lessonsPage(link), values: {} };
  const isDeck = (more.present ?? link.get("present")) === "1";
  /** @type {Values} */
  const first = isDeck && stop.merges.length ? { merges: String(stop.merges[0]) } : {};
  const all = { ...values, ...first, lesson: lesson.name, stop: stop.key, ...more };
  link.openStop({ page, values: all }, cause);
}

/** @param {Link} link */
export function leaveLesson(link) {
  link.goTo(lessonsPage(link), { view: null });
}

/** What a deck shows of a stop, in order. @param {Stop} stop */
function phasesOf({ question, view }) {
  return question ? ["question", ...(view ? ["view"] : []), "answer"] : ["view"];
}

/** @param {Link} link @param {Stop} stop */
export function phaseAt(link, stop) {
  const phases = phasesOf(stop);
  return phases.find((phase) => phase === link.get("reveal")) ?? phases[0];
}

/** One press of a clicker: the question, each merge in the view, the answer, the next stop.
 * @param {Link} link @param {Lesson} lesson @param {Stop} stop @param {number} way 1 or -1 */
export function stepDeck(link, lesson, stop, way) {
  const [phases, phase] = [phasesOf(stop), phaseAt(link, stop)];
  // Training may have ended before the last merge that the stop names.
  const counts = stop.merges.map((count) => Math.min(count, link.highest.merges ?? count));
  const now = Number(link.get("merges") ?? -1);
  const merges = way > 0 ? counts.find((n) => n > now) : counts.findLast((n) => n < now);
  if (phase === "view" && merges !== undefined) return link.edit({ merges: String(merges) });

  const reveal = phases[phases.indexOf(phase) + way];
  /** @type {Values} */
  const start = phase === "question" && counts.length ? { merges: String(counts[0]) } : {};
  if (reveal) return link.edit({ ...start, reveal: reveal === "question" ? null : reveal });

  const next = lesson.stops[lesson.stops.indexOf(stop) + way];
  if (next) openStop(link, lesson, next, way > 0 ? {} : endOf(next));
}

/** @param {Stop} stop @returns {Values} */
function endOf({ question, merges }) {
  return {
    ...(question && { reveal: "answer" }),
    ...(merges.length > 0 && { merges: String(merges.at(-1)) }),
  };
}
