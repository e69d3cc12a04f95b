import { Control } from "../components/controls.js";

/** @type {View} */
export default function control(root, host) {
  /** @type {Control | undefined} */
  let drawn;
  return {
    /** @param {ControlData} data */
    update(data) {
      if (drawn) drawn.update(data);
      else root.append((drawn = new Control(data, host)).element);
    },
    follow: () => drawn?.follow(),
  };
}
