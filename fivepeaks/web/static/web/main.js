// Start-up and routing. A page is `async ({params, query, signal, show}) => …`; `signal` aborts when it is left.

import { Problem } from "./lib/api.js";
import { addRoute, routes } from "./lib/areas.js";
import { fill, h } from "./lib/dom.js";
import { gettext, loadCatalog } from "./lib/i18n.js";
import { loadSession, setAccount } from "./lib/session.js";
import { connect } from "./lib/stream.js";
import { accountPage } from "./pages/account.js";
import { drawBar } from "./pages/bar.js";
import { gamePage } from "./pages/game.js";
import { helpPage } from "./pages/help.js";
import { homePage } from "./pages/home.js";
import { lobbyPage } from "./pages/lobby.js";
import { newGamePage } from "./pages/new-game.js";
import { leaderboardPage, profilePage } from "./pages/players.js";
import { signInPage, signUpPage } from "./pages/sign-in.js";

addRoute(/^\/?$/, homePage);
addRoute(/^\/games\/([0-9a-f-]{36})$/i, gamePage);
addRoute(/^\/new$/, newGamePage);
addRoute(/^\/lobby$/, lobbyPage);
addRoute(/^\/leaderboard$/, leaderboardPage);
addRoute(/^\/players\/([^/.][^/]*)$/, profilePage);
addRoute(/^\/sign-in$/, signInPage);
addRoute(/^\/sign-up$/, signUpPage);
addRoute(/^\/account$/, accountPage);
addRoute(/^\/help$/, helpPage);

const main = document.getElementById("page");
let visit;

async function route() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [path, query] = location.hash.slice(1).split("?");
  const [pattern, page] = routes.find(([each]) => each.test(path)) ?? [];
  const show = (...content) => signal.aborted || fill(main, ...content);
  main.replaceChildren();
  main.focus();
  scrollTo(0, 0);
  drawBar();
  if (!page) return show(trouble(gettext("There is no such page.")));
  try {
    await page({ params: path.match(pattern).slice(1), query: new URLSearchParams(query), signal, show });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    show(trouble(problem.message, problem.passing));
  }
}

const trouble = (text, passing) =>
  h(
    "section.page.narrow.panel",
    h("h1", gettext("Off the trail")),
    h("p", text),
    passing
      ? h("button.primary", { onclick: () => location.reload() }, gettext("Try again"))
      : h("a.button", { href: "#/" }, gettext("Back to the start")),
  );

async function start() {
  try {
    await loadCatalog();
    await loadSession();
  } catch {
    return fill(main, trouble(new Problem(0).message, true));
  }
  addEventListener("hashchange", route);
  addEventListener("account-changed", connect);
  addEventListener("token-lost", () => {
    setAccount(undefined);
    route();
  });
  // Another tab has signed in or out.
  addEventListener("storage", ({ key }) => key === "fivepeaks.token" && location.reload());
  connect();
  route();
}

start();
