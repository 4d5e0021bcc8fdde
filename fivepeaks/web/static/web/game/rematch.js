// Offering a rematch, and hearing of another's offer or of its end.

import { post } from "../lib/api.js";
import { confirm, toast } from "../lib/dialogs.js";
import { h, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";

async function offer({ game, path }) {
  const rivals = game.seats.filter(({ seat }) => seat !== game.your_seat);
  const names = rivals.map(({ name }) => name).join(", ");
  const terms = h("p", interpolate(gettext("A new game on the same terms, against: %(names)s."), { names }));
  if (!(await confirm(gettext("Play a rematch?"), terms, gettext("Rematch")))) return;
  location.hash = `#/games/${(await post(`${path}/rematch`)).id}`;
}

function draw(holder, table) {
  const { rematch } = table.game;
  // An offer that stands is only a link, so that its waiting room asks whether to join.
  redraw(holder, rematch, () =>
    rematch
      ? h("a.button", { href: `#/games/${rematch}` }, gettext("See the rematch"))
      : actionButton("button", gettext("Rematch"), () => offer(table)),
  );
  return holder;
}

export function rematchButton(table) {
  const { your_seat: mine, practice } = table.game;
  return mine !== undefined && !practice && draw(h("span.rematch"), table);
}

/** An addon. The buttons follow the offer, also one in a dialog that is open. */
export function followRematch(screen) {
  const { table } = screen;
  let heard = table.game.version;
  screen.onDraw(({ game, events }) => {
    const isNews = ({ kind, seat }) => kind === "rematch_ended" || (kind === "rematch" && seat !== game.your_seat);
    const news = events.slice(heard, game.version).findLast(isNews);
    heard = game.version;
    if (news) toast(news.text);
    for (const holder of document.querySelectorAll(".rematch")) draw(holder, table);
  });
}
