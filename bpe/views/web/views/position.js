// Carries the slider's position to the server. Reporting it through the slider's own view would
// run the whole page again, and this is by far the most frequent message from a class.
import { reportPositionTo } from "../components/slider.js";

/** @type {View} */
export default function position(_, report) {
  return { update: () => reportPositionTo(report) };
}
