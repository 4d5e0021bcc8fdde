// Start-up and routing. A page is `async ({params, query, signal, show}) => …`; `signal` aborts when it is left.

import { Problem } from "./lib/api.js";
import { addRoute, lazily, routes } from "./lib/areas.js";
import { report, toast } from "./lib/dialogs.js";
import { fill } from "./lib/dom.js";
import { gettext, loadCatalog } from "./lib/i18n.js";
import { startWorker, takeNewRelease } from "./lib/installing.js";
import { finishOAuth } from "./lib/oauth.js";
import { sendUnsentMoves } from "./lib/outbox.js";
import { closeNotices, tendPush } from "./lib/push.js";
import { backOff, pause } from "./lib/retry.js";
import { isLeaving, loadSession, setAccount } from "./lib/session.js";
import { connect } from "./lib/stream.js";
import { drawBar } from "./pages/bar.js";
import { homePage } from "./pages/home.js";
import { lobbyPage } from "./pages/lobby.js";
import { newGamePage } from "./pages/new-game.js";
import { signInPage, signUpPage } from "./pages/sign-in.js";
import { trouble } from "./pages/trouble.js";
import { leaderboardPage } from "./people/leaderboard.js";

const FRESH_SECONDS = 2; // For so long after a page is opened, nobody has begun anything on it.

// The table is over half of the client, so no other page waits for it.
const loadTable = () => import("./pages/game.js");

addRoute(/^\/?$/, homePage);
addRoute(/^\/games\/([0-9a-f-]{36})$/i, lazily(loadTable, "gamePage"));
addRoute(/^\/new$/, newGamePage);
addRoute(/^\/lobby$/, lobbyPage);
addRoute(/^\/leaderboard$/, leaderboardPage);
addRoute(/^\/players\/(?!\.|%2e)([^/\\#]+)$/i, lazily(() => import("./pages/players.js"), "profilePage"));
addRoute(/^\/sign-in$/, signInPage);
addRoute(/^\/sign-up$/, signUpPage);
addRoute(/^\/account(?:\/([a-z]+))?$/, lazily(() => import("./account/page.js"), "accountPage"));
addRoute(/^\/help$/, lazily(() => import("./pages/help.js"), "helpPage"));

const main = document.getElementById("page");
let visit;
let openedAt = 0;

const isIdle = () =>
  !document.querySelector("dialog, [aria-busy=true]") &&
  (/^#?\/?$/.test(location.hash) || Date.now() - openedAt < FRESH_SECONDS * 1000);

function route() {
  openedAt = Date.now();
  takeNewRelease();
  main.replaceChildren();
  main.focus();
  scrollTo(0, 0);
  drawBar();
  sendUnsentMoves();
  closeNotices(({ data }) => data?.game && location.hash.includes(data.game));
  return openPage();
}

/** A page that fails for a passing reason is opened again until it works or is left. */
async function openPage(failures = 0) {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [path, query] = location.hash.slice(1).split("?");
  const [pattern, page] = routes.find(([each]) => each.test(path)) ?? [];
  const show = (...content) => signal.aborted || fill(main, ...content);
  if (!page) return show(trouble({ message: gettext("There is no such page.") }));
  try {
    await page({ params: path.match(pattern).slice(1), query: new URLSearchParams(query), signal, show });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    show(trouble(problem, route));
    if (!problem.passing) return;
    await pause(backOff(failures + 1, problem.wait));
    if (!signal.aborted) openPage(failures + 1);
  }
}

async function load() {
  for (let failures = 0; ; failures++) {
    try {
      await loadCatalog();
      return await loadSession();
    } catch {
      fill(main, trouble(new Problem(0), () => location.reload()));
      await pause(backOff(failures + 1));
    }
  }
}

async function start() {
  // The reason, such as a suspension, is told even if the token was lost before the first page.
  addEventListener("token-lost", ({ detail }) => isLeaving || toast(detail));
  const prepareTable = () => loadTable().catch(() => {});
  const loading = load();
  if (location.hash.startsWith("#/games/")) prepareTable();
  await loading;
  await finishOAuth().catch(report);
  addEventListener("hashchange", route);
  addEventListener("account-changed", connect);
  addEventListener("token-lost", () => {
    if (isLeaving) return;
    setAccount(undefined);
    dispatchEvent(new Event("hashchange")); // Dialogs close with the page.
  });
  // Another tab has signed in or out.
  addEventListener("storage", ({ key }) => key === "fivepeaks.token" && location.reload());
  startWorker(isIdle);
  tendPush();
  connect();
  await route();
  prepareTable();
}

start();
