// One game as this browser knows it: the server's word, its events, and the turn that is being drafted.

import { get, post } from "../lib/api.js";
import { persist } from "../lib/retry.js";
import { recall, remember } from "../lib/storage.js";
import { coalesced } from "../lib/stream.js";
import { Follower } from "./follow.js";

/** Makes a whole game of a lean reply. `held` is the game whose version was sent as `since`. */
const whole = ({ events, has_more_events: _, board_unchanged: unchanged, ...game }, held) =>
  unchanged ? { ...game, board: held.board } : game;

export class Table {
  events = [];
  /** Previewed and not yet sent: `{action, view}`, where `view` is the game after the action. */
  steps = [];
  /** The card that is picked from the hand. */
  card;
  /** What a hint suggests, from the next action on. */
  suggested = [];
  hint;
  /** The game at an earlier version, while stepping through it. */
  past;
  busy = false;
  offline = false;
  onchange = () => {};
  /** The game moved on by itself, and took an unsent draft with it. */
  onovertaken = () => {};
  #drafts = 0;
  #wantedVersion;
  #neededVersion = 0;
  #follower;
  #underWay = new Set();

  constructor(id, invite, signal) {
    this.id = id;
    this.path = `/games/${id}`;
    this.invite = invite;
    this.signal = signal;
  }

  get view() {
    return this.past ?? this.steps.at(-1)?.view ?? this.game;
  }

  get mine() {
    return this.view.seats[this.view.your_seat];
  }

  /** Where a move is kept until the server has answered it. */
  get outbox() {
    return `move${this.path}/${this.game.your_seat}`;
  }

  get actions() {
    return this.view.prompt?.actions ?? [];
  }

  get history() {
    return this.events.slice(0, this.view.version);
  }

  async open(onProblem) {
    // It listens from before the first read, so that nothing falls between the two.
    this.#follower = new Follower(this, onProblem);
    await this.#exchange((since) => get(this.#address(since), { signal: this.signal }));
    this.#follower.watch();
    const unsent = recall(this.outbox);
    if (unsent && this.mine) this.#exclusively(() => this.#deliver(unsent)).catch(onProblem);
  }

  pick(card) {
    this.card = card;
    this.onchange();
  }

  /** Adds an action to the draft. One that reveals or ends the turn sends the draft, unless `hold`. */
  take(action, { hold }) {
    return this.#exclusively(async () => {
      const move = this.#move(action);
      if (action.reveals) return this.#deliver(move);
      const [draft, held] = [this.#drafts, this.game];
      const reply = await this.#insist(() => post(`${this.path}/preview?since=${held.version}&explain=true`, move));
      if (draft !== this.#drafts) return;
      const view = whole(reply, held);
      this.steps.push({ action, view });
      this.card = undefined;
      this.suggested = this.suggested[0]?.id === action.id ? this.suggested.slice(1) : [];
      if (!view.prompt && !hold) await this.#deliver(move);
    });
  }

  send() {
    return this.#exclusively(() => this.#deliver(this.#move()));
  }

  undo() {
    if (this.busy || !this.steps.length) return;
    this.suggested = [];
    this.pick(this.steps.pop().action.card);
  }

  askForHint() {
    return this.#exclusively(async () => {
      const draft = this.#drafts;
      const hint = await post(`${this.path}/hint`, this.#move());
      if (draft !== this.#drafts) return;
      this.hint = hint;
      this.suggested = hint.plans[0].actions;
      this.card = this.suggested[0].card;
    });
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
  read({ wait, signal = this.signal } = {}) {
    const request = (since) => get(this.#address(since, wait), { signal, seconds: wait && 2 * wait });
    return this.#insist(() => this.#exchange(request), signal);
  }

  /** Settles once the reads and moves that are under way have been answered. */
  answered() {
    return Promise.allSettled(this.#underWay);
  }

  /** The version that is shown, or is on its way. */
  get cursor() {
    return this.#wantedVersion ?? this.game.version;
  }

  showVersion(version) {
    this.#wantedVersion = version < this.game.version ? version : undefined;
    return this.#readPast();
  }

  #readPast = coalesced(async () => {
    this.past = this.#wantedVersion && (await get(`${this.path}?at=${this.#wantedVersion}&hands=all`));
    this.onchange();
  });

  #address(since, wait) {
    const query = { since, ...(wait && { wait }), ...(this.invite && { invite: this.invite }) };
    return `${this.path}?${new URLSearchParams(query)}`;
  }

  #move(...more) {
    const actions = [...this.steps.map(({ action }) => action), ...more];
    return { version: this.game.version, actions: actions.map(({ id }) => id) };
  }

  async #exclusively(work) {
    if (this.busy) return;
    this.busy = true;
    this.onchange();
    try {
      await work();
    } catch (problem) {
      if (problem.status === 409) await this.sync();
      throw problem;
    } finally {
      this.busy = false;
      this.onchange();
    }
  }

  /** The server plays a repeated move once, so it is kept, even over a reload, until there is an answer. */
  async #deliver(move) {
    remember(this.outbox, move);
    const request = async (since) => {
      const reply = await post(`${this.path}/moves?since=${since}`, move);
      this.#dropDraft();
      return reply;
    };
    try {
      await this.#insist(() => this.#exchange(request));
    } catch (problem) {
      // After a 401 the move is still good, and goes out once its player has signed in again.
      if (!problem.passing && problem.status !== 401) remember(this.outbox, undefined);
      this.#dropDraft();
      throw problem;
    }
    remember(this.outbox, undefined);
  }

  async #insist(request, signal = this.signal) {
    const setOffline = (offline) => {
      if (offline === this.offline) return;
      this.offline = offline;
      this.onchange();
    };
    try {
      return await persist(request, { signal, onTrouble: () => setOffline(true) });
    } finally {
      setOffline(false);
    }
  }

  /** Makes a request with the version that is held as `since`, and takes in its lean reply. */
  #exchange(request) {
    const held = this.game;
    const exchange = request(held?.version ?? 0).then((reply) => this.#takeIn(reply, held));
    this.#underWay.add(exchange);
    return exchange.finally(() => this.#underWay.delete(exchange));
  }

  async #takeIn(reply, held) {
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
    if (isRestored) {
      [this.events, this.game] = [events, undefined];
      this.#dropDraft();
    }
    this.#adopt(game);
  }

  #adopt(game) {
    if (game.version < this.game?.version) return this.onchange();
    // Someone's resignation or vacation leaves a draft as good as it was.
    const since = this.events.slice(this.game?.version, game.version);
    const samePosition = this.events.length >= game.version && !since.some(({ action }) => action);
    if (!game.prompt || !samePosition) {
      if (this.steps.length && !this.busy) this.onovertaken();
      this.#dropDraft();
    }
    this.game = game;
    this.onchange();
  }

  #dropDraft() {
    this.#drafts++;
    this.steps = [];
    this.suggested = [];
    this.card = undefined;
  }
}
