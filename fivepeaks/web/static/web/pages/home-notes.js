// The notes above a player's games: no connection, a vacation, and the offer of push notices.

import { call, get } from "../lib/api.js";
import { isOffline } from "../lib/connection.js";
import { h, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { myGames } from "../lib/my-games.js";
import { canPush, enablePush, isPushBlocked, pushId } from "../lib/push.js";
import { recall, remember } from "../lib/storage.js";
import { dayAndTime } from "../lib/time.js";

const note = (kind, text, ...buttons) =>
  h("div.note.with-buttons", { class: kind }, h("span", text), buttons.length > 0 && h("div.buttons", buttons));

const hasCompany = ({ seats }) => seats.filter(({ kind }) => kind !== "bot").length > 1;
const isPushWorthOffering = () =>
  !isOffline && canPush() && !isPushBlocked() && !pushId() && !recall("push-declined") && myGames().some(hasCompany);

export function homeNotes(signal) {
  const notes = h("div");
  let vacation;
  const draw = () => redraw(notes, [isOffline, vacation, isPushWorthOffering()], content);
  const setVacation = (reply) => ((vacation = reply), draw());
  const content = () => [
    isOffline && note("sore", gettext("There is no connection. These are your games as last seen.")),
    vacation?.away &&
      note(
        "warm",
        interpolate(gettext("You are on vacation, at most until %(day)s."), { day: dayAndTime(vacation.until) }),
        actionButton("button", gettext("Come back"), () => call("DELETE", "/me/vacation").then(setVacation)),
      ),
    isPushWorthOffering() &&
      note(
        undefined,
        gettext("Shall this device tell you when it is your turn?"),
        h("button", { onclick: () => (remember("push-declined", true), draw()) }, gettext("No, thanks")),
        actionButton("button.primary", gettext("Yes, tell me"), () => enablePush().finally(draw)),
      ),
  ];
  for (const name of ["connection-changed", "games-changed"]) addEventListener(name, draw, { signal });
  // If this fails, the games' own trouble is shown.
  get("/me/vacation", { signal, keep: true, onlate: setVacation }).then(setVacation, () => {});
  draw();
  return notes;
}
