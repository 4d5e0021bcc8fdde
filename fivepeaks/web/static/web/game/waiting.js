// A game that has not started: its terms, its seats, its chat, and the ways in and out.

import { chatOf } from "../chat/panel.js";
import { call, post } from "../lib/api.js";
import { announce, confirm, dialog } from "../lib/dialogs.js";
import { h, icon, redraw } from "../lib/dom.js";
import { actionButton, form, labelled, select } from "../lib/forms.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { ensureAccount, me } from "../lib/session.js";
import { dayAndTime, duration } from "../lib/time.js";
import { playerLink } from "../people/names.js";
import { goBack, reportTitleButton, titleComplaint } from "../people/report.js";
import { inviteLink, waysIn } from "../setup/invite-link.js";
import { seatChoice, seatName } from "../setup/seat-choice.js";
import { termList } from "../setup/terms.js";
import { loadEdition } from "./edition.js";
import { pawn } from "./pieces.js";

const LATEST_EVENTS = 3;
const rooms = new WeakMap();

/** Draws the table's room, which stays the same element so that nothing typed in it is lost. */
export function waitingRoom(table, bots) {
  if (!rooms.has(table)) rooms.set(table, new Room(table, bots));
  return rooms.get(table).draw();
}

/** The table can't be seen any more: its last seat has gone, say, or our invitation. */
export function shutOut(table, problem) {
  rooms.get(table)?.shut(problem.message);
}

const isFree = ({ status }) => ["open", "invited"].includes(status);
const isHost = ({ your_seat: own, host_seat: host }) => own !== undefined && own === host;

class Room {
  #main = h("section.panel");
  #talk = h("section.panel.room-chat", { hidden: true });
  #news = h("div.room-news");
  #element = h("div.page.room", this.#main, this.#talk, this.#news);
  #edition;
  #told;
  #refusal;

  constructor(table, bots) {
    Object.assign(this, { table, bots });
    this.#told = table.game.version;
    loadEdition(table.game.edition).then(({ name }) => {
      this.#edition = name;
      if (!table.game.board) this.draw();
    });
  }

