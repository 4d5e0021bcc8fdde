// A game's address shows its waiting room, and from the start its screen.

import { loadEdition } from "../game/edition.js";
import { Screen } from "../game/screen.js";
import { seenMarker } from "../game/seen.js";
import { Table } from "../game/table.js";
import { shutOut, waitingRoom } from "../game/waiting.js";
import { get } from "../lib/api.js";
import { report } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { leaveScreen, setOnScreen } from "../lib/my-games.js";
import { me } from "../lib/session.js";
import { signInPage } from "./sign-in.js";

const opening = ({ offline }) =>
  h(
    "div.opening",
    h("p", { role: "status" }, offline ? gettext("No connection. Trying again…") : gettext("One moment…")),
    offline && [
      h("p", gettext("This game is not kept on this device, so it needs the server.")),
      h("a.button", { href: "#/" }, gettext("Back to the start")),
    ],
  );

export async function gamePage({ params: [id], query, signal, show }) {
  const table = new Table(id.toLowerCase(), query.get("invite"), signal);
  table.onchange = () => show(opening(table));
  table.onchange();
  const onProblem = (problem) =>
    !table.game?.board && [401, 404].includes(problem.status) ? shutOut(table, problem) : report(problem);
  try {
    await table.open((problem) => signal.aborted || onProblem(problem));
  } catch (problem) {
    // A link in a mail may be opened in a browser that is not signed in.
    if (me || ![401, 404].includes(problem.status)) throw problem;
    return signInPage({ query: new URLSearchParams({ next: location.hash }), show });
  }
  const needs = () => Promise.all([table.game.board ? {} : get("/bots"), loadEdition(table.game.edition)]);
  const [bots] = await table.insist(needs);
  if (signal.aborted) return;
  const seen = seenMarker(table);
  signal.addEventListener("abort", () => leaveScreen(seen.flush()));
  let screen;
  table.onchange = () => {
    if (signal.aborted) return;
    setOnScreen(table.game);
    seen.shown();
    if (!table.game.board) {
      const room = waitingRoom(table, bots.results);
      return room.isConnected || show(room);
    }
    if (!screen) show((screen = new Screen(table)).element);
    screen.draw();
  };
  table.onchange();
}
