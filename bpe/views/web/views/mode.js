// Tells css/modes.css how the page is being shown.

/** @type {View} */
export default function mode() {
  return {
    /** @param {{mode: string}} data */
    update: ({ mode }) => void (document.documentElement.dataset.mode = mode),
  };
}
