// A file that shapes a result. It is named for as long as it does, and can be removed.
import { changeDetector, div, el, setText, span } from "../../lib/dom.js";
import { whole } from "../../lib/format.js";
import { fileContent, keepFile } from "../../lib/tab.js";
import { tag } from "../buttons.js";
import { icon } from "../icons.js";

/** @param {FileRef} file */
function halfOfPair({ name }) {
  if (/(vocab|encoder).*\.json$/i.test(name)) return "ids";
  return /merges.*\.txt$|vocab.*\.bpe$/i.test(name) ? "merges" : "";
}

/** @type {ControlKind} */
export function file(data, { link }) {
  const changed = changeDetector();
  // A tokenizer may come as two files.
  const picker = new FilePicker(() => data().mostBytes ?? 0, take, Boolean(data().listed));

  /** One half of a pair joins the other; any other new file replaces what was there.
   * @param {FileRef[]} files @param {boolean} isNew */
  function take(files, isNew = false) {
    const half = isNew && data().listed && files.length === 1 ? halfOfPair(files[0]) : "";
    const others = link.files(data().key).filter((each) => ![half, ""].includes(halfOfPair(each)));
    use(half ? [...others.slice(0, 1), ...files] : files);
  }

  /** @param {FileRef[]} files */
  function use(files) {
    const { key, listed } = data();
    /** @type {Changes} */
    const changes = { [key]: files.length ? JSON.stringify(files) : null };
    if (listed) {
      const names = (link.kept("tokenizers") ?? listed.default).split(",").filter(Boolean);
      const others = names.filter((name) => name !== listed.value);
      if (files.length && listed.joins) changes.tokenizers = [...others, listed.value].join(",");
      if (!files.length && others.length < names.length) changes.tokenizers = others.join(",");
      if (!files.length && link.kept("encoder") === listed.value) changes.encoder = null;
    }
    link.act(changes);
  }

  return {
    element: picker.element,
    input: picker.input,
    show: () => changed("files", link.files(data().key)) && picker.show(link.files(data().key)),
  };
}

/** Takes files by a click or a drop, and lists them. */
export class FilePicker {
  #tags = div("tags");
  #problem = el("div", { class: "field-problem", role: "alert" });

  /** @param {() => number} mostBytes @param {(files: FileRef[], isNew?: boolean) => void} onFiles
   * @param {boolean} multiple @param {number} slack how many times larger an encoding may make a file */
  constructor(mostBytes, onFiles, multiple, slack = 1) {
    this.onFiles = onFiles;
    const take = async (/** @type {File[]} */ given) => {
      this.input.value = ""; // so that the same file, once mended, counts as a change
      const size = given.reduce((sum, each) => sum + each.size, 0);
      try {
        if (given.length > 1 && !multiple) throw new RangeError("Give one file at a time.");
        if (size > slack * mostBytes()) {
          const limit = `the limit is ${mostBytes() / 1e6} MB`;
          throw new RangeError(`This is ${whole(size)} bytes, and ${limit}. Use a part of it.`);
        }
        const contents = await Promise.all(given.map((each) => each.arrayBuffer()));
        setText(this.#problem, "");
        if (!given.length) return;
        onFiles(
          given.map(({ name }, n) => keepFile(name, new Uint8Array(contents[n])).file),
          true,
        );
      } catch (error) {
        const unread = "This could not be read. It may be a folder, or have been moved.";
        setText(this.#problem, error instanceof RangeError ? error.message : unread);
      }
    };
    /** @type {HTMLInputElement} */
    this.input = el("input", {
      type: "file",
      multiple,
      onchange: () => take([...(this.input.files ?? [])]),
    });
    const prompt = span("", multiple ? "Choose or drop files" : "Choose or drop a file");
    const box = el(
      "div",
      {
        class: "file-field",
        ondragover: (event) => event.preventDefault(),
        ondrop: (event) => (event.preventDefault(), take([...event.dataTransfer.files])),
      },
      this.#tags,
      span("file-prompt", icon("text"), prompt, this.input),
    );
    this.element = div("", box, this.#problem);
  }

  /** @param {FileRef[]} files */
  show(files) {
    if (this.#tags.contains(document.activeElement)) this.input.focus();
    setText(this.#problem, "");
    this.#tags.replaceChildren(
      ...files.map((each) => {
        const remove = () => this.onFiles(files.filter((other) => other !== each));
        return tag(each.name, remove, fileContent(each.id) ? "" : "give it again");
      }),
    );
  }
}
