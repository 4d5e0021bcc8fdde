// A player's past: finished games, and the course of their rating.

import { h, icon, s } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate, language } from "../lib/i18n.js";
import { saveFile } from "../lib/save-file.js";
import { day } from "../lib/time.js";
import { paged } from "../pages/game-list.js";
import { figureRow, figureTable } from "./table.js";

const [WIDTH, HEIGHT] = [600, 100];

const signed = (number) => new Intl.NumberFormat(language, { signDisplay: "exceptZero" }).format(number);
const change = ({ rating_before: before, rating_after: after }) =>
  after !== undefined && signed(after - before);
const place = (rank, count) => interpolate(gettext("Place %(rank)s of %(count)s"), { rank, count });

export function pastGames(username, page) {
  const heading = h("h2", gettext("Past games"));
  if (!page.results.length)
    return h("section.panel", heading, h("p.muted", gettext("No finished game to show yet.")));
  const list = h("ul.link-list");
  const records = () => saveFile(`/records?player=${encodeURIComponent(username)}`, `${username}.jsonl`);
  const more = paged(list, page, pastGame);
  return h(
    "section.panel",
    heading,
    list,
    h(
      "div.buttons.spread",
      more,
      actionButton("button.quiet", [icon("list"), gettext("Download the records")], records),
    ),
  );
}

function pastGame({ game, seat, rank, finished_at: at }) {
  const rivals = game.seats.filter((other) => other.seat !== seat).map(({ name }) => name);
  const moved = change(game.seats[seat]);
  const total = interpolate(gettext("score %(total)s"), game.result.scores[seat]);
  const facts = [day(at), total, moved && interpolate(gettext("rating %(change)s"), { change: moved })];
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game.id}` },
      h(
        "span.about",
        game.title && h("b", h("bdi", game.title)),
        h("span", interpolate(gettext("Rivals: %(names)s"), { names: rivals.join(", ") })),
        h("small", facts.filter(Boolean).join(" · ")),
      ),
      h("span.tag", { class: rank === 1 && "fresh" }, place(rank, game.players)),
    ),
  );
}

export function ratingHistory(page) {
  if (!page.results.length) return undefined;
  const columns = [
    [gettext("Date")],
    [gettext("Rank"), "number"],
    [gettext("Total"), "number roomy"],
    [gettext("Rating"), "number"],
  ];
  const row = (each) =>
    figureRow(columns, [
      each.game
        ? h("a.player", { href: `#/games/${each.game}` }, day(each.at))
        : h("span.player", day(each.at)),
      `${each.rank} / ${each.players}`,
      each.total,
      [h("b", each.rating_after), " ", h("small", change(each))],
    ]);
  const rows = h("tbody");
  return h(
    "section.panel",
    h("h2", gettext("Rating over time")),
    chart(page.results.toReversed()),
    h(
      "details.more-options",
      h("summary", gettext("Game by game")),
      figureTable(columns, rows),
      paged(rows, page, row),
    ),
  );
}

/** The figures stand beside the drawing, which stretches to any width. */
function chart(changes) {
  const ratings = [changes[0].rating_before, ...changes.map(({ rating_after: after }) => after)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const point = (rating, index) => [
    (index * WIDTH) / changes.length,
    ((high - rating) * HEIGHT) / (high - low || 1),
  ];
  const line = ratings.map(point).join(" ");
  const meaning = interpolate(gettext("The rating went from %(first)s to %(last)s."), {
    first: ratings[0],
    last: ratings.at(-1),
  });
  return h(
    "div.rating-chart",
    { role: "img", "aria-label": meaning },
    h("div", h("small", high), h("small", low)),
    s(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
      s("polygon", { points: `0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}` }),
      s("polyline", { points: line }),
    ),
    h("div", h("small", day(changes[0].at)), h("small", day(changes.at(-1).at))),
  );
}
