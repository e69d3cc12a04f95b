/** What Streamlit passes to a component's script. */
interface Component {
  data: Uint8Array<ArrayBuffer>;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
}

interface Config {
  plotlyUrl: string;
  longestInLink: number;
}

/** Sets a link key, in the address bar and on the server. */
type Reporter = (key: string, value: string) => void;

/** A view builds its elements inside `root` once, and is updated whenever its data changes. */
type View = (
  root: HTMLElement,
  report: Reporter,
) => { update(data: any): void; recolour?(): void; close?(): void };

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

/** Where the server last put the slider. */
interface SliderStart {
  visit: string;
  merges: number;
}

interface Window {
  bpeLab?: PromiseWithResolvers<typeof import("../../ui/web/main.js")>;
  bpeLabBooted?: boolean;
  Plotly?: any;
}
