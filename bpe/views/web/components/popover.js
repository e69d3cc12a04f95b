// One small panel at a time, beside the button that opened it. Nothing else on the page moves.

const [GAP, EDGE] = [6, 8]; // pixels from the button, and from the window's edge

/** @type {{opener: HTMLElement, close(): void} | undefined} */
let shown;

export const closePopover = () => shown?.close();

/** Show `panel`, or close the one that `opener` has open. Escape, Tab and a click outside close it.
 * @param {HTMLElement} opener @param {HTMLElement} panel */
export function toggleBeside(opener, panel) {
  const wasOpen = shown?.opener === opener;
  closePopover();
  if (wasOpen) return;

  const listeners = new AbortController();
  const redrawn = new MutationObserver(() => (opener.isConnected && panel.isConnected) || close());
  function close() {
    shown = undefined;
    listeners.abort();
    redrawn.disconnect();
    opener.ariaExpanded = "false";
    if (panel.contains(document.activeElement)) opener.focus({ preventScroll: true });
    panel.remove();
  }
  /** @param {Event} event */
  function onPointer(event) {
    if (!event.composedPath().some((target) => target === panel || target === opener)) close();
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") {
      // It closes only this, and not the dialog or the presentation around it.
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.key === "Escape" || event.key === "Tab") close();
  }
  const options = { capture: true, signal: listeners.signal };
  addEventListener("pointerdown", onPointer, options);
  addEventListener("keydown", onKey, options);
  for (const move of ["scroll", "resize"]) {
    addEventListener(move, () => place(panel, opener), options);
  }

  // A view has the theme's colours, and all that is outside an open dialog is inert.
  opener.closest("dialog, [popover], .bpe")?.append(panel);
  redrawn.observe(document.body, { childList: true, subtree: true });
  shown = { opener, close };
  opener.ariaExpanded = "true";
  panel.classList.add("beside");
  panel.popover = "manual";
  panel.tabIndex = -1;
  panel.showPopover();
  place(panel, opener);
  (panel.querySelector("button") ?? panel).focus({ preventScroll: true });
}

/** Below the opener where there is room, or else above it.
 * @param {HTMLElement} panel @param {HTMLElement} opener */
function place(panel, opener) {
  const { left, top, bottom, width } = opener.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = panel;
  const fitsBelow = bottom + GAP + offsetHeight <= clientHeight - EDGE;
  const x = Math.min(left + (width - offsetWidth) / 2, clientWidth - EDGE - offsetWidth);
  const y = fitsBelow ? bottom + GAP : top - GAP - offsetHeight;
  panel.style.left = `${Math.max(x, EDGE)}px`;
  panel.style.top = `${Math.max(y, EDGE)}px`;
}
