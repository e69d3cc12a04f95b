/** What Streamlit passes to a component's script. */
interface Component {
  data: Uint8Array<ArrayBuffer>;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
}

/** The end of a run; see `_answer` in ../state/browser.py. */
interface Answer {
  version: number;
  build: string;
  page: string;
  read: string[];
  corrections: Changes;
  refused: Values;
  highest: Record<string, number>;
  isIncomplete: boolean;
  /** The requests that this run has replied to. */
  replied: string[];
}

/** A view with its data; see `draw` in ../state/browser.py. */
interface Drawing {
  view: string;
  name: string;
  page: string;
  small: Record<string, unknown>;
  /** The digest of each large field. */
  large: Record<string, string>;
  /** Those of the large fields that this browser does not hold yet. */
  unsent: Record<string, unknown>;
}

interface Window {
  bpeLab?: PromiseWithResolvers<ReturnType<typeof import("./start.js").start>>;
  bpeLabBooted?: boolean;
}
