// The chat, which moves from the waiting room to the table with all that it holds.

import { announce } from "../lib/dialogs.js";
import { h, icon, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { dayAndTime } from "../lib/time.js";
import { composer } from "./composer.js";
import { drawMessages } from "./messages.js";
import { isMine, Talk } from "./talk.js";

const NEAR_THE_END = 48; // In pixels.
const chats = new WeakMap();

/** The table's one chat, or nothing for a spectator and where there is nobody to talk to. */
export function chatOf(table) {
  const { seats, status, your_seat: own } = table.game;
  const isPerson = ({ kind, status: standing }) => kind === "user" && standing !== "invited";
  const hasCompany =
    status === "waiting" || (seats[own] && isPerson(seats[own]) && seats.filter(isPerson).length > 1);
  if (!seats[own] || !hasCompany) return undefined;
  if (!chats.has(table)) chats.set(table, new Chat(table));
  return chats.get(table);
}

/** Gives the game's screen a tab for it. */
export function addChat(screen) {
  const chat = chatOf(screen.table);
  if (!chat) return;
  const panel = screen.addPanel({
    name: "chat",
    title: gettext("Chat"),
    picture: "chat",
    content: chat.element,
  });
  chat.onunread = panel.badge;
  panel.badge(chat.unread);
}

class Chat {
  onunread = () => {};
  #list = h("ol");
  #above = h("div.above");
  #log = h(
    "div.log",
    { role: "log", tabindex: 0, "aria-label": gettext("Messages") },
    this.#above,
    this.#list,
  );
  #tools = h("div.tools");
  #notes = h("div");
  #isInView = false;
  #isAtTheEnd = true;
  #firstUnread;

  constructor(table) {
    const { signal } = table;
    const talk = (this.talk = new Talk(table));
    this.composer = composer(talk, () => this.#toTheEnd());
    this.element = h("div.chat", this.#tools, this.#log, this.#notes, this.composer);
    talk.onchange = () => this.#draw();
    talk.onmessage = ({ username, text }) => this.#isInView || announce(`${username}: ${text}`);

    const sight = new IntersectionObserver((entries) => this.#setInView(entries.at(-1).isIntersecting), {
      threshold: 0.6,
    });
    // A log loses its place when it is hidden, moved, or squeezed by a keyboard.
    const size = new ResizeObserver(() => this.#isAtTheEnd && this.#toTheEnd());
    for (const observer of [sight, size]) {
      observer.observe(this.#log);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    this.#log.addEventListener("scroll", () => this.#scrolled());
    document.addEventListener("visibilitychange", () => this.#tellReading(), { signal });
    this.#draw();
  }

  get unread() {
    return this.talk.state.unread;
  }

  #setInView(isInView) {
    this.#isInView = isInView;
    if (isInView && this.#isAtTheEnd) this.#toTheEnd();
    this.#tellReading();
  }

  #scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    if (!clientHeight) return;
    this.#isAtTheEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    this.#tellReading();
  }

  #tellReading() {
    this.talk.setReading(this.#isInView && this.#isAtTheEnd && !document.hidden);
  }

  #toTheEnd() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #draw() {
    const { talk } = this;
    const { messages, hasEarlier, problem } = talk;
    const { unread, seen, muted, silenced_until: silencedUntil } = talk.state;
    if (unread) this.#firstUnread = messages?.find((message) => message.id > seen && !isMine(message))?.id;
    drawMessages(this.#list, talk, this.#firstUnread);
    redraw(this.#above, [messages?.length > 0, !messages, hasEarlier], () => this.#start());
    redraw(this.#tools, muted, () => this.#muting(muted));
    const isBehind = unread > 0 && !this.#isAtTheEnd;
    redraw(this.#notes, [problem?.message, silencedUntil, isBehind], () => [
      isBehind && h("button.behind", { onclick: () => this.#toTheEnd() }, gettext("Go to the new messages")),
      problem && h("p.note.sore", problem.message),
      silencedUntil &&
        h(
          "p.note.warm",
          interpolate(gettext("You can write again on %(day)s."), { day: dayAndTime(silencedUntil) }),
        ),
    ]);
    this.composer.hidden = !!silencedUntil;
    if (this.#isAtTheEnd) this.#toTheEnd();
    this.onunread(unread);
  }

  /** What stands above the first message. */
  #start() {
    const { talk } = this;
    if (!talk.messages) return h("p.muted", gettext("Loading…"));
    if (!talk.messages.length)
      return h("p.muted", gettext("No messages yet. Only this game's players can read them."));
    const earlier = async () => {
      const first = this.#list.firstChild;
      await talk.loadEarlier();
      first.scrollIntoView({ block: "nearest" });
    };
    return talk.hasEarlier && actionButton("button", gettext("Earlier messages"), earlier);
  }

  #muting(muted) {
    const content = [icon(muted ? "bell-off" : "bell"), muted ? gettext("Unmute") : gettext("Mute")];
    const button = actionButton("button.quiet", content, () => this.talk.setMuted(!muted));
    button.dataset.key = "mute";
    return [
      h("h2", gettext("Chat")),
      button,
      muted && h("small.whole-row", gettext("Muted: new messages bring no count and no notice.")),
    ];
  }
}
