// Downloads and previews that have been asked for. Each is repeated in every message until it is
// answered, so neither a later change nor a cut connection loses it.

/** @typedef {{number: number, argument: unknown, files: FileRef[], outcome: PromiseWithResolvers<any>}} Request */

export class Requests {
  /** @type {Map<string, Request>} */
  #open = new Map();
  #count = 0;

  /** @param {string} name @param {unknown} argument @param {FileRef[]} files */
  add(name, argument, files) {
    this.#open.get(name)?.outcome.reject(new Error("It was asked for again."));
    const outcome = Promise.withResolvers();
    this.#open.set(name, { number: ++this.#count, argument, files, outcome });
    return outcome.promise;
  }

  get files() {
    return [...this.#open.values()].flatMap(({ files }) => files);
  }

  describe() {
    const all = [...this.#open].map(([name, { number, argument }]) => [name, { number, argument }]);
    return Object.fromEntries(all);
  }

  /** @param {{name: string, number: number, value?: unknown, problem?: string}} reply */
  onReply({ name, number, value, problem }) {
    const request = this.#open.get(name);
    if (request?.number !== number) return;
    this.#open.delete(name);
    if (problem) request.outcome.reject(new Error(problem));
    else request.outcome.resolve(value);
  }

  /** A whole run has passed these over. @param {string[]} answered */
  dropAllBut(answered) {
    for (const [name, { number }] of this.#open) {
      const problem = "The page had changed before it was made.";
      if (!answered.includes(name)) this.onReply({ name, number, problem });
    }
  }
}
