// Actions as buttons. A kind that this client doesn't know shows its label.

import { fill, h, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { thumbnail } from "../map/fields.js";
import { nameOf, thing } from "./edition.js";
import { amount, amounts, cardArt, numeral, points } from "./pieces.js";

const about = (text, { subject }) => [icon(subject), interpolate(text, { card: nameOf(subject) })];

const CAPTIONS = {
  move: ({ card }) => [icon(card), interpolate(gettext("Go here: %(card)s"), { card: nameOf(card) })],
  discover: () => gettext("Lay the tile"),
  keep: (action) => about(gettext("Keep %(card)s"), action),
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
  discard: () => gettext("Throw away"),
  end_turn: () => gettext("End turn"),
};

const isFree = ({ kind, pay }) => kind === "buy" && !pay?.endorphin;

const balance = (action) =>
  h(
    "span.balance",
    amounts(action.pay, "−"),
    isFree(action) && amount("endorphin", 0),
    amounts(action.gain, "+"),
    action.points !== undefined && points(action.points),
    action.reveals && icon("eye", gettext("Reveals something hidden")),
  );

const identity = ({ id }, isSuggested) => ({ "data-action": id, "data-key": id, class: isSuggested && "suggested" });

export function choiceButton(action, onclick, isSuggested) {
  const caption = CAPTIONS[action.kind]?.(action);
  return h(
    action.kind === "end_turn" ? "button.choice" : "button.choice.deed",
    { ...identity(action, isSuggested), "aria-label": action.label, title: action.label, onclick },
    isSuggested && icon("hint"),
    caption ? [h("span.deed-name", caption), balance(action)] : action.label,
  );
}

/** A card that can be bought, retired or kept. Pressing it only opens it, so that it is read first. */
const cardOnOffer = (action, { inspect }, isSuggested) =>
  h(
    "button.choice.on-offer",
    {
      ...identity(action, isSuggested),
      onclick: () => inspect({ kind: "card", id: action.subject, deed: action.kind }),
    },
    cardArt(action.subject),
    h("span.deed-name", CAPTIONS[action.kind](action).at(-1), balance(action)),
    action.kind !== "retire" && h("small.card-text", action.text ?? thing(action.subject).text),
  );

/** Goods that lie here come first and the most of each, since any other choice leaves them. */
const inOrder = (actions) => {
  const rank = ({ kind, count }) => (kind === "pick_up" ? -count : 0);
  return actions.toSorted((a, b) => rank(a) - rank(b));
};

export function choices(actions, suggested, controls) {
  const orders = actions.filter(({ kind, cards }) => kind === "bury" && cards);
  const plain = inOrder(actions.filter((action) => !orders.includes(action)));
  const button = (action) =>
    ["buy", "retire", "keep"].includes(action.kind)
      ? cardOnOffer(action, controls, action.id === suggested?.id)
      : choiceButton(action, () => controls.take(action), action.id === suggested?.id);
  return [
    plain.length > 0 && h("div.choices", { class: plain.length > 3 && "many" }, plain.map(button)),
    orders.length > 0 && orderPicker(orders, controls.take),
  ];
}

/** Places that lie too far apart for the map, side by side. Pressing one looks at it. */
export function destinations(places, { board }, suggested, { inspect }) {
  const tile = ([field, { actions }]) =>
    h(
      "button.destination",
      {
        class: actions.some(({ id }) => id === suggested?.id) && "suggested",
        "aria-label": actions[0].label,
        title: actions[0].label,
        "data-key": `to ${field.id}`,
        onclick: () => inspect({ kind: "field", id: field.id }),
      },
      thumbnail(field),
      h("b", field.name),
    );
  const listed = places.map((place) => [board.fields.find(({ id }) => id === place.id), place]);
  listed.sort(([a], [b]) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return h("div.destinations", { role: "group", "aria-label": gettext("Destinations") }, listed.map(tile));
}

/** Picks one of the actions that put `cards` in some order, a card at a time. */
function orderPicker(actions, take) {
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
