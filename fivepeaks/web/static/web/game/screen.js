// The game's screen: lays out the parts, redraws them when the table changes, and minds the keyboard.

import { announce, report, toast } from "../lib/dialogs.js";
import { fill, h, iconButton, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { createMap } from "../map/map.js";
import { ADDONS } from "./addons.js";
import { chooseAmong } from "./choices.js";
import { belongings, decision, hand, handInOrder } from "./dock.js";
import { nameOf, thing } from "./edition.js";
import { hiker, progress, scoreStrip } from "./hikers.js";
import { journal, recentEvents } from "./journal.js";
import { acceptsReveal, confirmsTurns, showMenu } from "./menu.js";
import { offers, playableCards } from "./offers.js";
import { Panels } from "./panels.js";
import { replayControls, showScoreSheet } from "./result.js";
import { clock, status } from "./status.js";
import { stock, supply } from "./supply.js";

export class Screen {
  #parts = {
    status: h("div.status"),
    clock: h("div.clock", { role: "timer" }),
    strip: h("div.strip", { "data-part": "scores" }),
    hikers: h("div.hikers", { "data-part": "scores" }),
    progress: h("div.progress", { "data-part": "ending" }),
    supply: h("div.supply"),
    stock: h("div"),
    journal: h("div"),
    decision: h("div.decision"),
    hand: h("div.hand", { role: "group", "data-part": "hand", "aria-label": gettext("Your hand") }),
    belongings: h("div.belongings", { "data-part": "backpack" }),
  };
  /** Between the map and the dock, for a few words of coaching. */
  coach = h("div.coach");
  /** In the dock, under the choices. */
  notes = h("div.notes");
  /** More for the game's menu: `{text, onclick}`. */
  menuItems = [];
  /** Each gets `{kind, id}` of a thing that is being inspected, and may give more to show with it. */
  inspectors = [];
  #listeners = [];
  #panels;
  #mapPanel;
  #journal;
  #recent = [];
  #read = 0;
  #told;
  #asked;
  #sheetShown = false;
  #byKeyboard = false;

  constructor(table) {
    this.table = table;
    this.controls = {
      pick: (card) => this.#pick(card),
      take: (action) => this.#take(action).catch(report),
      point: (path) => this.look(path),
      /** What the dock shows of a hint. */
      advice: ({ suggested }) =>
        h(
          "p.advice",
          h("span", suggested.map(({ label }) => label).join(" → ")),
          h("button", { onclick: () => this.controls.take(suggested[0]) }, gettext("Do it")),
        ),
      undo: () => table.undo(),
      hint: () => table.view.prompt && table.askForHint().catch(report),
      send: () => table.send().catch(report),
    };
    table.onovertaken = () => toast(gettext("The game moved on before your turn was sent."));
    this.map = createMap((place) => this.#goTo(place), table.signal);
    this.replay = replayControls(table, this);
    this.#layOut();
    this.#told = table.game.version;
    // A first turn opens with a card picked, to show how cards and the map go together.
    if (table.game.round === 1) table.card = table.actions.find(({ kind }) => kind === "move")?.card;

    const { signal } = table;
    const ticking = setInterval(() => this.#drawClock(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("pointerdown", () => (this.#byKeyboard = false), { signal });
    for (const addon of ADDONS) addon(this);
  }

  #layOut() {
    const parts = this.#parts;
    const menu = iconButton("more", gettext("Game menu"), () => showMenu(this.table, this.menuItems));
    this.element = h(
      "div.game",
      h("div.headline", parts.status, parts.clock, menu),
      parts.strip,
      this.coach,
      h(
        "section.dock",
        { "aria-label": gettext("Your move") },
        parts.belongings,
        parts.hand,
        parts.decision,
        this.notes,
        this.replay.element,
      ),
    );
    this.#panels = new Panels(this.element, this.table.signal);
    this.element.append(this.#panels.tabs);
    const pinned = (name, title, picture, more) =>
      this.addPanel({ name, title, picture, isPinned: true, ...more });
    this.#mapPanel = pinned("map", gettext("Map"), "map", { element: this.map.element });
    pinned("players", gettext("Players"), "people", { content: [parts.hikers, parts.progress] });
    pinned("market", gettext("Market"), "stall", {
      content: [parts.supply, h("details", h("summary", gettext("Stacks and bank")), parts.stock)],
    });
    this.#journal = this.addPanel({
      name: "journal",
      title: gettext("Journal"),
      picture: "book",
      content: parts.journal,
      onshow: () => this.#countUnread(),
    });
  }

  /** See `Panels.add`. */
  addPanel(panel) {
    return this.#panels.add(panel);
  }

  /** Calls `listener` after each drawing: of a new position, a previewed step, or a picked card. */
  onDraw(listener) {
    this.#listeners.push(listener);
  }

  /** Draws `{places, actions}` on the map, in place of the earlier marks of that `name`. */
  mark(name, marks) {
    this.map.mark(name, marks);
  }

  /** Opens the map, and brings these fields and sites into view. */
  look(ids) {
    this.#mapPanel.open();
    this.map.point(ids);
  }

  #countUnread() {
    if (this.#journal.isOpen) this.#read = this.table.game.version;
    const isUnread = ({ version, details }) => version > this.#read && details?.ends_turn;
    this.#journal.badge(this.#recent.filter(isUnread).length);
  }

  draw() {
    const { table, controls } = this;
    const { view, game, history } = table;
    const parts = this.#parts;
    const isOver = game.status === "finished";
    const isPlaying = !isOver && table.mine?.status === "joined";
    const offered = offers(table);
    const recent = recentEvents(history, view, !isPlaying);
    this.#recent = isPlaying ? recent : [];

    this.element.setAttribute("aria-busy", table.busy);
    this.element.classList.toggle("my-turn", game.your_turn);
    this.element.classList.toggle("mid-turn", !!view.prompt && !table.actions.some(({ card }) => card));
    fill(parts.status, status(table));
    this.#drawClock();
    const { seats, active_seat: active, market, panoramas, stacks } = view;
    const wares = offered.buttons.filter(({ subject, panorama }) => subject || panorama);
    redraw(parts.strip, [seats, active], () => scoreStrip(view));
    for (const seat of seats) {
      const holder = parts.hikers.children[seat.seat] ?? parts.hikers.appendChild(h("div"));
      redraw(holder, [seat, seat.seat === active], () => hiker(seat, view));
    }
    redraw(parts.progress, [view.ending, view.round], () => progress(view));
    redraw(parts.supply, [market, panoramas, stacks.hiking, wares], () => supply(view, wares, controls.take));
    redraw(parts.stock, [stacks, view.bank], () => stock(view));
    redraw(parts.journal, history.length, () =>
      journal(history, recent, { isPlaying, seats, point: controls.point }),
    );
    const statuses = seats.map((seat) => seat.status);
    const asked = isPlaying && [view.prompt, statuses, table.steps.length, table.card, table.suggested, table.busy];
    redraw(parts.decision, asked, () => isPlaying && decision(table, offered, controls));
    const cards = isPlaying && [table.mine.hand, table.card, [...playableCards(table)]];
    redraw(parts.hand, cards, () => isPlaying && hand(table, controls));
    redraw(parts.belongings, isPlaying && table.mine, () => isPlaying && belongings(table));
    this.#countUnread();
    this.replay.element.hidden = !isOver;
    if (isOver) this.replay.update();
    this.map.draw(view, {
      places: offered.places,
      isTentative: !table.card && view.prompt?.kind === "play_card",
      suggested: table.suggested[0],
      moves: [
        ...recent.map(({ seat, details }) => ({ seat, path: details?.path })),
        ...table.steps.map(({ action }) => ({ seat: view.your_seat, path: action.path })),
      ].filter(({ path }) => path),
    });

    for (const listener of this.#listeners) listener(table);
    this.#narrate();
    if (!table.busy) this.#ask();
    if (isOver && !this.#sheetShown) showScoreSheet(table, this);
    this.#sheetShown = isOver;
  }

  #drawClock() {
    fill(this.#parts.clock, clock(this.table.game));
  }

  #narrate() {
    const { events, game } = this.table;
    const news = events.slice(this.#told, game.version);
    this.#told += news.length;
    const ofOthers = news.filter(({ seat }) => seat !== game.your_seat);
    if (ofOthers.length) announce(ofOthers.map(({ text }) => text).join(" "));
  }

  /** When a new decision comes up, says so and takes the keyboard to its first option. */
  #ask() {
    const { view, card, steps, suggested } = this.table;
    const asked = (view.prompt || steps.length) && [view.version, steps.length, card, suggested.length].join();
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!asked) return;
    announce(suggested[0]?.label ?? this.#parts.decision.querySelector(".question").textContent);
    if (!this.#byKeyboard || document.querySelector("dialog")) return;
    const options = [".advice button", ".target:not(.tentative)", ".choice", ".hand [aria-disabled=false]"];
    options
      .map((selector) => this.element.querySelector(selector))
      .find(Boolean)
      ?.focus();
  }

  #pick(card) {
    const { table } = this;
    if (table.busy) return;
    if (!playableCards(table).has(card)) {
      return toast(`${nameOf(card)}: ${thing(card).text} ${gettext("You can't play it now.")}`);
    }
    if (table.actions.some((action) => action.card === card && (action.target || action.cell)))
      this.#mapPanel.open();
    // Pressing the picked card again keeps it picked, since that is what a second tap usually means.
    this.#asked = undefined;
    table.pick(card);
  }

  async #goTo({ actions }) {
    const action = actions.length > 1 ? await chooseAmong(actions) : actions[0];
    if (action) this.controls.take(action);
  }

  async #take(action) {
    const { table } = this;
    if (table.busy || (action.reveals && !(await acceptsReveal(action)))) return;
    // The clock may have passed the turn on while a dialog was open.
    if (!table.actions.some(({ id }) => id === action.id)) return;
    // A stray tap on the map must never cost a turn.
    await table.take(action, { hold: confirmsTurns() || action.kind === "move" });
  }

  #onKey(event) {
    this.#byKeyboard = true;
    const isTyping = event.target.matches("input, select, textarea");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog"))
      return;
    const { table, controls } = this;
    const key = event.key.toLowerCase();
    if (key === "escape") table.pick(undefined);
    else if (key === "u") controls.undo();
    else if (key === "h") this.element.querySelector("[data-key=hint]")?.click();
    else if (/^[1-9]$/.test(key) && table.view.prompt) {
      const [card] = handInOrder(table)[key - 1] ?? [];
      if (card) controls.pick(card);
    }
  }
}
