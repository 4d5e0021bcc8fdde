// Who plays whom: the viewer's own tables, and each round's.

import { pawn } from "../game/pieces.js";
import { get } from "../lib/api.js";
import { report } from "../lib/dialogs.js";
import { h, redraw, times } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { myGames } from "../lib/my-games.js";
import { me } from "../lib/session.js";
import { coalesced } from "../lib/stream.js";
import { paged } from "../pages/game-list.js";
import { plainName } from "../people/names.js";
import { decimal, roundName } from "./words.js";

const isAt = ({ usernames }) => usernames.includes(me?.username);
const toMove = () =>
  myGames()
    .filter((game) => game.your_turn)
    .map(({ id }) => id);

export function pairings(context) {
  const [own, choice, list] = [h("div"), h("div"), h("div")];
  const element = h("section.panel", h("div.title", h("h2", gettext("Pairings")), choice), list);
  let chosen;

  /** A large tournament comes with only its latest tables. */
  const tablesOf = (query, fits) => {
    const { tables, has_more_tables: isCut } = context.tournament;
    const isHeld = !isCut || query.round > tables[0].round;
    return isHeld ? { results: tables.filter(fits) } : get(context.address("/tables", query));
  };

  function cards(page, title) {
    const grid = h("ul.pairings");
    return [grid, paged(grid, page, (table) => card(table, title(table), context.tournament))];
  }

  async function drawOwn() {
    const { your_status: status, round, byes, format } = context.tournament;
    const page = status ? await tablesOf({ username: me.username }, isAt) : { results: [] };
    const running = page.results.filter((table) => table.status === "active");
    const waits =
      status === "entered" && context.tournament.status === "active" && !context.tournament.dealing;
    const hasBye =
      format === "swiss" && byes.some((bye) => bye.round === round && bye.username === me?.username);
    const idle =
      waits && (hasBye ? gettext("You have a bye this round.") : gettext("The others are still playing."));
    redraw(own, [running, idle, toMove()], () =>
      running.length
        ? h(
            "section.panel",
            h("h2", gettext("Your tables")),
            cards({ results: running }, (table) => roundName(table.round)),
          )
        : idle && h("p.note.warm", idle),
    );
  }

  async function drawRound() {
    const { round: latest, format, byes, tables, standings } = context.tournament;
    // While a Swiss round is being dealt, the one before is the latest that has tables.
    const last = Math.min(latest, tables.at(-1)?.round ?? 0);
    element.hidden = !last;
    if (!last) return;
    const round = chosen ?? (format === "swiss" ? last : 1);
    const onchange = ({ target }) => {
      chosen = Number(target.value);
      draw();
    };
    const rounds = times(last, (index) => [index + 1, roundName(index + 1)]);
    redraw(choice, [last, round], () =>
      select({ "aria-label": gettext("Round"), "data-key": "round", onchange }, rounds, round),
    );
    const page = await tablesOf({ round }, (table) => table.round === round);
    const resting = byes.filter((bye) => bye.round === round);
    const entrant = (bye) => standings.find(({ username }) => username === bye.username) ?? bye;
    redraw(list, [page, resting, me?.username, toMove()], () => [
      cards(page, ({ number }) => interpolate(gettext("Table %(number)s"), { number })),
      resting.map((bye) =>
        h("p.named.bye", gettext("Bye:"), plainName(entrant(bye)), h("b", `+${decimal(bye.points)}`)),
      ),
    ]);
  }

  const draw = coalesced(() => Promise.all([drawOwn(), drawRound()]).catch(report));
  return { own, element, draw };
}

function card(table, title, { visibility, you_organise: organises }) {
  const seat = (username, index) =>
    h(
      "li",
      pawn(index),
      h("span.named", plainName({ username, bot_account: table.bot_accounts?.includes(username) })),
      table.points && h("b", `+${decimal(table.points[index])}`),
    );
  const mayOpen = visibility === "public" || organises || isAt(table);
  const content = [h("div.heading", h("b", title), state(table, mayOpen)), h("ul", table.usernames.map(seat))];
  return h(
    "li",
    { class: isAt(table) && "own" },
    mayOpen ? h("a", { href: `#/games/${table.game}`, "data-key": table.game }, content) : h("div", content),
  );
}

function state(table, mayOpen) {
  if (table.status === "finished") return h("span.tag", gettext("Played"));
  if (table.status !== "active") return h("span.tag", gettext("No result"));
  if (toMove().includes(table.game)) return h("span.tag.to-move", gettext("Your turn"));
  if (isAt(table)) return h("span.tag.warm", gettext("Go to the game"));
  return h("span.tag.warm", mayOpen ? gettext("Watch") : gettext("Under way"));
}
