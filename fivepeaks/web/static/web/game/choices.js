// An action as a button. A kind that this client doesn't know shows its label.

import { closeButton, dialog } from "../lib/dialogs.js";
import { fill, h, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { nameOf, thing } from "./edition.js";
import { amounts, cardFace, numeral, points } from "./pieces.js";

const about = (text, { subject }) => [icon(subject), interpolate(text, { card: nameOf(subject) })];

const CAPTIONS = {
  move: ({ card }) => [icon(card), nameOf(card)],
  sell: () => gettext("Sell"),
  buy: (action) => about(gettext("Buy %(card)s"), action),
  retire: (action) => about(gettext("Retire %(card)s"), action),
  rest: () => gettext("Rest"),
  panorama: ({ panorama }) =>
    interpolate(gettext("Panorama %(level)s"), { level: numeral(thing(panorama).level) }),
  harvest: () => gettext("Harvest"),
  pack: () => gettext("Pack"),
  refresh: () => gettext("Deal a new market"),
  pick_up: () => gettext("Pick up"),
  collect: () => gettext("Collect"),
  trade: () => gettext("Trade"),
  add_peak: ({ target_name: target }) => [
    icon("badge"),
    interpolate(gettext("Add a peak at %(target)s"), { target }),
  ],
  stone: ({ stone }) => [icon("cairn"), interpolate(gettext("Place ×%(size)s"), { size: stone })],
  discard: ({ good }) => [gettext("Throw away"), icon(good)],
  end_turn: () => gettext("End turn"),
};

export function choiceButton(action, onclick, isSuggested) {
  const attributes = {
    "data-action": action.id,
    "data-key": action.id,
    class: isSuggested && "suggested",
    onclick,
  };
  if (action.kind === "keep")
    return h("button.card.choice", attributes, cardFace(action.subject));
  const caption = CAPTIONS[action.kind]?.(action);
  const balance = h(
    "span.balance",
    amounts(action.pay, "−"),
    amounts(action.gain, "+"),
    action.points !== undefined && points(action.points),
    action.reveals && icon("eye", gettext("Reveals something hidden")),
  );
  return h(
    action.kind === "end_turn" ? "button.choice" : "button.choice.deed",
    {
      ...attributes,
      "aria-label": action.label,
      "aria-description": action.text,
      title: `${action.label}\n${action.text ?? thing(action.subject).text}`.trim(),
    },
    isSuggested && icon("hint"),
    caption ? [h("span.deed-name", caption), balance] : action.label,
    action.text && h("small.card-text", action.text),
  );
}

/** Asks which of several actions with the same target is meant. */
export const chooseAmong = (actions) =>
  dialog(gettext("Which card takes you there?"), (close) => [
    h(
      "div.choices",
      actions.map((action) => choiceButton(action, () => close(action))),
    ),
    closeButton(close),
  ]);

/** Picks one of the actions that put `cards` in some order, a card at a time. */
export function orderPicker(actions, take) {
  const box = h("div.choices");
  const draw = (left, depth) => {
    const next = [...new Set(left.map(({ cards }) => cards[depth]))];
    const narrow = (card) => {
      const matching = left.filter(({ cards }) => cards[depth] === card);
      if (matching.length === 1) return take(matching[0]);
      draw(matching, depth + 1);
      box.querySelector("button").focus();
    };
    const order = left[0].cards.slice(0, depth).map(nameOf).join(", ");
    fill(
      box,
      h(
        "p.muted.whole-row",
        depth
          ? interpolate(gettext("From the top: %(order)s. Which is next?"), { order })
          : gettext("Which card goes nearest the top?"),
      ),
      next.map((card) => h("button.choice", { onclick: () => narrow(card) }, icon(card), nameOf(card))),
      depth > 0 && h("button", { onclick: () => draw(actions, 0) }, gettext("Start again")),
      h(
        "button.choice.deed",
        { "data-action": left[0].id, onclick: () => take(left[0]) },
        gettext("Any order will do"),
      ),
    );
  };
  draw(actions, 0);
  return box;
}
