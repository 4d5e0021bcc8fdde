// Asking for a finished game's analysis, and waiting for it.

import { get, post, Problem } from "../lib/api.js";
import { me } from "../lib/session.js";

const POLL_SECONDS = 2;

export class Analysis {
  /** The server's latest word, or the problem that stopped the asking. */
  reply;
  problem;
  #isUnderWay = false;

  constructor(table, onchange) {
    Object.assign(this, { table, onchange });
  }

  get isDone() {
    return this.reply?.status === "done";
  }

  /** Someone who is not signed in can only read what another has asked for. */
  async load() {
    if (this.#isUnderWay || this.isDone) return;
    const [path, { signal }] = [`${this.table.path}/analysis`, this.table];
    [this.#isUnderWay, this.problem] = [true, undefined];
    this.onchange();
    try {
      this.reply = await (me ? post(path, undefined, { signal }) : get(path, { signal }));
      while (!this.isDone && !signal.aborted) {
        this.onchange();
        await new Promise((resolve) => setTimeout(resolve, POLL_SECONDS * 1000));
        if (!signal.aborted) this.reply = await get(path, { signal });
      }
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      this.problem = problem;
    } finally {
      this.#isUnderWay = false;
      if (!signal.aborted) this.onchange();
    }
  }
}
