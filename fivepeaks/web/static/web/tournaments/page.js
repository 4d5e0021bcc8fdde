// A tournament's page, which keeps itself up to date.

import { get, post } from "../lib/api.js";
import { announce } from "../lib/dialogs.js";
import { h, redraw } from "../lib/dom.js";
import { poll } from "../lib/poll.js";
import { me } from "../lib/session.js";
import { listenTo } from "../lib/stream.js";
import { overview } from "./overview.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";
import { stage } from "./words.js";

// The stream tells of rounds alone, and only to those who take part. An unchanged tournament costs a 304.
const [SOON_SECONDS, LATER_SECONDS] = [5, 15];

function pause({ status, dealing, tables }) {
  if (status === "waiting" || dealing) return SOON_SECONDS;
  return status === "active" || tables.some((table) => table.status === "active") ? LATER_SECONDS : undefined;
}

export async function tournamentPage({ params: [given], query, signal, show }) {
  const [id, invite] = [given.toLowerCase(), query.get("invite")];
  let changes = 0;
  /** What the parts of the page share. */
  const context = {
    invite,
    address: (part = "", more = {}) =>
      `/tournaments/${id}${part}?${new URLSearchParams({ ...more, ...(invite && { invite }) })}`,
    /** Join, leave, start, remove or cancel. */
    async command(name, body) {
      try {
        const reply = await post(`/tournaments/${id}/${name}`, body);
        changes++;
        draw(reply);
      } finally {
        refresh();
      }
    },
  };
  const [first, editions] = await Promise.all([get(context.address()), get("/editions")]);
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
    const asked = changes;
    const tournament = await get(context.address());
    if (asked === changes) draw(tournament); // Or else it may be older than what a command has brought.
  }

  draw(first);
  show(h("div.page.tournament", head, tables.own, field.element, tables.element));
  const refresh = poll(read, () => pause(context.tournament), signal);
  listenTo(["tournament"], (event) => (event.tournament ?? id) === id && refresh(), signal);
}
