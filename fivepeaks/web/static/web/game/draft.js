// Actions that are chosen and not yet sent: a turn, or a plan of several. They outlast a reload.

import { post } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { whole } from "./stored.js";

const keyOf = ({ path, game }) => `draft${path}/${game.your_seat}`;

/** A step with no preview, since it reveals or there is no connection. Only its pawn is shown to move. */
function blindly(step, { prompt, unavailable, ...view }) {
  const { kind, target } = step.action;
  const moved = (seat) => (kind === "move" && seat.seat === view.your_seat ? { ...seat, position: target } : seat);
  return { ...step, isBlind: true, view: { ...view, seats: view.seats.map(moved) } };
}

export class Draft {
  /** `{action, view, endsTurn, isBlind}`, where `view` is the game after the action. Replaced, never changed. */
  steps = [];
  isPlan = false;

  constructor(table, version = table.game?.version) {
    this.table = table;
    /** The events up to this one are allowed for. */
    this.version = version;
  }

  /** The draft that this browser was left with, if it is still good. */
  static left(table) {
    const kept = recall(keyOf(table));
    if (!kept) return new Draft(table);
    const draft = new (kept.isPlan ? PlanDraft : Draft)(table, kept.version).resume(kept.steps);
    if (draft.catchUp()) return draft;
    remember(keyOf(table), undefined);
    return new Draft(table);
  }

  get start() {
    return this.table.game;
  }

  get view() {
    return this.steps.at(-1)?.view ?? this.start;
  }

  /** Whether it needs `review`. */
  get isStale() {
    return this.steps.some(({ action, isBlind }) => isBlind && !action.reveals);
  }

  get body() {
    return this.bodyOf(this.steps);
  }

  bodyOf(steps) {
    return { version: this.table.game.version, actions: steps.map(({ action }) => action.id) };
  }

  /** Starts from steps that are yet to be previewed. */
  resume(steps) {
    this.steps = [];
    for (const step of steps) this.steps.push(blindly(step, this.view));
    return this;
  }

  async add(action) {
    const { steps, view } = this;
    const step = await this.#step(steps, action, view).catch((problem) => {
      if (!problem.passing && !(this.isPlan && problem.code === "stale_version")) throw problem;
      return blindly({ action }, view);
    });
    // A plan's first turn may have been played meanwhile, and must not come back.
    if (this.table.draft === this && this.steps.length === steps.length) this.keep([...steps, step]);
  }

  undo() {
    this.keep(this.steps.slice(0, -1));
  }

  /** Previews every step afresh, and drops those that can't be taken. Gives whether any was dropped. */
  async review() {
    const [wanted, steps] = [this.steps, []];
    let view = await this.opening();
    for (const { action: { id } } of wanted) {
      const action = view.prompt?.actions.find((each) => each.id === id);
      if (!action) break;
      steps.push(await this.#step(steps, action, view));
      ({ view } = steps.at(-1));
    }
    if (this.steps !== wanted) return false;
    this.keep(steps);
    return steps.length < wanted.length;
  }

  async opening() {
    return this.start;
  }

  /** Allows for the game's new events, and gives whether the draft is still good. */
  catchUp() {
    const { game, events } = this.table;
    if (!(game.version >= this.version)) return false;
    // Someone's resignation or vacation leaves a draft as good as it was.
    const played = events.slice(this.version, game.version).filter(({ action }) => action);
    this.version = game.version;
    return this.outlasts(played);
  }

  outlasts(played) {
    return !!this.table.game.prompt && !played.length;
  }

  /** Gives an empty draft to go on with. */
  discard() {
    if (this.steps.length) this.keep([]);
    return new Draft(this.table);
  }

  keep(steps) {
    this.steps = steps;
    if (this.table.draft !== this) return;
    const kept = steps.map(({ action, endsTurn }) => ({ action, endsTurn }));
    remember(keyOf(this.table), kept.length ? { version: this.version, isPlan: this.isPlan, steps: kept } : undefined);
  }

  async preview(steps) {
    const { game, path, lean } = this.table;
    const address = `${path}${this.isPlan ? "/plan" : ""}/preview?${new URLSearchParams(lean)}`;
    return whole(await post(address, this.bodyOf(steps)), game);
  }

  async #step(before, action, view) {
    const basis = this.table.game.version;
    if (action.reveals) return blindly({ action, basis }, view);
    const after = await this.preview([...before, { action }]);
    return { action, basis, view: after, endsTurn: !after.prompt || after.prompt.kind === "play_card" };
  }
}

/** Steps, in turns. */
export function inTurns(steps) {
  const turns = [];
  steps.forEach((step, index) => (index && !steps[index - 1].endsTurn ? turns.at(-1).push(step) : turns.push([step])));
  return turns;
}

/** Turns to be queued. The rivals go on moving meanwhile, so it is previewed again whenever they do. */
export class PlanDraft extends Draft {
  isPlan = true;
  #opening;

  get start() {
    return this.#opening?.view ?? this.table.game;
  }

  get isStale() {
    const { version } = this.table.game;
    return super.isStale || [this.#opening, ...this.steps].some((each) => each?.basis !== version);
  }

  /** Whether it can be queued as it is. */
  get isWhole() {
    const last = this.steps.at(-1);
    return !!last && !super.isStale && !!(last.endsTurn || last.action.reveals);
  }

  bodyOf(steps) {
    const turns = inTurns(steps).map((turn) => turn.map(({ action }) => action.id));
    return { version: this.table.game.version, turns };
  }

  async opening() {
    const basis = this.table.game.version;
    if (this.#opening?.basis !== basis) this.#opening = { basis, view: await this.preview([]) };
    return this.start;
  }

  /** The plan that it is to replace may have played its first turns. Any other move of ours outdates it. */
  outlasts(played) {
    const { status, seats, your_seat: mine } = this.table.game;
    const own = played.filter(({ seat }) => seat === mine);
    const isForeseen = own.every(({ action }, index) => action === this.steps[index]?.action.id);
    if (own.length && isForeseen) this.keep(this.steps.slice(own.length));
    return isForeseen && status === "active" && seats[mine].status === "joined";
  }
}
