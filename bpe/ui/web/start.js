// Streamlit as a host: joins the link, the views on screen and the server.
import { announce } from "../../views/web/components/messages.js";
import { setGlossary } from "../../views/web/components/terms.js";
import { showTokenTips } from "../../views/web/components/tip.js";
import { Link } from "../../views/web/lib/link.js";
import { receivePlotly, setPlotlySource } from "../../views/web/lib/plotly.js";
import { Connection } from "./connection.js";
import * as streamlit from "./internals.js";
import { Screen } from "./screen.js";
import { Stage } from "./stage.js";

/** @param {Config} config @param {string} build */
export function start(config, build) {
  streamlit.muteHistory();
  // Streamlit has by now put the home page in place of one that does not exist.
  const [{ name } = { name: location.href }] = performance.getEntriesByType("navigation");
  const askedFor = new URL(name, location.href).pathname;
  const link = new Link(config);
  if (!link.address.pageAt(askedFor)) announce(`There is no page ${askedFor}. This is the first.`);
  const stage = new Stage();
  const screen = new Screen({
    config,
    link,
    publicHref: streamlit.publicHref,
    stage: (parts) => stage.set(parts),
    retry: () => connection.send({ isRetry: true }),
    request(name, argument = null, files = []) {
      const outcome = connection.requests.add(name, argument, files);
      connection.send();
      return outcome;
    },
  });
  /** @type {Connection} */
  const connection = new Connection(link, screen, build);
  followLink(link, screen, connection);
  streamlit.watchConnection(() => connection.onConnectionChange());
  document.addEventListener("focusout", () => setTimeout(() => connection.tidy()));
  setPlotlySource(config.plotlyUrl, () => ((connection.needsPlotly = true), connection.send()));
  setGlossary(config.glossary);
  showTokenTips();
  connection.refresh();

  return {
    /** @param {(message: object) => void} post */
    sendWith: (post) => connection.sendWith(post),
    /** @param {string} json @param {HTMLElement} parent */
    receive(json, parent) {
      const message = JSON.parse(json);
      if (message.kind === "answer") connection.onAnswer(message);
      else if (message.kind === "receipt") connection.onReceipt(message);
      else if (message.kind === "reply") connection.requests.onReply(message);
      else if (screen.draw(message, parent)) (stage.arrange(), connection.refresh());
      else connection.send();
    },
    /** @param {Uint8Array<ArrayBuffer>} gzipped */
    receivePlotly: (gzipped) => ((connection.needsPlotly = false), receivePlotly(gzipped)),
    closeRemovedViews: () =>
      void setTimeout(() => (screen.closeRemoved(), stage.arrange(), connection.refresh())),
  };
}

/** @param {Link} link @param {Screen} screen @param {Connection} connection */
function followLink(link, screen, connection) {
  let page = link.page;
  let isStreamlitAware = false; // it hears of a click in its menu, and of Back, by itself

  link.onChange = () => {
    const isNewPage = page !== link.page;
    page = link.page;
    connection.onLinkChange();
    if (isNewPage && !isStreamlitAware) streamlit.runPageInAddress();
    screen.follow();
  };
  link.address.onWritten = () => {
    streamlit.tellFrameParent(location.search);
    connection.refresh();
  };

  /** @param {() => void} move */
  const withStreamlit = (move) => {
    isStreamlitAware = true;
    move();
    isStreamlitAware = false;
  };
  streamlit.watchMenu((path) => withStreamlit(() => link.goTo(link.address.pageAt(path) ?? page)));
  const onBackOrForward = (/** @type {PopStateEvent} */ event) => {
    if (!event.isTrusted) return;
    const before = page;
    withStreamlit(() => link.arrive());
    if (page === before) event.stopImmediatePropagation(); // or Streamlit would run it again
  };
  addEventListener("popstate", onBackOrForward, true);
}
