// The line above the map: whose turn it is, and how long they have.

import { h, icon } from "../lib/dom.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { duration, secondsUntil } from "../lib/time.js";
import { pawn } from "./pieces.js";

const HURRY_SECONDS = 30;

export function whoseTurn(game) {
  if (game.active_seat === undefined && game.status !== "active") return gettext("Game over");
  if (game.your_turn) return gettext("Your turn");
  return interpolate(gettext("%(name)s is to move"), { name: game.seats[game.active_seat]?.name ?? "…" });
}

export function status(table) {
  const game = table.past ?? table.game;
  const left = game.ending.turns_left;
  const stage = left
    ? interpolate(ngettext("%(left)s last turn to go", "%(left)s last turns to go", left), { left })
    : interpolate(gettext("Round %(round)s"), game);
  const note = table.offline
    ? h("span.alarm", { role: "alert" }, gettext("No connection. Trying again…"))
    : [h("span.round-count", { class: left && "alarm" }, stage), game.title && h("span.game-title", game.title)];
  return [
    game.active_seat !== undefined && pawn(game.active_seat),
    h("div.status-text", h("h1", whoseTurn(game)), h("p", note)),
  ];
}

export function clock({ deadline, clock_paused: paused }) {
  if (paused) return h("span", icon("clock"), gettext("Paused for a vacation"));
  if (!deadline) return undefined;
  const seconds = secondsUntil(deadline);
  return h(
    "span",
    { class: seconds < HURRY_SECONDS && "alarm" },
    icon("clock", gettext("Time left")),
    duration(seconds),
  );
}
