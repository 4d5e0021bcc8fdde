// The player's own cards and goods.

import { drawing, h, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { playableCards } from "./offers.js";
import { amount, backpack, cardFace, grouped } from "./pieces.js";

export function hand(table, controls) {
  const playable = playableCards(table);
  const card = ([id, copies]) =>
    h(
      "button.card",
      {
        class: !playable.has(id) && "idle",
        "data-card": id,
        "data-key": id,
        "aria-pressed": playable.has(id) ? id === table.card : undefined,
        onclick: () => controls.pick(id),
      },
      cardFace(id),
      copies > 1 && h("span.copies", `×${copies}`),
    );
  return handInOrder(table).map(card);
}

/** In the order of their drawings, where those that move come first. */
export function handInOrder({ mine }) {
  const rank = (id) => [...drawing(id).parentNode.children].indexOf(drawing(id));
  return grouped(mine.hand).sort(([a], [b]) => rank(a) - rank(b));
}

export function belongings({ mine, view }, { inspect }) {
  const played = interpolate(gettext("Played: %(count)s"), { count: mine.played.length });
  const opener = (kind) => ({ "data-key": kind, onclick: () => inspect({ kind }) });
  return [
    h(
      "button.carried",
      opener("backpack"),
      amount("endorphin", mine.endorphins),
      backpack(mine.backpack, view.backpack_limit),
    ),
    mine.played.length > 0 &&
      h("button.played", opener("played"), h("span", played), h("span.pile", mine.played.map((id) => icon(id)))),
  ];
}
