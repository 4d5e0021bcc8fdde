// One game as this browser knows it: the server's word, its events, and the turn that is being drafted.

import { get, persist, post } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { coalesced, listen } from "../lib/stream.js";
import { pause } from "../lib/time.js";

const WAIT_SECONDS = 25;
const POLL_SECONDS = 3;

export class Table {
  events = [];
  /** Previewed and not yet sent: `{action, view}`, where `view` is the game after the action. */
  steps = [];
  /** The card that is picked from the hand. */
  card;
  /** What a hint suggests, from the next action on. */
  plan = [];
  /** The game at an earlier version, while stepping through it. */
  past;
  busy = false;
  offline = false;
  onchange = () => {};
  /** The game moved on by itself, and took an unsent draft with it. */
  onovertaken = () => {};
  #drafts = 0;
  #wantedVersion;

  constructor(id, invite, signal) {
    this.path = `/games/${id}`;
    this.invite = invite;
    this.signal = signal;
    this.sync = coalesced(() => this.#insist(() => this.#read()));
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
    await this.#read();
    const sync = () => this.sync().catch(onProblem);
    listen((event) => (!event.game || this.#isNews(event)) && sync(), this.signal);
    sync(); // For what happened between the first read and listening.
    this.#watchFromOutside().catch(onProblem);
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
      const draft = this.#drafts;
      const view = await this.#insist(() => post(`${this.path}/preview`, move));
      if (draft !== this.#drafts) return;
      this.steps.push({ action, view });
      this.card = undefined;
      this.plan = this.plan[0]?.id === action.id ? this.plan.slice(1) : [];
      if (!view.prompt && !hold) await this.#deliver(move);
    });
  }

  send() {
    return this.#exclusively(() => this.#deliver(this.#move()));
  }

  undo() {
    if (this.busy || !this.steps.length) return;
    this.plan = [];
    this.pick(this.steps.pop().action.card);
  }

  askForHint() {
    return this.#exclusively(async () => {
      const draft = this.#drafts;
      const hint = await post(`${this.path}/hint`, this.#move());
      if (draft !== this.#drafts) return;
      this.plan = hint.plans[0].actions;
      this.card = this.plan[0].card;
    });
  }

  /** Join, resign, fill or cancel. */
  async command(name, body) {
    this.#adopt(await post(`${this.path}/${name}`, body));
    await this.sync();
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
    this.past = this.#wantedVersion && (await get(`${this.path}?at=${this.#wantedVersion}`));
    this.onchange();
  });

  #isNews(event) {
    return (
      `/games/${event.game}` === this.path && event.version > Math.min(this.game.version, this.events.length)
    );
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
    let game;
    try {
      game = await this.#insist(() => post(`${this.path}/moves`, move));
    } catch (problem) {
      // After a 401 the move is still good, and goes out once its player has signed in again.
      if (!problem.passing && problem.status !== 401) remember(this.outbox, undefined);
      throw problem;
    } finally {
      this.#dropDraft();
    }
    remember(this.outbox, undefined);
    this.#adopt(game);
  }

  async #insist(request) {
    const setOffline = (offline) => {
      if (offline === this.offline) return;
      this.offline = offline;
      this.onchange();
    };
    try {
      return await persist(request, { signal: this.signal, onTrouble: () => setOffline(true) });
    } finally {
      setOffline(false);
    }
  }

  async #read() {
    const game = await get(this.path + (this.invite ? `?invite=${encodeURIComponent(this.invite)}` : ""));
    const known = this.events.length;
    while (game.board && this.events.length < game.version) {
      const page = await get(`${this.path}/events?after=${this.events.length}&limit=1000`);
      this.events.push(...page.events);
    }
    if (!this.game || game.version > this.game.version) this.#adopt(game);
    else if (this.events.length > known) this.onchange();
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
    this.plan = [];
    this.card = undefined;
  }

  /** The stream carries only the games that we play. Any other is followed by long polling. */
  async #watchFromOutside() {
    const { signal } = this;
    const isOutside = ({ seats, your_seat: seat, status }) =>
      seats[seat]?.status !== "joined" && ["waiting", "active"].includes(status);
    while (!signal.aborted && isOutside(this.game)) {
      const next = `${this.path}/events?after=${this.game.version}&limit=1&wait=${WAIT_SECONDS}`;
      // An invite code shows a waiting game but not its events.
      if (this.game.status === "waiting") await pause(POLL_SECONDS);
      else await this.#insist(() => get(next, { signal, seconds: 2 * WAIT_SECONDS }));
      if (!signal.aborted) await this.sync();
    }
  }
}
