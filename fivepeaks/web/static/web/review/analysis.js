// Asking for a finished game's analysis, and waiting for it.

import { get, post, Problem } from "../lib/api.js";
import { poll } from "../lib/poll.js";
import { me } from "../lib/session.js";

const POLL_SECONDS = 2;

export class Analysis {
  /** The server's latest word, or the problem that stopped the asking. */
  reply;
  problem;
  #isAsked = false;

  constructor(table, onchange) {
    Object.assign(this, { table, onchange });
  }

  get isDone() {
    return this.reply?.status === "done";
  }

  /** Someone who is not signed in can only read what another has asked for. */
  async load() {
    if (this.#isAsked) return;
    const [path, { signal }] = [`${this.table.path}/analysis`, this.table];
    const takeIn = (reply) => ((this.reply = reply), this.onchange());
    const read = () => get(path, { signal }).then(takeIn);
    [this.#isAsked, this.problem] = [true, undefined];
    this.onchange();
    try {
      await (me ? post(path, undefined, { signal }).then(takeIn) : read());
      poll(async () => this.isDone || read(), () => !this.isDone && POLL_SECONDS, signal);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      [this.#isAsked, this.problem] = [false, problem];
      this.onchange();
    }
  }
}
