// The landing page: one click to a game, and for a player their inbox, invitations and games.

import { get } from "../lib/api.js";
import { homeSections } from "../lib/areas.js";
import { isCutOff, isOffline } from "../lib/connection.js";
import { fill, h, icon, landscape, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { areMyGamesKnown, departures, isInvitation, myGames, syncMyGames } from "../lib/my-games.js";
import { hasUnsentMove } from "../lib/outbox.js";
import { me } from "../lib/session.js";
import { coalesced } from "../lib/stream.js";
import { gameList } from "./game-list.js";
import { homeNotes } from "./home-notes.js";
import { startGame } from "./new-game.js";

const NO_DEADLINE = 1e15; // Later than any, in milliseconds.
const QUICK_GAME = { seats: [{ kind: "me" }, { kind: "bot" }, { kind: "bot" }], shuffle_seats: false };

export async function homePage({ show, signal }) {
  const lists = h("div");
  const extras = me && homeSections.map((section) => section({ signal }));
  show(hero(), h("div.page", me && homeNotes(signal), lists, extras));
  if (!me) return fill(lists, pitch());
  let [finished, finishedAt] = [{ results: [] }];
  const draw = coalesced(async () => {
    if (signal.aborted || !me || !areMyGamesKnown()) return;
    if (finishedAt !== departures()) {
      const asked = departures();
      finished = await get("/me/games?status=finished&limit=5", { keep: true }).catch(() => finished);
      finishedAt = isOffline ? undefined : asked;
    }
    const games = myGames();
    redraw(lists, [games, finished, games.map(({ id }) => hasUnsentMove(id))], () => sections(games, finished));
  });
  addEventListener("games-changed", draw, { signal });
  const syncing = syncMyGames();
  if (await isCutOff(syncing)) draw();
  await syncing.catch((problem) => {
    if (!problem.passing || !areMyGamesKnown()) throw problem;
  });
}

const by = (key) => (a, b) => key(a) - key(b);
const urgency = ({ deadline, updated_at: since }) =>
  deadline ? Date.parse(deadline) : NO_DEADLINE + Date.parse(since);

function sections(games, finished) {
  const newest = games.toSorted(by((game) => -Date.parse(game.created_at)));
  const section = (game) => {
    if (game.status === "active") return game.your_turn ? "inbox" : "active";
    return isInvitation(game) ? "invited" : "waiting";
  };
  const list = (title, name, ordered = newest) =>
    gameList(title, { results: ordered.filter((game) => section(game) === name) });
  const all = [
    list(gettext("Your turn"), "inbox", games.toSorted(by(urgency))),
    list(gettext("Invitations"), "invited"),
    list(gettext("Under way"), "active"),
    list(gettext("Waiting for players"), "waiting"),
    gameList(gettext("Finished"), finished),
  ];
  return all.some(Boolean) ? all : pitch();
}

const hero = () =>
  h(
    "section.hero",
    { class: me && "short" },
    landscape("welcome"),
    me ? h("h1.unseen", gettext("My games")) : h("h1", gettext("Five Peaks")),
    !me && h("p", gettext("A hike through the Bieszczady mountains, for two to five players.")),
    h(
      "div.buttons",
      actionButton("button.primary.large", gettext("Play against bots"), () => startGame(QUICK_GAME)),
      h("a.button.large", { href: "#/new" }, gettext("Play with friends")),
    ),
    !me && h("small", gettext("No account needed.")),
  );

function pitch() {
  const point = (pictures, title, text) =>
    h(
      "section.panel",
      h(
        "p.pictures",
        pictures.map((name) => icon(name)),
      ),
      h("h2", title),
      h("p", text),
    );
  return h(
    "div.pitch",
    point(
      ["walk", "discovery", "bicycle"],
      gettext("Find your way"),
      gettext("One card a turn takes you along the trails. The map grows as you explore it."),
    ),
    point(
      ["mushroom", "berry", "herb"],
      gettext("Fill your backpack"),
      gettext("Gather what grows by the path, and spend it on new peaks and wide views."),
    ),
    point(
      ["peak", "cairn", "campfire"],
      gettext("Get there first"),
      gettext(
        "The first hiker on a summit can leave the biggest stone. Play in one sitting, or a turn a day.",
      ),
    ),
  );
}
