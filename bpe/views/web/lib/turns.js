// In a quick drag, nobody reads the small print, and laying all of it out would cost frames.

/** Draws its parts in turn, one in each frame, until each has been drawn since the last change. */
export class Turns {
  #next = 0;
  #owed = 0;
  #frame = 0;

  /** @param {(() => void)[]} parts */
  constructor(parts) {
    this.parts = parts;
  }

  soon() {
    this.#owed = this.parts.length;
    this.#frame ||= requestAnimationFrame(() => this.#drawOne());
  }

  now() {
    this.close();
    for (const draw of this.parts) draw();
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #drawOne() {
    this.parts[this.#next]();
    this.#next = (this.#next + 1) % this.parts.length;
    this.#frame = --this.#owed ? requestAnimationFrame(() => this.#drawOne()) : 0;
  }
}
