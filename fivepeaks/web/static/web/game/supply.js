// What is on offer: the market, the panoramas, the stacks and the bank.

import { h } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { nameOf, thing } from "./edition.js";
import { amount, amounts, cardArt, panoramaFace, tally } from "./pieces.js";

/** Pressing a thing explains it. `offered` are the actions that buy something, which is then lit. */
export function supply(view, offered, inspect) {
  const ware = (selector, key, which, content) => {
    const isOffered = offered.some(({ subject, panorama }) => (subject ?? panorama) === which.id);
    const about = { class: isOffered && "available", "data-key": key, title: thing(which.id).text };
    return h(selector, { ...about, onclick: () => inspect(which) }, content);
  };
  const marketCard = ({ card, price }, slot) =>
    ware("button.ware", `market-${slot}`, { kind: "card", id: card, deed: "buy" }, [
      cardArt(card),
      h("span.offer", h("span", nameOf(card)), amount("endorphin", price), h("small.card-text", thing(card).text)),
    ]);
  const pile = ({ top, pile: number }) =>
    top && ware("button.panorama", `pile-${number}`, { kind: "panorama", id: top.id }, panoramaFace(top));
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
