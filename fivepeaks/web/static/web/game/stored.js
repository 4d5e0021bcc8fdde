// One game as the server has it, with its events: reading it, and merging lean replies.

import { get, post } from "../lib/api.js";
import { isCutOff } from "../lib/connection.js";
import { persist } from "../lib/retry.js";
import { shelf } from "../lib/shelf.js";
import { coalesced } from "../lib/stream.js";
import { Follower } from "./follow.js";

/** Makes a whole game of a lean reply. `held` is the game whose version was sent as `since`. */
export const whole = ({ events, has_more_events: _, board_unchanged: unchanged, ...game }, held) =>
  unchanged ? { ...game, board: held.board } : game;

export class StoredGame {
  game;
  events = [];
  /** Whether a request is being repeated for want of an answer. */
  offline = false;
  onchange = () => {};
  #neededVersion = 0;
  #follower;
  #troubled = new Set();
  #underWay = new Set();

  constructor(id, invite, signal) {
    this.id = id;
    this.path = `/games/${id}`;
    this.invite = invite;
    this.signal = signal;
  }

  /** Settles once there is a game: the server's, or with no answer from it, the one last seen here. */
  async open(onProblem) {
    this.onProblem = onProblem;
    // It listens from before the first read, so that nothing falls between the two.
    this.#follower = new Follower(this, onProblem);
    const first = this.#readOnce();
    const last = (await isCutOff(first)) && (await shelf().kept(this.path));
    const standsIn = last && !this.game;
    if (standsIn) ({ game: this.game, events: this.events } = last);
    const reading = first.catch((problem) => (problem.passing ? this.read() : Promise.reject(problem)));
    if (standsIn) reading.catch(onProblem);
    else await reading;
    this.#follower.watch();
  }

  /** Join, resign, fill or cancel. */
  async command(name, body) {
    // A wait that began before joining would answer as to a stranger.
    this.#follower.stopWatching();
    try {
      await post(`${this.path}/${name}`, body);
      await this.sync();
    } finally {
      this.#follower.watch();
    }
  }

  /** Reads the game, unless it is at `version` by the time that the read before has ended. */
  sync(version = Infinity) {
    this.#neededVersion = Math.max(this.#neededVersion, version);
    return this.#readIfNeeded();
  }

  #readIfNeeded = coalesced(async () => {
    const needed = this.#neededVersion;
    this.#neededVersion = 0;
    if (needed > this.game.version) await this.read();
  });

  /** Reads what has changed, or with `wait`, waits so many seconds for a change. */
  read(options = {}) {
    return this.insist(() => this.#readOnce(options), options.signal);
  }

  #readOnce({ wait, signal = this.signal } = {}) {
    const more = { ...(wait && { wait }), ...(this.invite && { invite: this.invite }) };
    return this.exchange((lean) =>
      get(`${this.path}?${new URLSearchParams({ ...lean, ...more })}`, { signal, seconds: wait && 2 * wait }),
    );
  }

  /** Settles once the reads and moves that are under way have been answered. */
  answered() {
    return Promise.allSettled(this.#underWay);
  }

  /** Repeats a request until it is answered, and says meanwhile that we are offline. */
  async insist(request, signal = this.signal) {
    const note = (isTroubled) => {
      this.#troubled[isTroubled ? "add" : "delete"](request);
      if (this.offline === this.#troubled.size > 0) return;
      this.offline = !this.offline;
      this.onchange();
    };
    try {
      return await persist(request, { signal, onTrouble: () => note(true) });
    } finally {
      note(false);
    }
  }

  /** The query that asks for a reply without what is held already. */
  get lean() {
    return { since: this.game?.version ?? 0, explain: true };
  }

  /** Makes a request with the `lean` query, and takes in its reply. */
  exchange(request) {
    // The shelf is that of whoever asks: a visitor who joins has had none until then.
    const [held, own] = [this.game, shelf()];
    const exchange = request(this.lean).then((reply) => this.#takeIn(reply, held, own));
    this.#underWay.add(exchange);
    return exchange.finally(() => this.#underWay.delete(exchange));
  }

  async #takeIn(reply, held, own) {
    const game = whole(reply, held);
    // The server is behind what it once said, as after a restored backup, so its story starts afresh.
    const isRestored = game.version < held?.version;
    const events = isRestored ? [] : this.events;
    // Replies can overlap, and come in any order.
    const add = (more) => more.forEach((event) => event.version === events.length + 1 && events.push(event));
    add(reply.events);
    // What `has_more_events` stands for. An invite code doesn't open these, but they can wait for the start.
    while (game.board && events.length < game.version) {
      add((await get(`${this.path}/events?after=${events.length}&limit=1000`)).events);
    }
    if (isRestored || !(game.version < this.game?.version)) {
      [this.game, this.events] = [game, events];
      if (game.board && game.your_seat !== undefined) own.keep(this.path, { game, events });
      this.adopted();
    }
    this.onchange();
  }

  /** `game` has just been replaced. */
  adopted() {}
}
