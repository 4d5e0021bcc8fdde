// The bar on top of every page, which also counts the games that await a move.

import { links } from "../lib/areas.js";
import { isOffline } from "../lib/connection.js";
import { fill, h, icon } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { gettext, interpolate, language, LANGUAGES } from "../lib/i18n.js";
import { awaitingCount, isInvitation, myGames } from "../lib/my-games.js";
import { me } from "../lib/session.js";
import { remember } from "../lib/storage.js";

const bar = document.getElementById("bar");

addEventListener("games-changed", drawCount);
addEventListener("connection-changed", drawConnection);
addEventListener("account-changed", drawBar);

addEventListener("click", ({ target }) => target.closest?.(".unfold, #bar select") || foldMenu());
addEventListener("keydown", ({ key }) => key === "Escape" && foldMenu());

const foldMenu = () => bar.querySelector(".unfold")?.setAttribute("aria-expanded", false);

function drawCount() {
  const awaiting = awaitingCount() + myGames().filter(isInvitation).length;
  document.title = (awaiting ? `(${awaiting}) ` : "") + gettext("Five Peaks");
  const meaning = interpolate(gettext("Games awaiting you: %(count)s"), { count: awaiting });
  for (const place of bar.querySelectorAll(".awaiting")) {
    fill(place, awaiting > 0 && h("b", { role: "img", "aria-label": meaning }, awaiting));
  }
}

function drawConnection() {
  const place = bar.querySelector(".connection");
  if (place) fill(place, isOffline && h("span.tag.sore", gettext("Offline")));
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
    h("a.brand", { href: "#/" }, icon("logo"), gettext("Five Peaks"), h("span.awaiting")),
    h("span.connection", { role: "status" }),
    toggle,
    h(
      "nav",
      link("#/", me ? gettext("My games") : gettext("Play"), h("span.awaiting")),
      link("#/new", gettext("New game")),
      link("#/lobby", gettext("Lobby")),
      links.map(([href, title]) => link(href, title())),
      link("#/leaderboard", gettext("Leaderboard")),
      link("#/help", gettext("How to play")),
      me ? link("#/account", icon("person"), h("bdi", me.username)) : link("#/sign-in", gettext("Sign in")),
      select(
        { "aria-label": gettext("Language"), onchange: ({ target }) => switchLanguage(target.value) },
        Object.entries(LANGUAGES),
        language,
      ),
    ),
  );
  drawCount();
  drawConnection();
}
