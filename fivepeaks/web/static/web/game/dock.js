// Below the map: what is asked of the player, and their hand.

import { drawing, h, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { choiceButton, orderPicker } from "./choices.js";
import { nameOf, thing } from "./edition.js";
import { playableCards } from "./offers.js";
import { amount, backpack, cardFace, grouped, smallCard } from "./pieces.js";

export function decision(table, { places, buttons }, controls) {
  const { view, steps, suggested } = table;
  const orders = buttons.filter(({ kind, cards }) => kind === "bury" && cards);
  const plain = buttons.filter((action) => !orders.includes(action));
  const isAlone = view.seats.every(
    (seat) => seat === table.mine || seat.kind === "bot" || seat.status !== "joined",
  );
  const tool = (name, text, onclick, disabled) =>
    h(
      "button.tool",
      { "data-key": name, "aria-label": text, onclick, disabled },
      icon(name),
      h("span", text),
    );
  return [
    h(
      "div.asking",
      h("p.question", question(table, places)),
      tool("undo", gettext("Undo"), controls.undo, !steps.length),
      isAlone && tool("hint", gettext("Hint"), controls.hint, !view.prompt),
    ),
    suggested.length > 0 && controls.advice(table),
    plain.length > 0 &&
      h(
        "div.choices",
        { class: plain.length > 4 && "many" },
        plain.map((action) => choiceButton(action, () => controls.take(action), action.id === suggested[0]?.id)),
      ),
    orders.length > 0 && orderPicker(orders, controls.take),
    steps.length > 0 &&
      !view.prompt &&
      !table.busy &&
      h(
        "div.choices",
        h("button.choice.primary", { onclick: controls.send }, icon("check"), gettext("Confirm turn")),
      ),
  ];
}

function question({ view, steps, card, busy }, places) {
  if (!view.prompt && steps.length)
    return busy ? gettext("Sending your move…") : gettext("Your turn is ready to send.");
  if (!view.prompt) return h("span.muted", gettext("The others are on the trail."));
  const onTheMap = places.length > 0 && h("span.muted", " ", gettext("Choose a marked place on the map."));
  const orField = h("span.muted", " ", gettext("Or go straight to a ringed field."));
  if (card) return [h("b", nameOf(card), ": "), thing(card).text, onTheMap];
  return [h("b", view.prompt.text), view.prompt.kind === "play_card" && places.length > 0 && orField];
}

export function hand(table, controls) {
  const playable = playableCards(table);
  const card = ([id, copies]) =>
    h(
      "button.card",
      {
        "data-card": id,
        "data-key": id,
        "aria-pressed": id === table.card,
        "aria-disabled": !playable.has(id),
        title: thing(id).text,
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

export function belongings({ mine, view }) {
  const played = interpolate(gettext("Played: %(count)s"), { count: mine.played.length });
  return [
    amount("endorphin", mine.endorphins),
    backpack(mine.backpack, view.backpack_limit),
    mine.played.length > 0 && h("span.played", h("span.muted", played), mine.played.map(smallCard)),
  ];
}
