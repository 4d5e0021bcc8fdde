// The game's screen: lays out the parts, redraws them when the table changes, and lets addons join in.

import { fill, h, icon, iconButton, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { GameMap } from "../map/map.js";
import { Replay } from "../review/replay.js";
import { ADDONS } from "./addons.js";
import { createControls } from "./controls.js";
import { Dock } from "./dock.js";
import { hiker, progress, scoreStrip } from "./hikers.js";
import { journal, recentEvents } from "./journal.js";
import { Keyboard } from "./keyboard.js";
import { showMenu } from "./menu.js";
import { News } from "./news.js";
import { offers } from "./offers.js";
import { Panels } from "./panels.js";
import { Peek } from "./peek.js";
import { clock, status } from "./status.js";
import { stock, supply } from "./supply.js";

export class Screen {
  /** Between the map and the dock, for a few words of coaching. */
  coach = h("div.coach");
  /** In the dock, under the choices. */
  notes = h("div.notes");
  /** More for the game's menu: `{text, onclick, when}`. */
  menuItems = [];
  /** Each gets `{kind, id}` of a thing that is being inspected, and may give more to show with it. */
  inspectors = [];
  #parts = {
    status: h("div.status"),
    clock: h("div.clock", { role: "timer" }),
    strip: h("div.strip", { "data-part": "scores" }),
    hikers: h("div.hikers", { "data-part": "scores" }),
    progress: h("div.progress", { "data-part": "ending" }),
    supply: h("div.supply"),
    stock: h("div"),
    journal: h("div"),
  };
  #listeners = [];
  #panels;
  #mapPanel;
  #journal;
  #keyboard;
  #recent = [];
  #read = 0;
  #sheetShown = false;

  constructor(table) {
    const { signal } = table;
    this.table = table;
    this.controls = createControls(this);
    this.map = new GameMap({ choose: this.controls.choose, onsteer: () => this.news.pause() }, signal);
    this.peek = new Peek(this);
    this.news = new News(table, () => this.draw());
    this.dock = new Dock(this);
    this.replay = new Replay(table, this);
    this.#layOut();
    this.#keyboard = new Keyboard(this);
    const ticking = setInterval(() => this.#drawClock(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
    for (const addon of ADDONS) addon(this);
  }

  #layOut() {
    const parts = this.#parts;
    const back = h("a.button.round.back", { href: "#/", "aria-label": gettext("My games") }, icon("previous"));
    const menu = iconButton("more", gettext("Game menu"), () => showMenu(this.table, this.menuItems));
    this.dock.element.append(this.notes, this.replay.element);
    this.map.element.append(this.news.element);
    this.element = h(
      "div.game",
      h("div.headline", back, parts.status, parts.clock, menu),
      parts.strip,
      this.coach,
      this.dock.element,
      this.peek.element,
    );
    this.#panels = new Panels(this.element, this.table.signal);
    const pinned = (name, title, picture, more) => this.addPanel({ name, title, picture, isPinned: true, ...more });
    this.#mapPanel = pinned("map", gettext("Map"), "map", { element: this.map.element });
    pinned("players", gettext("Players"), "people", { content: [parts.hikers, parts.progress] });
    pinned("market", gettext("Market"), "stall", {
      isAtSide: true,
      content: [parts.supply, h("details", h("summary", gettext("Stacks and bank")), parts.stock)],
    });
    this.#journal = this.addPanel({
      name: "journal",
      title: gettext("Journal"),
      picture: "book",
      content: parts.journal,
      onshow: () => this.#countUnread(),
    });
    this.#panels.tabs.addEventListener("click", () => this.peek.close());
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

  /** Opens the map, and brings into sight these ids of fields and sites, or cells. */
  look(places = []) {
    this.#mapPanel.open();
    this.map.look(places);
  }

  draw() {
    const { table } = this;
    const { game } = table;
    const isOver = game.status === "finished";
    const recent = recentEvents(table.history, table.view, !table.isPlaying);
    this.offered = offers(table);
    this.#recent = table.isPlaying ? recent : [];

    this.element.setAttribute("aria-busy", table.busy);
    this.element.classList.toggle("my-turn", game.your_turn);
    this.element.classList.toggle("planning", table.isPlanning);
    redraw(this.#parts.status, [game.version, game.title, table.past?.version, table.offline, table.isPlanning], () =>
      status(table),
    );
    this.#drawClock();
    this.#drawPanels(recent);
    this.news.update(recent);
    this.#drawMap(recent);
    this.dock.draw();
    this.peek.draw();
    this.replay.element.hidden = !isOver;
    if (isOver) this.replay.update();

    for (const listener of this.#listeners) listener(table);
    if (!table.busy) this.#keyboard.ask();
    if (isOver && !this.#sheetShown) this.replay.showScoreSheet();
    this.#sheetShown = isOver;
  }

  #drawPanels(recent) {
    const { game, past, history, isPlaying } = this.table;
    // A preview has passed the turn on already.
    const view = { ...this.table.view, active_seat: (past ?? game).active_seat };
    const { seats, active_seat: active, market, panoramas, stacks } = view;
    const { inspect, retell } = this.controls;
    const parts = this.#parts;
    const wares = this.table.actions.filter(({ kind }) => ["buy", "panorama"].includes(kind));
    redraw(parts.strip, [seats, active], () => scoreStrip(view, inspect));
    for (const seat of seats) {
      const holder = parts.hikers.children[seat.seat] ?? parts.hikers.appendChild(h("div"));
      redraw(holder, [seat, seat.seat === active], () => hiker(seat, view, inspect));
    }
    redraw(parts.progress, [view.ending, view.round], () => progress(view));
    redraw(parts.supply, [market, panoramas, stacks.hiking, wares], () => supply(view, wares, inspect));
    redraw(parts.stock, [stacks, view.bank], () => stock(view));
    redraw(parts.journal, history.length, () => journal(history, recent, { isPlaying, seats, retell }));
    this.#countUnread();
  }

  #drawMap(recent) {
    const { table, news } = this;
    const { view } = table;
    const told = recent.filter((event) => event.details && !news.untold.includes(event));
    const moves = (events) => events.map(({ seat, details }) => ({ seat, path: details?.path })).filter(({ path }) => path);
    // A pawn sets off only when its move is told.
    const waiting = moves(news.untold);
    this.map.draw(view, {
      places: this.offered.places,
      isTentative: !table.card && view.prompt?.kind === "play_card",
      suggested: table.suggested[0],
      moves: moves([...told, ...table.steps.map(({ action }) => ({ seat: view.your_seat, details: action }))]),
      novelties: told
        .filter(({ details }) => details.added)
        .map(({ details: { cell, target } }) => ({ cell, target })),
      positions: view.seats.map(({ seat, position }) => waiting.find((move) => move.seat === seat)?.path[0] ?? position),
      followed: news.places,
    });
    this.map.mark("news", news.marks);
  }

  #drawClock() {
    fill(this.#parts.clock, clock(this.table.game));
  }

  #countUnread() {
    if (this.#journal.isOpen) this.#read = this.table.game.version;
    const isUnread = ({ version, details }) => version > this.#read && details?.ends_turn;
    this.#journal.badge(this.#recent.filter(isUnread).length);
  }
}
