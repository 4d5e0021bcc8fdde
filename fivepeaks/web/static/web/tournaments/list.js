// Lists of tournaments.

import { get } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { poll } from "../lib/poll.js";
import { me } from "../lib/session.js";
import { listenTo } from "../lib/stream.js";
import { paged } from "../pages/game-list.js";
import { pace } from "../setup/terms.js";
import { absence, entrantCount, formatName, stage, startTime } from "./words.js";

const REFRESH_SECONDS = 30;

function row(tournament) {
  const { id, name, format, you_organise: organises, your_status: status } = tournament;
  const facts = [
    formatName(format),
    entrantCount(tournament),
    pace(tournament),
    startTime(tournament),
    organises && gettext("you organise"),
    status === "entered" ? gettext("you play") : absence(status),
  ];
  return h(
    "li",
    h(
      "a",
      { href: `#/tournaments/${id}`, "data-key": id },
      h("span.about", h("b", h("bdi", name)), h("small", facts.filter(Boolean).join(" · "))),
      stage(tournament),
    ),
  );
}

export function tournamentList(title, page, whenEmpty) {
  if (!page?.results.length) return whenEmpty && h("section.panel", h("h2", title), h("p.muted", whenEmpty));
  const list = h("ul.link-list");
  return h("section.panel", h("h2", title), list, paged(list, page, row));
}

export async function tournamentsPage({ show, signal }) {
  const lists = h("div");
  const draw = async () => {
    const pages = await Promise.all([
      me && get("/me/tournaments?limit=10"),
      ...["waiting", "active", "finished"].map((status) => get(`/tournaments?status=${status}&limit=10`)),
    ]);
    const [own, waiting, active, finished] = pages;
    redraw(lists, pages, () => [
      tournamentList(gettext("My tournaments"), own),
      tournamentList(
        gettext("Tournaments to enter"),
        waiting,
        gettext("No public tournament is open just now. You can organise one."),
      ),
      tournamentList(gettext("Under way"), active),
      tournamentList(gettext("Finished"), finished),
    ]);
  };
  await draw();
  const create = h("a.button.primary", { href: "#/tournaments/new" }, gettext("New tournament"));
  show(h("div.page", h("div.title", h("h1", gettext("Tournaments")), create), lists));
  poll(draw, () => REFRESH_SECONDS, signal);
}

/** For the home page: those that are not over. */
export function myTournaments({ signal }) {
  const element = h("div");
  const draw = async () => {
    const page = await get("/me/tournaments?status=waiting,active&limit=5");
    redraw(element, page, () => tournamentList(gettext("My tournaments"), page));
  };
  const refresh = poll(draw, () => undefined, signal);
  listenTo(["tournament"], refresh, signal);
  refresh();
  return element;
}
