// Lists that come in pages, and a game as a line of one.

import { pawn, pointsInWords } from "../game/pieces.js";
import { whoseTurn } from "../game/status.js";
import { get } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { day, duration, secondsUntil } from "../lib/time.js";

/** Fills `list` from a page, and gives a button that adds the next. */
export function paged(list, page, row) {
  let next;
  const add = (more) => {
    list.append(...more.results.map((each, index) => row(each, list.children.length + index)));
    next = more.next && new URL(more.next);
    button.hidden = !next;
  };
  const load = async () => add(await get(next.pathname.replace("/api/v1", "") + next.search));
  const button = actionButton("button.more", gettext("Show more"), load);
  add(page);
  return button;
}

export function gameList(title, page, whenEmpty) {
  if (!page.results.length && !whenEmpty) return undefined;
  const list = h("ul.games");
  const more = paged(list, page, gameRow);
  return h("section.panel", h("h2", title), page.results.length ? [list, more] : h("p.muted", whenEmpty));
}

export const terms = (game) =>
  [
    game.turn_seconds
      ? interpolate(gettext("%(time)s a turn"), { time: duration(game.turn_seconds) })
      : gettext("no clock"),
    game.rated && gettext("rated"),
    game.practice && gettext("practice"),
    game.visibility === "public" && gettext("public"),
    day(game.created_at),
  ]
    .filter(Boolean)
    .join(" · ");

function state(game) {
  if (game.status === "waiting") return gettext("Waiting for players");
  if (game.status === "aborted") return gettext("Called off");
  if (game.result?.winners.includes(game.your_seat)) return gettext("You won");
  return whoseTurn(game);
}

const news = (count) => interpolate(ngettext("%(count)s new event", "%(count)s new events", count), { count });

function gameRow(game) {
  const seat = ({ seat: number, name, kind, score }) =>
    h(
      "span.seated",
      { class: kind === "open" && "vacant" },
      pawn(number),
      name,
      score && h("b", { title: pointsInWords(score.total) }, score.total),
    );
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game.id}`, "data-key": game.id },
      h("span.company", game.seats.map(seat), h("small.whole-row", terms(game))),
      h(
        "span.state",
        { class: game.your_turn && "urgent" },
        state(game),
        game.unseen > 0 && h("small.news", news(game.unseen)),
        game.deadline &&
          h("small", icon("clock", gettext("Time left")), duration(secondsUntil(game.deadline))),
      ),
    ),
  );
}
