// Each player's score and belongings, and the progress toward the end.

import { dialog } from "../lib/dialogs.js";
import { h, icon, times } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { profileAddress } from "../people/names.js";
import { thing } from "./edition.js";
import { amount, backpack, cardList, goodsInWords, numeral, pawn, points, smallCard, tally } from "./pieces.js";

export const scoreParts = () => [
  ["badges", "badge", gettext("Badges")],
  ["panoramas", "panorama", gettext("Panoramas")],
  ["stones", "cairn", gettext("Stones")],
  ["campfires", "campfire", gettext("Campfire cards")],
];

export const standing = ({ status }) =>
  ({ resigned: gettext("resigned"), forfeited: gettext("forfeited"), invited: gettext("invited") })[status];

const stonesLeft = ({ stones }) =>
  interpolate(gettext("Stones left: %(sizes)s"), { sizes: stones.map((size) => `×${size}`).join(", ") || 0 });

const opening = ({ seat }, inspect) => ({
  "data-key": `hiker-${seat}`,
  "aria-haspopup": "dialog",
  onclick: () => inspect({ kind: "seat", id: seat }),
});

export function hiker(seat, view, inspect) {
  const isActive = seat.seat === view.active_seat;
  const notes = [
    seat.seat === view.your_seat && gettext("you"),
    isActive && gettext("to move"),
    standing(seat),
    seat.next_miss_forfeits && gettext("missed a turn"),
  ];
  const level = thing(seat.panoramas.at(-1)).level;
  const stones = stonesLeft(seat);
  return h(
    "article.hiker",
    { class: [`seat-${seat.seat}`, isActive && "active"], "aria-label": seat.name },
    h(
      "button.who",
      opening(seat, inspect),
      pawn(seat.seat),
      h("span.name", h("b", seat.name), h("small", notes.filter(Boolean).join(" · "))),
      points(seat.score.total),
    ),
    backpack(seat.backpack, view.backpack_limit),
    h(
      "div.holdings",
      amount("endorphin", seat.endorphins),
      tally(
        "cards",
        seat.hand_size,
        interpolate(gettext("Cards in hand: %(count)s"), { count: seat.hand_size }),
      ),
      tally("panorama", level ? numeral(level) : 0, `${gettext("Panoramas")}: ${seat.panoramas.length}`),
      h(
        "span.stones",
        { role: "img", "aria-label": stones, title: stones },
        seat.stones.map((size) => h("i", size)),
      ),
      seat.campfires.length > 0 && h("span.campfires", seat.campfires.map(smallCard)),
    ),
  );
}

export function showHiker(seat, extras) {
  const cards = (title, ids = []) => ids.length > 0 && [h("h3", title), cardList(ids)];
  const part = ([key, picture, title]) => h("li", icon(picture), h("span", title), points(seat.score[key]));
  const contents = goodsInWords(seat.backpack) || gettext("empty");
  const fact = (picture, text) => h("li", icon(picture), h("span", text));
  dialog(seat.name, (close) => [
    h("ul.card-list", { tabindex: -1, autofocus: true }, scoreParts().map(part)),
    h("h3", gettext("Belongings")),
    h(
      "ul.card-list",
      fact("backpack", interpolate(gettext("Backpack: %(contents)s"), { contents })),
      fact("endorphin", goodsInWords({ endorphin: seat.endorphins })),
      fact("cairn", stonesLeft(seat)),
    ),
    extras,
    cards(gettext("Campfire cards"), seat.campfires),
    cards(interpolate(gettext("Cards in hand: %(count)s"), { count: seat.hand_size }), seat.hand),
    cards(gettext("Played cards"), seat.played),
    cards(gettext("Bought cards"), seat.bought),
    cards(gettext("Retired cards"), seat.retired),
    h(
      "div.buttons.in-reach",
      seat.username && h("a.button", { href: profileAddress(seat.username) }, gettext("See profile")),
      h("button", { onclick: () => close() }, gettext("Close")),
    ),
  ]);
}

/** The scores in one line, for small screens. */
export const scoreStrip = (view, inspect) =>
  view.seats.map((seat) =>
    h(
      "button",
      {
        ...opening(seat, inspect),
        class: [`seat-${seat.seat}`, seat.seat === view.active_seat && "active"],
        "aria-label": `${seat.name}: ${seat.score.total}`,
      },
      pawn(seat.seat),
      h("b", seat.score.total),
      seat.seat === view.your_seat ? h("small", gettext("you")) : view.players < 4 && h("small", seat.name),
    ),
  );

export function progress({ ending, round, round_limit: limit }) {
  const condition = (picture, text, isMet, more) =>
    h(
      "li",
      { class: isMet && "met" },
      icon(picture),
      h("span", text),
      more,
      isMet && icon("check", gettext("done")),
    );
  const { rock_peaks: peaks, rock_peaks_needed: needed } = ending;
  const pips = times(needed, (index) => h("i", { class: index < peaks && "on" }));
  const tick = { met: ending.conditions_met, needed: ending.conditions_needed };
  return [
    h(
      "h2",
      gettext("Toward the end"),
      h("small", interpolate(gettext("%(met)s of %(needed)s needed"), tick)),
    ),
    h(
      "ul.conditions",
      condition(
        "peak",
        gettext("Rock peaks"),
        peaks >= needed,
        h("span.pips", { role: "img", "aria-label": `${peaks}/${needed}` }, pips),
      ),
      condition("cairn", gettext("Someone has placed every stone"), ending.all_stones),
      condition("panorama", gettext("Someone has every panorama"), ending.all_panoramas),
    ),
    round > limit * 0.75 &&
      h("small", interpolate(gettext("The game stops after round %(limit)s."), { limit })),
  ];
}
