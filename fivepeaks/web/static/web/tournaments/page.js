// A tournament's page, which keeps itself up to date.

import { changesOf, get, post } from "../lib/api.js";
import { announce } from "../lib/dialogs.js";
import { h, redraw } from "../lib/dom.js";
import { poll } from "../lib/poll.js";
import { me } from "../lib/session.js";
import { listenTo } from "../lib/stream.js";
import { overview } from "./overview.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";
import { stage } from "./words.js";

// The stream tells of rounds alone, and only to those who take part.
const [SOON_SECONDS, LATER_SECONDS] = [5, 15];
// A large field has more readers and a longer reply, so each of them asks less often.
const ENTRANTS_PER_SECOND = 10;

function pause({ status, dealing, tables, entrants }) {
  const isSoon = status === "waiting" || dealing;
  if (!isSoon && status !== "active" && !tables.some((table) => table.status === "active")) return undefined;
  return Math.max(isSoon ? SOON_SECONDS : LATER_SECONDS, entrants / ENTRANTS_PER_SECOND);
}

export async function tournamentPage({ params: [given], query, signal, show }) {
  const [id, invite] = [given.toLowerCase(), query.get("invite")];
  /** What the parts of the page share. */
  const context = {
    invite,
    address: (part = "", more = {}) =>
      `/tournaments/${id}${part}?${new URLSearchParams({ ...more, ...(invite && { invite }) })}`,
    /** Join, leave, start, remove or cancel. */
    async command(name, body) {
      try {
        const reply = await post(`/tournaments/${id}/${name}`, body);
        changed = changesOf(context.address());
        draw(reply);
      } finally {
        refresh();
      }
    },
  };
  let changed = changesOf(context.address());
  const [first, editions] = await Promise.all([changed(), get("/editions")]);
  const [head, field, tables] = [h("section.panel"), standings(context), pairings(context)];

  function draw(tournament) {
    const before = context.tournament;
    context.tournament = tournament;
    const { standings: ranked, tables: _, byes: __, ...facts } = tournament;
    const leaders =
      tournament.status === "finished" ? ranked.filter(({ rank, points }) => rank === 1 && points > 0) : [];
    const edition = editions.results.find((each) => each.id === tournament.edition)?.name;
    redraw(head, [facts, leaders, me?.username], () => overview(context, leaders, edition));
    field.draw();
    tables.draw();
    const news = stage(tournament).textContent;
    if (before && stage(before).textContent !== news) announce(news);
  }

  async function read() {
    const asked = changed;
    const tournament = await asked();
    // After a command, it may be older than what that has brought.
    if (tournament && asked === changed) draw(tournament);
  }

  draw(first);
  show(h("div.page.tournament", head, tables.own, field.element, tables.element));
  const refresh = poll(read, () => pause(context.tournament), signal);
  listenTo(["tournament"], (event) => (event.tournament ?? id) === id && refresh(), signal);
  addEventListener("games-changed", tables.draw, { signal });
}
