// The leaderboard, and a player's profile.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { day } from "../lib/time.js";
import { paged } from "./game-list.js";

function table(titles, page, cells, whenEmpty) {
  if (!page.results.length) return h("p.muted", whenEmpty);
  const body = h("tbody");
  const more = paged(body, page, (each, index) =>
    h(
      "tr",
      cells(each, index).map((cell) => h("td", cell)),
    ),
  );
  return [
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          titles.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      body,
    ),
    more,
  ];
}

export async function leaderboardPage({ show }) {
  const cells = ({ username, rating, rated_games: games, rated_wins: wins }, index) => [
    index + 1,
    h("a", { href: `#/players/${encodeURIComponent(username)}` }, username),
    h("b", rating),
    games,
    wins,
  ];
  const titles = ["#", gettext("Player"), gettext("Rating"), gettext("Games"), gettext("Wins")];
  show(
    h(
      "section.page.panel",
      h("h1", gettext("Leaderboard")),
      table(titles, await get("/leaderboard"), cells, gettext("No rated game has been finished yet.")),
    ),
  );
}

export async function profilePage({ params: [name], show }) {
  const [profile, history] = await Promise.all([get(`/users/${name}`), get(`/users/${name}/history`)]);
  const figure = (title, value) => h("div", h("dt", title), h("dd", value));
  const cells = (game) => [
    game.game ? h("a", { href: `#/games/${game.game}` }, day(game.at)) : day(game.at),
    `${game.rank} / ${game.players}`,
    game.total,
    `${game.rating_before} → ${game.rating_after}`,
  ];
  const titles = [gettext("Date"), gettext("Rank"), gettext("Total"), gettext("Rating")];
  show(
    h(
      "section.page.panel",
      h(
        "div.title",
        h("h1", profile.username),
        profile.username !== me?.username &&
          h(
            "a.button.primary",
            { href: `#/new?with=${encodeURIComponent(profile.username)}` },
            gettext("Invite to a game"),
          ),
      ),
      profile.on_vacation && h("p.muted", gettext("On vacation.")),
      h(
        "dl.figures",
        figure(gettext("Rating"), profile.rating ?? "–"),
        figure(gettext("Games"), profile.rated_games),
        figure(gettext("Wins"), profile.rated_wins),
      ),
      table(titles, history, cells, gettext("No rated game has been finished yet.")),
    ),
  );
}
