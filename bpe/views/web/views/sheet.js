// The two places that a host keeps for the settings sheet, before and after a section's controls.
import { sheetParts } from "../components/sheet.js";

/** @type {View} */
export default function sheet(root) {
  return {
    /** @param {{part: keyof typeof sheetParts}} data */
    update: ({ part }) => root.append(sheetParts[part]),
  };
}
