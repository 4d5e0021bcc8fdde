// What the others did, told on the map a turn at a time, while the camera follows.

import { announce } from "../lib/dialogs.js";
import { h, icon, iconButton, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { turnInWords, turns } from "./journal.js";
import { pawn } from "./pieces.js";

const readingSeconds = (text) => Math.min(4, 1.2 + text.length / 55);

export class News {
  element = h("div.news-place");
  /** The turn that is being told, and those after it. Each is a list of events. */
  #turns = [];
  #heard;
  #doing;
  #isLive = false;
  #timer;
  #recent = [];

  constructor(table, onchange) {
    this.table = table;
    this.onchange = onchange;
    this.#heard = table.game.version;
    table.signal.addEventListener("abort", () => this.pause());
  }

  /** The events that have come and wait their turn. */
  get untold() {
    return this.#isLive ? this.#turns.slice(1).flat() : [];
  }

  get #told() {
    const { past, history } = this.table;
    return this.#turns[0] ?? (past && turns(history).at(-1));
  }

  /** Where the turn that is being told took place: ids and cells, with the chief one last. */
  get places() {
    const turn = this.#told ?? [];
    const named = turn.flatMap(({ details = {} }) => [...(details.path ?? []), details.cell ?? details.target]);
    const places = named.filter(Boolean);
    return places.length ? places : turn.map(({ seat }) => this.table.view.seats[seat]?.position);
  }

  get marks() {
    return { actions: (this.#told ?? []).map(({ details }) => details ?? {}) };
  }

  /** Takes in the table's new events. `recent` are those that can be told again. */
  update(recent) {
    const { game, events, busy, card, steps, isPlanning, past } = this.table;
    const fresh = events.slice(this.#heard, game.version);
    // Our own were sent from here if we are busy. If not, a plan or a stand-in played them.
    const ofOthers = fresh.filter(({ seat }) => seat !== game.your_seat || !busy);
    const state = JSON.stringify([card, steps.length, isPlanning, past?.version]);
    const isActing = !!card || steps.length > 0 || isPlanning;
    if (state !== this.#doing) this.#set([]);
    [this.#heard, this.#doing] = [game.version, state];
    this.#recent = isActing || game.status !== "active" ? [] : turns(recent.filter(({ action }) => action));
    if (ofOthers.length) announce(ofOthers.map(({ text }) => text).join(" "));
    const arrived = turns(ofOthers.filter(({ seat }) => seat !== undefined));
    if (arrived.length && !isActing && game.status === "active" && !document.hidden) this.#add(arrived);
    // A turn that has been read gives way as soon as it is our move.
    if (this.#isLive && !this.#timer && fresh.length && game.prompt) this.#set([]);
    this.#draw();
  }

  /** With no clock, so that it can be read at leisure. */
  retell(told) {
    this.#set(told);
    this.onchange();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  stop() {
    if (this.#turns.length) this.retell([]);
  }

  #set(told, isLive = false) {
    this.pause();
    [this.#turns, this.#isLive] = [told, isLive];
    if (!isLive || !told.length) return;
    const seconds = readingSeconds(turnInWords(told[0], this.table.game.seats));
    this.#timer = setTimeout(() => this.#next(), seconds * 1000);
  }

  #add(arrived) {
    // Never more than a round behind.
    const waiting = [...(this.#isLive ? this.#turns.slice(1) : []), ...arrived].slice(-this.table.game.players);
    if (this.#timer) this.#turns = [this.#turns[0], ...waiting];
    else this.#set(waiting, true);
  }

  /** The last turn stays on the map until it is our move. */
  #next() {
    this.pause();
    if (this.#turns.length === 1 && !this.table.game.prompt) return;
    this.#set(this.#turns.slice(1), this.#isLive);
    this.onchange();
  }

  #draw() {
    const turn = this.#told;
    const recent = this.#recent;
    const facts = turn ? [turn.at(-1).version, this.#turns.length] : recent.at(-1)?.at(-1).version;
    redraw(this.element, facts, () => {
      if (turn) return this.#caption(turn);
      const again = { "data-key": "next", "aria-label": gettext("Last moves"), onclick: () => this.retell(recent) };
      return recent.length > 0 && h("button.again", again, icon("history"), h("span", gettext("Last moves")));
    });
  }

  #caption(turn) {
    const { seat } = turn[0];
    return h(
      "div.caption",
      { class: seat !== undefined && `seat-${seat}` },
      seat !== undefined && pawn(seat),
      h("p", turnInWords(turn, this.table.game.seats)),
      this.#turns.length > 1 && iconButton("next", gettext("Next move"), () => this.#next()),
      this.#turns.length > 0 &&
        iconButton("close", gettext("Back to the game"), () => this.stop(), this.#turns.length > 1 ? {} : { "data-key": "next" }),
    );
  }
}
