// The landing page: one click to a game, and for a player their inbox, invitations and games.

import { get } from "../lib/api.js";
import { report } from "../lib/dialogs.js";
import { fill, h, icon, landscape } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { coalesced, listen } from "../lib/stream.js";
import { pause } from "../lib/time.js";
import { gameList } from "./game-list.js";
import { startGame } from "./new-game.js";

const QUICK_GAME = { seats: [{ kind: "me" }, { kind: "bot" }, { kind: "bot" }], shuffle_seats: false };

export async function homePage({ show, signal }) {
  const lists = h("div.page");
  show(hero(), lists);
  if (!me) return fill(lists, pitch());
  let shown;
  const refresh = coalesced(async () => {
    if (shown) await pause(0.3); // A turn is a burst of events.
    if (signal.aborted) return;
    const pages = await myGames();
    if (shown !== JSON.stringify(pages)) fill(lists, sections(pages));
    shown = JSON.stringify(pages);
  });
  listen(() => refresh().catch((problem) => problem.passing || report(problem)), signal);
  await refresh();
}

const myGames = () =>
  Promise.all(
    [
      "games?awaiting=me",
      "invitations",
      "games?status=active",
      "games?status=waiting",
      "games?status=finished&limit=5",
    ].map((path) => get(`/me/${path}`)),
  );

function sections([inbox, invitations, active, waiting, finished]) {
  const all = [
    gameList(gettext("Your turn"), inbox),
    gameList(gettext("Invitations"), invitations),
    gameList(gettext("Under way"), { ...active, results: active.results.filter((game) => !game.your_turn) }),
    gameList(gettext("Waiting for players"), waiting),
    gameList(gettext("Finished"), finished),
  ];
  return all.some(Boolean) ? all : pitch();
}

const hero = () =>
  h(
    "section.hero",
    { class: me && "short" },
    landscape("welcome"),
    h("h1", gettext("Five Peaks")),
    h("p", gettext("A hike through the Bieszczady mountains, for two to five players.")),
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
