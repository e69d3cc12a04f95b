// The training settings. Those that matter only for matching a textbook are folded away.
import { changeDetector, div, el } from "../lib/dom.js";
import { ControlList } from "./controls.js";

export class TrainingSettings {
  #changed = changeDetector();

  /** @param {Host} host */
  constructor(host) {
    this.link = host.link;
    this.everyday = new ControlList(div("fields"), host);
    this.textbook = new ControlList(div("fields"), host);
    const heading = el("summary", {}, "To match a textbook");
    this.fold = el("details", { class: "fold" }, heading, this.textbook.element);
    this.element = div("training-settings", this.everyday.element, this.fold);
  }

  /** @param {ControlData[]} everyday @param {ControlData[]} textbook */
  update(everyday, textbook) {
    this.everyday.update(everyday);
    this.textbook.update(textbook);
    this.fold.hidden = textbook.every(({ isIdle }) => isIdle);
  }

  /** @param {ControlData[]} textbook */
  follow(textbook) {
    this.everyday.follow();
    this.textbook.follow();
    const isInEffect = textbook.some(
      ({ key, default: usual, plain, disabled, isIdle }) =>
        !disabled &&
        !isIdle &&
        [usual, plain].some((each) => each !== (this.link.get(key) ?? usual)),
    );
    // It never folds up while the student can see it.
    if (this.#changed("isInEffect", isInEffect) && (isInEffect || !this.fold.checkVisibility()))
      this.fold.open = isInEffect;
  }
}
