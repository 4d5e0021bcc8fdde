// The game's menu, and the question before a move that can't be taken back.

import { closeButton, confirm, dialog, report } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { howToPlay } from "../pages/help.js";

const preference = (text, name) =>
  checkbox(text, { checked: !!recall(name), onchange: ({ target }) => remember(name, target.checked) });

export const confirmsTurns = () => !!recall("confirmTurns");

export const acceptsReveal = (action) =>
  recall("revealAtOnce") ||
  confirm(
    gettext("No way back"),
    [
      h("p", h("b", action.label)),
      h("p", gettext("This turns up something hidden, so your turn up to here can no longer be undone.")),
      preference(gettext("Don't warn me before revealing"), "revealAtOnce"),
    ],
    gettext("Go ahead"),
  );

const showHelp = () =>
  dialog(gettext("How to play"), (close) => [
    h("div", { tabindex: -1, autofocus: true }, howToPlay("h3")),
    closeButton(close),
  ]);

export function showMenu(table, items) {
  const resign = async () => {
    const cost = h("p", gettext("You will rank last, and a bot will play your seat if the game goes on."));
    if (await confirm(gettext("Resign this game?"), cost, gettext("Resign"))) await table.command("resign");
  };
  const isPlaying = table.game.status === "active" && table.mine?.status === "joined";
  dialog(gettext("Game menu"), (close) => {
    const instead = (action) => ({ onclick: () => (close(), action()?.catch?.(report)) });
    return [
      preference(gettext("Ask me to confirm each turn"), "confirmTurns"),
      preference(gettext("Don't warn me before revealing"), "revealAtOnce"),
      h(
        "div.buttons",
        isPlaying && h("button.danger", instead(resign), gettext("Resign")),
        items.map(({ text, onclick }) => h("button", instead(onclick), text)),
        h("button", instead(showHelp), gettext("How to play")),
        h("button", { onclick: () => close() }, gettext("Close")),
      ),
    ];
  });
}
