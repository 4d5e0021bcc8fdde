// A game that has not started: its seats, its invite link, and the ways in and out.

import { post } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, labelled, select } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { ensureAccount, me } from "../lib/session.js";
import { terms } from "../pages/game-list.js";
import { standing } from "./hikers.js";
import { pawn } from "./pieces.js";

export function waitingRoom(table, bots) {
  const { game, mine } = table;
  if (game.status !== "waiting") {
    return h(
      "section.page.narrow.panel",
      h("h1", gettext("This game was called off")),
      h("a.button", { href: "#/" }, gettext("Back to the start")),
    );
  }
  const seat = (each) =>
    h(
      "li.who",
      { class: each.kind === "open" && "vacant" },
      pawn(each.seat),
      h("span.name", h("b", each.name), h("small", standing(each) ?? (each === mine && gettext("you")))),
    );
  return h(
    "section.page.narrow.panel",
    h("h1", gettext("Gathering at the car park")),
    h("p.muted", terms(game)),
    h("ul.seats", game.seats.map(seat)),
    h("p", gettext("The game starts as soon as every seat is taken.")),
    mine && game.your_seat === game.host_seat ? hostControls(table, bots) : guestControls(table),
  );
}

function hostControls(table, bots) {
  const { id, invite, seats } = table.game;
  // The address by which this browser came works even where the server doesn't know its public one.
  const url = `${location.origin}/#/games/${id}?invite=${encodeURIComponent(invite.code)}`;
  const link = h("input", { readonly: true, value: url, "data-key": "link", onfocus: () => link.select() });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(gettext("The link is copied."));
    } catch {
      toast(gettext("The link is selected: copy it from there."));
    }
  };
  const level = select(
    { "data-key": "level" },
    bots.map((bot) => [bot.id, bot.name]),
  );
  return [
    seats.some(({ kind }) => kind === "open") &&
      h(
        "div.inline",
        labelled(gettext("Invite link"), link),
        h("button.primary", { onclick: copy }, gettext("Copy")),
      ),
    h(
      "div.inline",
      labelled(gettext("Bots for the empty seats"), level),
      actionButton("button", gettext("Start now"), () => table.command("fill", { level: level.value })),
    ),
    h(
      "div.buttons",
      actionButton("button.danger", gettext("Cancel the game"), () => table.command("cancel")),
    ),
  ];
}

function guestControls(table) {
  const { mine, invite } = table;
  const join = async () => {
    await ensureAccount();
    await table.command("join", invite ? { invite } : {});
  };
  const leave = async () => {
    await post(`${table.path}/leave`);
    location.hash = "#/";
  };
  const signIn = `#/sign-in?next=${encodeURIComponent(location.hash)}`;
  return h(
    "div.buttons",
    !me && h("a.button", { href: signIn }, gettext("Sign in")),
    mine && actionButton("button", mine.status === "joined" ? gettext("Leave") : gettext("Decline"), leave),
    mine?.status !== "joined" &&
      actionButton("button.primary", me ? gettext("Join") : gettext("Join as a guest"), join),
  );
}
