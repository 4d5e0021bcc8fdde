// Public games, to join or to watch.

import { get } from "../lib/api.js";
import { report } from "../lib/dialogs.js";
import { h, redraw } from "../lib/dom.js";
import { labelled, select } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { poll } from "../lib/poll.js";
import { coalesced } from "../lib/stream.js";
import { tournamentList } from "../tournaments/list.js";
import { gameList } from "./game-list.js";

const REFRESH_SECONDS = 10;

/** Each option's value is its part of the query. */
const filters = (editions) => [
  [gettext("Players"), [2, 3, 4, 5].map((count) => [`players=${count}`, String(count)])],
  [
    gettext("Time for a turn"),
    [
      ["max_turn_seconds=3599", gettext("Under an hour")],
      ["min_turn_seconds=3600", gettext("An hour or more")],
    ],
  ],
  [
    gettext("Kind of game"),
    [
      ["rated=true", gettext("Rated")],
      ["rated=false", gettext("Unrated")],
      ["allow_bot_accounts=true", gettext("With bot accounts")],
      ["allow_bot_accounts=false", gettext("No bot accounts")],
    ],
  ],
  [gettext("Edition"), editions.map(({ id, name }) => [`edition=${encodeURIComponent(id)}`, name])],
];

export async function lobbyPage({ show, signal }) {
  const [editions, tournaments] = await Promise.all([
    get("/editions"),
    get("/tournaments?status=waiting&limit=5"),
  ]);
  const [open, others] = [h("div"), h("div")];
  const chosen = () => [...choices.querySelectorAll("select")].map(({ value }) => value).filter(Boolean);
  const games = (status, limit) =>
    get(`/games?${[`status=${status}`, `limit=${limit}`, ...chosen()].join("&")}`);
  const drawOpen = coalesced(async () => {
    const page = await games("waiting", 20);
    const whenEmpty = chosen().length
      ? gettext("No open table fits these filters.")
      : gettext("Nobody is looking for company just now.");
    redraw(open, [page, whenEmpty], () => gameList(gettext("Open seats"), page, whenEmpty));
  });
  const drawAll = coalesced(async () => {
    const pages = await Promise.all([games("active", 5), games("finished", 5), drawOpen()]);
    redraw(others, pages, () => [
      gameList(gettext("Under way"), pages[0]),
      gameList(gettext("Finished"), pages[1]),
    ]);
  });
  const choices = h(
    "div.filters",
    { onchange: () => drawAll().catch(report) },
    filters(editions.results).map(([title, options]) =>
      labelled(title, select({}, [["", gettext("Any")], ...options])),
    ),
  );
  await drawAll();
  show(
    h(
      "div.page",
      h(
        "div.title",
        h("h1", gettext("Lobby")),
        h("a.button.primary", { href: "#/new?public" }, gettext("New public game")),
      ),
      h("details.more-options", h("summary", gettext("Filters")), choices),
      open,
      tournamentList(gettext("Tournaments to enter"), tournaments),
      others,
    ),
  );
  poll(drawOpen, () => REFRESH_SECONDS, signal);
}
