/** Link values by key. */
type Values = Record<string, string>;

/** New values by key. Null removes a key, which brings back its default. */
type Changes = Record<string, string | null>;

/** What an address stands for. */
interface State {
  page: string;
  values: Values;
}

/** How one key is treated; bpe/links/kinds.py explains each. */
interface Rules {
  on?: string;
  when?: string;
  carried?: boolean;
  clears?: string;
  lent?: boolean;
  in_tab?: boolean;
  files?: boolean;
}

interface Config {
  keys: Record<string, Rules>;
  /** Each page's sections. The first page is the home page. */
  pages: Record<string, string[]>;
  /** The corpora that bring settings of their own. */
  lenders: string[];
  longestValue: number;
  typedCharacters: number;
  mostMerges: number;
  plotlyUrl: string;
  glossary: Record<string, { term: string; meaning: string; forms: string[]; common: boolean }>;
}

/** All that a view knows of where it is shown. */
interface Host {
  config: Config;
  link: import("./lib/link.js").Link;
  /** Have Python make something for the current state: a download, a preview. */
  request(name: string, argument?: unknown, files?: FileRef[]): Promise<any>;
  /** Run the page again, and with it whatever has failed. */
  retry(): void;
  /** The address to hand out, where the page's own is an inner one. */
  publicHref(href: string): string;
  /** Show only these parts of the open section, fitted to the screen; null shows it as usual. */
  stage(parts: Pick<Stop, "controls" | "displays"> | null): void;
}

/**
 * A view builds its elements inside `root` once. `update` brings new data from Python, and a large
 * part of it that has not changed is the very same object. `follow` says that the link has changed.
 */
type View = (
  root: HTMLElement,
  host: Host,
) => { update(data: any): void; follow?(): void; recolour?(): void; close?(): void };

/** A control, from bpe/views/controls.py. */
interface ControlData {
  kind: string;
  label: string;
  key: string;
  default: string;
  help?: string;
  hideLabel?: boolean;
  /** The label stands before the control, and not above it. */
  isInline?: boolean;
  disabled?: boolean;
  /** It changes nothing in the open section, and is not shown. */
  isIdle?: boolean;
  /** Its default where no textbook example lends another. */
  plain?: string;
  placeholder?: string;
  /** Choosing one also makes its `changes`. */
  options?: { value: string; title: string; changes?: Changes }[];
  /** Segments: none is lit while this other key has a value. */
  unless?: string;
  /** Several: a name that is not on offer may be typed. */
  takesNew?: boolean;
  least?: number;
  most?: number;
  step?: number;
  isWhole?: boolean;
  unit?: string;
  rows?: number;
  mostBytes?: number;
  /** File: its name in the list of tokenizers, that list's default, and whether a new file joins it. */
  listed?: { value: string; default: string; joins: boolean };
}

/** The part of a control that differs by kind. `show` is called on new data and on a new link. */
type ControlKind = (
  data: () => ControlData,
  host: Host,
) => { element: HTMLElement; input?: HTMLElement; beside?: HTMLElement; show(): void };

interface FileRef {
  id: string;
  name: string;
}

/** A button that a notice offers. It has one of the last three. */
interface Action {
  label: string;
  changes?: Changes;
  retry?: boolean;
  opens?: string;
}

interface Question {
  question: string;
  options: string[];
  answer: string;
  explanation: string;
}

/** From bpe/views/lessons.py. */
interface Lesson {
  name: string;
  title: string;
  about: import("./components/prose.js").ProseNode[];
  stops: Stop[];
}

interface Stop {
  key: string;
  title: string;
  idea: Lesson["about"];
  question: Question | null;
  view: State | null;
  notice: Lesson["about"];
  explore: Lesson["about"];
  /** For a deck: the merge counts to go through, link keys, and kinds such as "chart 2". */
  merges: number[];
  controls: string[];
  displays: string[];
}

/** id, first byte, byte after the last, is it an unknown token, the marker drawn after it */
type Token = [number, number, number, boolean?, string?];

/** The start of a text in tokens. `count` is for the whole text. */
interface Strip {
  text: string;
  tokens: Token[];
  count: number;
}

/** A text at every merge count: the merge that joins each symbol to the last; 0 for never. */
interface TextHistory {
  text: string;
  symbols: Token[];
  joins: number[];
}

/** Why training ended, and the changes that take it further. */
interface End {
  reason: string;
  offer?: string;
  changes?: Changes;
}

interface Window {
  Plotly?: any;
}
