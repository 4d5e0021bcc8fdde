// The bar on top of every page, which also counts the games that await a move.

import { get } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { gettext, interpolate, language, LANGUAGES } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { remember } from "../lib/storage.js";
import { coalesced, listen } from "../lib/stream.js";
import { pause } from "../lib/time.js";

const RECOUNT_SECONDS = 2;
const bar = document.getElementById("bar");
let awaiting = 0;

const recount = coalesced(async () => {
  const inbox = me && (await get("/me/games?awaiting=me").catch(() => undefined));
  awaiting = inbox?.results.length ?? 0;
  drawCount();
  await pause(RECOUNT_SECONDS);
});

listen(recount);
addEventListener("account-changed", () => {
  drawBar();
  recount();
});

function drawCount() {
  document.title = (awaiting ? `(${awaiting}) ` : "") + gettext("Five Peaks");
  const meaning = interpolate(gettext("Games awaiting you: %(count)s"), { count: awaiting });
  fill(
    bar.querySelector(".awaiting"),
    awaiting > 0 && h("b", { role: "img", "aria-label": meaning }, awaiting),
  );
}

function switchLanguage(code) {
  remember("language", code);
  location.reload();
}

export function drawBar() {
  const link = (href, ...content) =>
    h("a", { href, "aria-current": href === (location.hash || "#/") ? "page" : undefined }, content);
  const toggle = h(
    "button.round.unfold",
    {
      "aria-label": gettext("Menu"),
      "aria-expanded": false,
      onclick: () => toggle.setAttribute("aria-expanded", toggle.getAttribute("aria-expanded") !== "true"),
    },
    icon("menu"),
  );
  fill(
    bar,
    h("a.brand", { href: "#/" }, icon("logo"), gettext("Five Peaks")),
    toggle,
    h(
      "nav",
      link("#/", me ? gettext("My games") : gettext("Play"), h("span.awaiting")),
      link("#/new", gettext("New game")),
      link("#/lobby", gettext("Lobby")),
      link("#/leaderboard", gettext("Leaderboard")),
      link("#/help", gettext("How to play")),
      me ? link("#/account", me.username) : link("#/sign-in", gettext("Sign in")),
      select(
        { "aria-label": gettext("Language"), onchange: ({ target }) => switchLanguage(target.value) },
        Object.entries(LANGUAGES),
        language,
      ),
    ),
  );
  drawCount();
}
