// A game as its player sees it: the stored game, with the draft on top or an earlier version in its place.

import { call, get, post } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { coalesced } from "../lib/stream.js";
import { Draft, PlanDraft } from "./draft.js";
import { StoredGame } from "./stored.js";

export class Table extends StoredGame {
  draft = new Draft(this);
  /** The card that is picked from the hand. */
  card;
  /** The server's reply, and the actions that are left of what it suggests. */
  hint;
  suggested = [];
  /** The game at an earlier version, while stepping through it. */
  past;
  busy = false;
  /** Whether a move is on its way, or waits for a connection. */
  isSending = false;
  /** The game moved on by itself, and took the draft with it, or a part of it. */
  onovertaken = () => {};
  #wantedVersion;

  get view() {
    return this.past ?? this.draft.view;
  }

  get steps() {
    return this.draft.steps;
  }

  get isPlanning() {
    return this.draft.isPlan;
  }

  get mine() {
    return this.view.seats[this.view.your_seat];
  }

  get isPlaying() {
    return this.game.status === "active" && this.mine?.status === "joined";
  }

  /** Where a move is kept until the server has answered it. */
  get outbox() {
    return `move${this.path}/${this.game.your_seat}`;
  }

  get actions() {
    return this.view.prompt?.actions ?? [];
  }

  get history() {
    return this.events.slice(0, (this.past ?? this.game).version);
  }

  async open(onProblem) {
    await super.open(onProblem);
    if (!this.game.board || !this.mine) return;
    this.draft = Draft.left(this);
    const unsent = recall(this.outbox);
    if (unsent) this.#exclusively(() => this.#deliver(unsent)).catch(onProblem);
    else this.#revise();
  }

  pick(card) {
    this.card = card;
    this.onchange();
  }

  /** Adds an action to the draft. One that reveals sends the turn, as does one that ends it, unless `hold`. */
  async take(action, { hold }) {
    await this.#exclusively(async () => {
      const { draft } = this;
      await draft.add(action);
      if (draft !== this.draft) return;
      this.card = undefined;
      this.suggested = this.suggested[0]?.id === action.id ? this.suggested.slice(1) : [];
      if (!draft.isPlan && (action.reveals || (!draft.view.prompt && !hold))) await this.#deliver(draft.body);
    });
    this.#revise();
  }

  send() {
    return this.#exclusively(() => this.#deliver(this.draft.body));
  }

  undo() {
    if (this.busy || !this.steps.length) return;
    const { card } = this.steps.at(-1).action;
    this.draft.undo();
    this.suggested = [];
    this.pick(card);
  }

  askForHint() {
    return this.#exclusively(async () => {
      const { draft } = this;
      const hint = await post(`${this.path}/hint`, draft.body);
      if (draft !== this.draft) return;
      this.hint = hint;
      this.suggested = hint.plans[0].actions;
      this.card = this.suggested[0].card;
    });
  }

  /** Starts to compose queued turns, from these action ids or else from the turn so far. */
  plan(ids = this.steps.map(({ action }) => action.id)) {
    return this.#exclusively(async () => {
      const draft = new PlanDraft(this).resume(ids.map((id) => ({ action: { id } })));
      const isCut = await draft.review().catch(async (problem) => {
        if (problem.code !== "stale_version") throw problem; // The table lags while bots follow one another.
        await this.sync();
        return draft.review();
      });
      this.#replaceDraft(draft);
      draft.keep(draft.steps);
      if (!draft.catchUp()) this.#replaceDraft();
      if (isCut) this.onovertaken(draft);
    }).then(() => this.#revise());
  }

  stopPlanning() {
    if (this.busy) return;
    this.#replaceDraft();
    this.onchange();
  }

  /** Leaves the draft as our plan, and gives that. The server takes a repeated one once. */
  queue(options) {
    return this.#exclusively(async () => {
      const body = { ...this.draft.body, ...options };
      const plan = await this.insist(() => call("PUT", `${this.path}/plan`, body));
      this.#replaceDraft();
      if (plan.played) await this.sync();
      return plan;
    });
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

  adopted() {
    const { draft } = this;
    if (draft.catchUp()) return this.#revise();
    if (draft.steps.length && !this.busy) this.onovertaken(draft);
    this.#replaceDraft();
  }

  async #exclusively(work) {
    if (this.busy) return undefined;
    this.busy = true;
    this.onchange();
    try {
      return await work();
    } catch (problem) {
      if (problem.status === 409) await this.sync();
      throw problem;
    } finally {
      this.busy = false;
      this.onchange();
    }
  }

  /** In the background, previews what was chosen with no connection, before a reload or before a rival's move. */
  #revise = coalesced(async () => {
    const isNeeded = () => this.draft.isStale && !this.isSending && !this.signal.aborted;
    while (isNeeded()) {
      const { draft, game } = this;
      try {
        if (await this.insist(() => isNeeded() && draft.review())) this.onovertaken(draft);
      } catch (problem) {
        if (problem.status === 409) await this.sync().catch(this.onProblem);
        if (this.game.version !== game.version || this.signal.aborted) continue;
        if (draft === this.draft) this.#replaceDraft();
        this.onProblem(problem);
      }
      this.onchange();
    }
  });

  /** The server plays a repeated move once, so it is kept, even over a reload, until there is an answer. */
  async #deliver(move) {
    remember(this.outbox, move);
    this.isSending = true;
    this.onchange();
    const request = async (lean) => {
      const reply = await post(`${this.path}/moves?${new URLSearchParams(lean)}`, move);
      this.#replaceDraft();
      return reply;
    };
    try {
      await this.insist(() => this.exchange(request));
      remember(this.outbox, undefined);
    } catch (problem) {
      // It goes out later if the page was left, or after a 401. One that is shown as failed must not.
      const isStillMeant = problem.status === 401 || (problem.passing && this.signal.aborted);
      if (!isStillMeant) remember(this.outbox, undefined);
      if (!this.signal.aborted) this.#replaceDraft();
      throw problem;
    } finally {
      this.isSending = false;
    }
  }

  #replaceDraft(draft = this.draft.discard()) {
    this.draft = draft;
    this.suggested = [];
    this.card = undefined;
  }
}
