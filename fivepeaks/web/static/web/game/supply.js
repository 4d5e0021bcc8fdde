// What is on offer: the market, the panoramas, the stacks and the bank.

import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { nameOf, thing } from "./edition.js";
import { amount, amounts, cardArt, panoramaFace, tally } from "./pieces.js";

/** `offered` are the actions that can be taken at once: what they buy can be clicked here too. */
export function supply(view, offered, take) {
  const ware = (selector, key, action, explanation, content) =>
    h(
      selector,
      {
        class: action && "available",
        "data-key": key,
        title: explanation,
        onclick: () => (action ? take(action) : toast(explanation)),
      },
      content,
    );
  const marketCard = ({ card, price }, slot) =>
    ware(
      "button.ware",
      `market-${slot}`,
      offered.find(({ kind, subject }) => kind === "buy" && subject === card),
      `${nameOf(card)}: ${thing(card).text}`,
      [cardArt(card), h("span.offer", nameOf(card), amount("endorphin", price))],
    );
  const pile = ({ top, pile: number }) =>
    top &&
    ware(
      "button.panorama",
      `pile-${number}`,
      offered.find(({ panorama }) => panorama === top.id),
      gettext("Panoramas, bought with goods when you camp, in order from I to VI."),
      panoramaFace(top),
    );
  const inDeck = interpolate(gettext("%(count)s in the deck"), { count: view.stacks.hiking });
  return [
    h("h2", gettext("Market"), h("small", inDeck)),
    h("div.market", { "data-part": "market" }, view.market.map(marketCard)),
    h("h2", gettext("Panoramas")),
    h("div.panoramas", { "data-part": "panoramas" }, view.panoramas.map(pile)),
  ];
}

export function stock({ stacks, bank }) {
  const row = (title, ...content) => [h("dt", title), h("dd", content)];
  const peaks = ({ terrain, size, next_badge: badge }) =>
    h(
      "span",
      { class: terrain },
      tally("peak", size, `${nameOf(terrain)}: ${size}`),
      nameOf(terrain),
      badge !== undefined &&
        tally("badge", badge, interpolate(gettext("Points for the next badge: %(badge)s"), { badge })),
    );
  const next =
    stacks.next_terrain &&
    interpolate(gettext("next: %(terrain)s"), { terrain: nameOf(stacks.next_terrain) });
  return h(
    "dl.stock",
    row(gettext("Tiles"), h("b", stacks.terrain), next),
    row(gettext("Peaks"), stacks.peaks.map(peaks)),
    row(gettext("Bank"), amounts({ ...bank, campfire: stacks.campfire })),
  );
}
