// When to read a game again. Its players hear of changes from their stream, and all others wait for them.

import { pause } from "../lib/retry.js";
import { listen } from "../lib/stream.js";

const WAIT_SECONDS = 25;
const BREATH_SECONDS = 1; // Between a spectator's reads, so that quick moves come together.
const BOTS_SECONDS = 3; // The longest that a bot's move goes unshown while more bots are to move.

const isOutside = ({ seats, your_seat: seat, status }) =>
  seats[seat]?.status !== "joined" && ["waiting", "active"].includes(status);

export class Follower {
  /** The newest version that the stream has told of. */
  #heard = 0;
  #botsTimer;
  #watch;

  constructor(table, onProblem) {
    this.table = table;
    this.onProblem = onProblem;
    listen((event) => this.#hear(event), table.signal);
    table.signal.addEventListener("abort", () => this.stopWatching());
  }

  #hear(event) {
    const { id, game } = this.table;
    if (this.#watch || (event.game && event.game !== id)) return;
    if (!event.game) return this.#catchUp(Infinity); // Anything may have been missed.
    this.#heard = event.version;
    const next = event.kind === "action" && game?.seats[event.active_seat ?? event.seat];
    if (next && (next.kind === "bot" || next.status !== "joined")) {
      this.#botsTimer ??= setTimeout(() => this.#catchUp(this.#heard), BOTS_SECONDS * 1000);
    } else this.#catchUp(event.version);
  }

  async #catchUp(version) {
    const { table } = this;
    clearTimeout(this.#botsTimer);
    this.#botsTimer = undefined;
    // The reply to a move or a read that is under way may bring that version.
    await table.answered();
    if (!table.signal.aborted && table.game) table.sync(version).catch(this.onProblem);
  }

  /** Follows the game by long polling, for as long as we don't play in it. */
  async watch() {
    const { table } = this;
    this.stopWatching();
    if (table.signal.aborted) return;
    const watch = (this.#watch = new AbortController());
    const { signal } = watch;
    try {
      while (!signal.aborted && isOutside(table.game)) {
        await table.read({ wait: WAIT_SECONDS, signal });
        if (isOutside(table.game)) await pause(BREATH_SECONDS);
      }
    } catch (problem) {
      if (!signal.aborted) this.onProblem(problem);
    }
    if (this.#watch === watch) this.#watch = undefined;
  }

  stopWatching() {
    this.#watch?.abort();
    this.#watch = undefined;
  }
}
