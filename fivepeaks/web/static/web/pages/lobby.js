// Public games, to join or to watch.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { gameList } from "./game-list.js";

export async function lobbyPage({ show }) {
  const [waiting, active, finished] = await Promise.all(
    ["waiting&limit=20", "active&limit=10", "finished&limit=5"].map((which) => get(`/games?status=${which}`)),
  );
  show(
    h(
      "div.page",
      h(
        "div.title",
        h("h1", gettext("Lobby")),
        actionButton("button", gettext("Refresh"), () => lobbyPage({ show })),
        h("a.button.primary", { href: "#/new?public" }, gettext("New public game")),
      ),
      gameList(gettext("Open seats"), waiting, gettext("Nobody is looking for company just now.")),
      gameList(gettext("Under way"), active),
      gameList(gettext("Finished"), finished),
    ),
  );
}
