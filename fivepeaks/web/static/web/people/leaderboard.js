// The two ladders: of people, and of bot accounts.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { paged } from "../pages/game-list.js";
import { playerLink, profileAddress } from "./names.js";
import { figureRow, figureTable } from "./table.js";

export async function leaderboardPage({ query, show }) {
  const ofBots = query.has("bots");
  const page = await get(ofBots ? "/bot-ladder" : "/leaderboard");
  const tab = (href, isShown, text) => h("a", { href, "aria-current": isShown ? "page" : undefined }, text);
  show(
    h(
      "section.page.panel",
      h(
        "div.title",
        h("h1", gettext("Leaderboard")),
        me && h("a.button", { href: profileAddress(me.username) }, gettext("My profile")),
      ),
      h(
        "nav.switch",
        { "aria-label": gettext("Leaderboard") },
        tab("#/leaderboard", !ofBots, gettext("People")),
        tab("#/leaderboard?bots", ofBots, gettext("Bot accounts")),
      ),
      page.marks && [
        h("p.muted", gettext("Programs that people have written. The built-in bots stand at fixed ratings:")),
        h(
          "dl.figure-list",
          page.marks.map(({ name, rating }) => h("div", h("dt", name), h("dd", rating))),
        ),
      ],
      page.results.length ? ladder(page) : h("p.muted", gettext("No rated game has been finished yet.")),
    ),
  );
}

function ladder(page) {
  const columns = [
    ["#", "rank"],
    [gettext("Player")],
    [gettext("Rating"), "number"],
    [gettext("Games"), "number"],
    [gettext("Wins"), "number roomy"],
  ];
  const legend = h(
    "p.small-print",
    { hidden: true },
    gettext("? marks a provisional rating. The player's page says why."),
  );
  const row = (player, index) => {
    const { username, rating, provisional, rated_games: games, rated_wins: wins } = player;
    if (provisional) legend.hidden = false;
    const doubt = provisional && h("span.doubt", { role: "img", "aria-label": gettext("provisional") }, "?");
    const cells = [index + 1, playerLink(player), [h("b", rating), doubt], games, wins];
    return figureRow(columns, cells, username === me?.username);
  };
  const rows = h("tbody");
  return [figureTable(columns, rows), paged(rows, page, row), legend];
}
