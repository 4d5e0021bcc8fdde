// The score sheet: who won, why the game ended, and what each point was for.

import { scoreParts, standing } from "../game/hikers.js";
import { pawn } from "../game/pieces.js";
import { rematchButton } from "../game/rematch.js";
import { get, Problem } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { fill, h, icon, landscape } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";

export function verdict({ result: { winners }, seats, your_seat: mine }) {
  if (winners.includes(mine)) return winners.length > 1 ? gettext("You share the win!") : gettext("You win!");
  const names = winners.map((seat) => seats[seat].name).join(", ");
  return names ? interpolate(gettext("First place: %(names)s"), { names }) : gettext("Game over");
}

const rating = ({ rating_before: before, rating_after: after }) =>
  after !== undefined && interpolate(gettext("rating %(change)s"), { change: `${before ?? "–"} → ${after}` });

function parts(score, items = []) {
  const item = ({ text, points }) => h("li", h("span", text), h("span", points));
  return scoreParts().map(([part, picture, title]) =>
    h(
      "li",
      h("div.part", icon(picture), h("b", title), h("b", score[part])),
      h("ul.items", items.filter((each) => each.part === part).map(item)),
    ),
  );
}

function line(game, seat, list) {
  const { rank, total } = game.result.scores[seat.seat];
  const notes = [seat.seat === game.your_seat && gettext("you"), standing(seat), rating(seat)];
  return h(
    "details",
    {
      class: game.result.winners.includes(seat.seat) && "winner",
      open: seat.seat === (game.your_seat ?? game.result.winners[0]),
    },
    h(
      "summary",
      h("span.rank", `${rank}.`),
      pawn(seat.seat),
      h("span.name", h("b", seat.name), h("small", notes.filter(Boolean).join(" · "))),
      h("span.total", total),
      icon("next"),
    ),
    list,
  );
}

/** The parts are there at once, and their items and the reason for the end follow. */
export function scoreSheet(table, openReview) {
  const { game } = table;
  const { scores } = game.result;
  const reason = h("p.reason", { "aria-live": "polite", tabindex: -1, autofocus: true });
  const lists = scores.map((score) => h("ul.parts", parts(score)));
  const load = async () => {
    try {
      const sheet = await get(`${table.path}/scores`, { signal: table.signal });
      fill(reason, sheet.reason, " ", game.rating_note && h("span.muted", game.rating_note));
      for (const { seat, items } of sheet.seats) fill(lists[seat], parts(scores[seat], items));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      fill(reason, h("span.error", problem.message), " ", actionButton("button", gettext("Try again"), load));
    }
  };
  load();
  const ranked = [...game.seats].sort((a, b) => scores[a.seat].rank - scores[b.seat].rank);
  dialog(verdict(game), (close) => [
    h("div.banner", landscape("finish")),
    reason,
    h(
      "div.scores",
      ranked.map((seat) => line(game, seat, lists[seat.seat])),
    ),
    h(
      "div.buttons.afterwards",
      h("button", { onclick: () => close() }, gettext("Look at the map")),
      rematchButton(table),
      h("button.primary", { onclick: () => (close(), openReview()) }, icon("chart"), gettext("Review the game")),
    ),
  ]);
}