  draw() {
    const { game, events, offline } = this.table;
    const refusal = this.#refusal?.version === game.version && this.#refusal.text;
    redraw(this.#main, [game, offline, refusal, me?.username, this.#edition], () => {
      if (refusal) return ending(gettext("This table is closed to you"), game, refusal);
      if (game.status === "waiting") return this.#gathering();
      const why = events.findLast(({ kind }) => kind === "aborted")?.text;
      return ending(gettext("This game was called off"), game, why);
    });
    const chat = !refusal && chatOf(this.table);
    this.#talk.hidden = !chat;
    if (chat && !this.#talk.contains(chat.element)) this.#take(chat);
    for (const { text } of events.slice(this.#told)) announce(text);
    this.#told = Math.max(this.#told, events.length);
    return this.#element;
  }

  /** On a phone the chat is below the fold, so a button tells of its news. */
  #take(chat) {
    this.#talk.append(chat.element);
    chat.talk.load();
    chat.onunread = (count) => {
      const text = interpolate(ngettext("%(count)s new message", "%(count)s new messages", count), { count });
      const onclick = () => this.#talk.scrollIntoView({ block: "end" });
      redraw(this.#news, count, () => count > 0 && h("button", { onclick }, icon("chat"), text));
    };
  }

  shut(text) {
    this.#refusal = { text, version: this.table.game.version };
    this.draw();
  }

  #gathering() {
    const { table } = this;
    const { game, events } = table;
    const complaint = titleComplaint(game);
    return [
      h("h1", { dir: "auto" }, game.title || gettext("Gathering at the car park")),
      termList(game, [], [this.#edition]),
      table.mine?.status === "invited" &&
        h("p.note.warm", interpolate(gettext("%(name)s invites you."), game.seats[game.host_seat])),
      table.offline && h("p.note.warm", gettext("No connection. Trying again…")),
      h(
        "ul.room-seats",
        game.seats.map((seat) => this.#seat(seat)),
      ),
      h("p", gettext("The game starts as soon as every seat is taken.")),
      isHost(game) ? this.#hostControls() : h("div.buttons", visitorControls(table)),
      h(
        "div.small-print",
        h(
          "ul",
          events.slice(-LATEST_EVENTS).map(({ text }) => h("li", text)),
        ),
        h("p", closing(game)),
        complaint && reportTitleButton(complaint, game.title),
      ),
    ];
  }

  #seat(seat) {
    const { game } = this.table;
    const note = [
      seat.seat === game.your_seat && gettext("you"),
      seat.seat === game.host_seat && gettext("host"),
      seat.status === "invited" && gettext("invited"),
    ]
      .filter(Boolean)
      .join(" · ");
    const label = interpolate(gettext("Change seat %(number)s"), { number: seat.seat + 1 });
    return h(
      "li",
      { class: isFree(seat) && "free" },
      pawn(seat.seat),
      seat.username ? playerLink(seat, note && h("small", note)) : h("span.player", seat.name),
      isHost(game) &&
        (isFree(seat) || seat.kind === "bot") &&
        h(
          "button",
          { "aria-label": label, "data-key": `seat-${seat.seat}`, onclick: () => this.#changeSeat(seat) },
          gettext("Change"),
        ),
    );
  }

  #changeSeat(seat) {
    const { table } = this;
    const choice = seatChoice(this.bots, seat);
    const isLast = table.game.seats.every((other) => other.seat === seat.seat || !isFree(other));
    const fields = [
      labelled(gettext("Who sits here"), choice.kind),
      choice.details,
      isLast && h("p.note", gettext("This is the last free seat, so a bot in it starts the game.")),
    ];
    dialog(seatName(seat.seat), (close) => [
      form(fields, gettext("Change the seat"), async () => {
        await call("PUT", `${table.path}/seats/${seat.seat}`, choice.wish());
        close();
        await table.sync();
      }),
      goBack(close),
    ]);
  }

  #hostControls() {
    const { table } = this;
    const { invite, seats } = table.game;
    const cancel = async () => {
      const effect = h("p", gettext("The table closes for everyone, and can't be opened again."));
      if (await confirm(gettext("Cancel this game?"), effect, gettext("Cancel the game")))
        await table.command("cancel");
    };
    return [
      seats.some(({ kind }) => kind === "open") && inviteLink(table.path, invite.code),
      h(
        "div.buttons",
        actionButton("button.danger", gettext("Cancel the game"), cancel),
        actionButton("button", gettext("Start now"), () => this.#startNow()),
      ),
    ];
  }

  async #startNow() {
    const { table, bots } = this;
    const invited = table.game.seats.filter(({ status }) => status === "invited").map(({ name }) => name);
    const level = select(
      {},
      bots.map(({ id, name }) => [id, name]),
    );
    const body = [
      labelled(gettext("Bots for the empty seats"), level),
      invited.length > 0 &&
        h("p", interpolate(gettext("These invitations will end: %(names)s."), { names: invited.join(", ") })),
      table.game.rated && h("p", gettext("With a bot at the table, the game won't be rated.")),
    ];
    if (await confirm(gettext("Start without waiting?"), body, gettext("Start with bots")))
      await table.command("fill", { level: level.value });
  }
}

function closing({ expires_at: expiry, closes_without_host: seconds }) {
  const until = interpolate(gettext("The table waits until %(day)s."), { day: dayAndTime(expiry) });
  const sooner = gettext("It closes sooner if its host is away for %(time)s.");
  return seconds ? `${until} ${interpolate(sooner, { time: duration(seconds) })}` : until;
}

function visitorControls(table) {
  const { game, mine, invite } = table;
  const isSeated = mine?.status === "joined";
  const join = async () => {
    await ensureAccount();
    await table.command("join", invite ? { invite } : {});
  };
  const leave = async () => {
    const title = isSeated ? gettext("Leave this table?") : gettext("Decline the invitation?");
    if (!(await confirm(title, h("p", gettext("You give up your seat.")), out))) return;
    await post(`${table.path}/leave`);
    location.hash = "#/";
  };
  const out = isSeated ? gettext("Leave") : gettext("Decline");
  const joinButton = () =>
    actionButton("button.primary", me ? gettext("Join") : gettext("Join as a guest"), join);
  if (mine) return [actionButton("button", out, leave), !isSeated && joinButton()];
  if (game.seats.some(({ kind }) => kind === "open")) return waysIn(game, joinButton);
  return h("p.note.whole-row", gettext("Every seat is taken or kept for someone."));
}

const ending = (title, game, why) => [
  h("h1", title),
  game.title && h("p", h("b", { dir: "auto" }, game.title)),
  h("p", why),
  h(
    "div.buttons",
    h("a.button", { href: "#/" }, gettext("Back to the start")),
    h("a.button.primary", { href: "#/new" }, gettext("New game")),
  ),
];
