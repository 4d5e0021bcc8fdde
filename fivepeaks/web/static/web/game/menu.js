// The game's menu, and the question before a move that can't be taken back.

import { closeButton, confirm, dialog, report } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { howToPlay } from "../teach/primer.js";
import { loadEdition } from "./edition.js";

const preference = (text, name) =>
  checkbox(text, { checked: !!recall(name), onchange: ({ target }) => remember(name, target.checked) });

export const confirmsTurns = () => !!recall("confirmTurns");

export async function acceptsReveal(action, leavesGoods) {
  if (recall("revealAtOnce") && !leavesGoods) return true;
  const noMore = checkbox(gettext("Don't warn me before revealing"), {});
  // The focus is not on a button, where a second Enter would land.
  const accepted = await dialog(gettext("No way back"), (close) => [
    h("p", { tabindex: -1, autofocus: true }, h("b", action.label)),
    h("p", gettext("This turns up something hidden, so your turn up to here can no longer be undone.")),
    leavesGoods && h("p", gettext("You are leaving goods behind.")),
    noMore,
    h(
      "div.buttons",
      h("button", { onclick: () => close(false) }, gettext("Go back")),
      h("button.primary", { onclick: () => close(true) }, gettext("Go ahead")),
    ),
  ]);
  if (accepted && noMore.querySelector("input").checked) remember("revealAtOnce", true);
  return accepted;
}

async function showHelp({ edition: id, ending }) {
  const edition = await loadEdition(id);
  dialog(gettext("How to play"), (close) => [
    h("div", { tabindex: -1, autofocus: true }, howToPlay("h3", { edition, ending })),
    closeButton(close),
  ]);
}

export function showMenu(table, items) {
  const resign = async () => {
    const cost = h("p", gettext("You will rank last, and a bot will play your seat if the game goes on."));
    if (await confirm(gettext("Resign this game?"), cost, gettext("Resign"))) await table.command("resign");
  };
  const { title, tournament } = table.game;
  dialog(title ?? gettext("Game menu"), (close) => {
    const item = (text, act, selector = "button") =>
      h(selector, { onclick: async () => (close(), await Promise.resolve().then(act).catch(report)) }, text);
    return [
      h(
        "div.menu",
        items.filter(({ when }) => when?.() ?? true).map(({ text, onclick }) => item(text, onclick)),
        item(gettext("How to play"), () => showHelp(table.game)),
        tournament && h("a.button", { href: `#/tournaments/${tournament}` }, gettext("See the tournament")),
      ),
      preference(gettext("Ask me to confirm each turn"), "confirmTurns"),
      preference(gettext("Don't warn me before revealing"), "revealAtOnce"),
      h(
        "div.buttons",
        table.isPlaying && item(gettext("Resign"), resign, "button.danger"),
        h("button", { onclick: () => close() }, gettext("Close")),
      ),
    ];
  });
}
