// Lists that come in pages, and a game as a line of one.

import { pawn, pointsInWords } from "../game/pieces.js";
import { whoseTurn } from "../game/status.js";
import { h, icon } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { isInvitation } from "../lib/my-games.js";
import { hasUnsentMove } from "../lib/outbox.js";
import { nextPage } from "../lib/pages.js";
import { countdown, day } from "../lib/time.js";
import { pace } from "../setup/terms.js";

/** Fills `list` from a page, and gives a button that adds the next. */
export function paged(list, page, row) {
  const add = (more) => {
    page = more;
    list.append(...page.results.map((each, index) => row(each, list.children.length + index)));
    button.hidden = !page.next;
  };
  const button = actionButton("button.more", gettext("Show more"), async () => add(await nextPage(page)));
  add(page);
  return button;
}

export function gameList(title, page, whenEmpty) {
  if (!page.results.length && !whenEmpty) return undefined;
  const list = h("ul.games");
  const more = paged(list, page, gameRow);
  return h("section.panel", h("h2", title), page.results.length ? [list, more] : h("p.muted", whenEmpty));
}

export const gameRows = (games) => h("ul.games", games.map(gameRow));

export const terms = (game) =>
  [
    game.tournament && gettext("tournament"),
    pace(game),
    game.turn_seconds && !game.allow_vacation && gettext("no vacations"),
    game.rated && gettext("rated"),
    game.registered_only && gettext("no guests"),
    game.practice && gettext("practice"),
    game.visibility === "public" && gettext("public"),
    day(game.created_at),
  ]
    .filter(Boolean)
    .join(" · ");

const hasLeft = ({ status }) => ["resigned", "forfeited"].includes(status);

function state(game) {
  const status = game.seats[game.your_seat]?.status;
  if (isInvitation(game)) return gettext("You are invited");
  if (game.status === "waiting") return gettext("Waiting for players");
  if (game.status === "aborted") return gettext("Called off");
  if (status === "forfeited") return gettext("You forfeited");
  if (status === "resigned") return gettext("You resigned");
  if (game.result?.winners.includes(game.your_seat)) return gettext("You won");
  return whoseTurn(game);
}

function clock({ deadline, clock_paused: isPaused }) {
  if (isPaused) return h("small", icon("clock"), gettext("Paused for a vacation"));
  return deadline && h("small", icon("clock", gettext("Time left")), countdown(deadline));
}

/** What the player should know before opening the game. */
function remarks(game) {
  const { unseen, unread_messages: unread, plan_status: plan } = game;
  const mine = game.status === "active" && game.seats[game.your_seat];
  const tag = (kind, text, count) => h(`span.tag.${kind}`, interpolate(text, { count }));
  const tags = [
    hasUnsentMove(game.id) && tag("warm", gettext("Your move is waiting to be sent")),
    mine?.next_miss_forfeits && tag("sore", gettext("You missed a turn. Another miss forfeits the game")),
    mine?.missed_turns && !mine.next_miss_forfeits && tag("sore", gettext("You missed a turn")),
    plan === "waiting" && tag("fresh", gettext("Turns queued")),
    plan === "cancelled" && tag("warm", gettext("Your queued turns stopped")),
    unseen > 0 && !isInvitation(game) && tag("news", ngettext("%(count)s new event", "%(count)s new events", unseen), unseen),
    unread > 0 && tag("talk", ngettext("%(count)s new message", "%(count)s new messages", unread), unread),
  ].filter(Boolean);
  return tags.length > 0 && h("span.remarks", tags);
}

const seated = (seat) =>
  h(
    "span.seated",
    { class: ["open", "invited"].includes(seat.status) && "vacant" },
    pawn(seat.seat),
    hasLeft(seat) ? h("s", seat.name) : seat.name,
    hasLeft(seat) && h("small", seat.status === "forfeited" ? gettext("(forfeit)") : gettext("(resignation)")),
    seat.score && h("b", { title: pointsInWords(seat.score.total) }, seat.score.total),
  );

function gameRow(game) {
  const host = isInvitation(game) && game.seats[game.host_seat];
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game.id}`, "data-key": game.id },
      h(
        "span.company",
        game.title && h("strong.whole-row", h("bdi", game.title)),
        host && h("span.whole-row", interpolate(gettext("%(name)s invites you."), host)),
        game.seats.map(seated),
        h("small.whole-row", terms(game)),
      ),
      h("span.state", { class: (game.your_turn || isInvitation(game)) && "urgent" }, state(game), clock(game)),
      remarks(game),
    ),
  );
}
