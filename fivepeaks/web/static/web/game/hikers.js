// Each player's score and belongings, and the progress toward the end.

import { closeButton, dialog } from "../lib/dialogs.js";
import { h, icon, times } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { nameOf, thing } from "./edition.js";
import { amount, backpack, numeral, pawn, points, smallCard, tally } from "./pieces.js";

export const scoreParts = () => [
  ["badges", "badge", gettext("Badges")],
  ["panoramas", "panorama", gettext("Panoramas")],
  ["stones", "cairn", gettext("Stones")],
  ["campfires", "campfire", gettext("Campfire cards")],
];

export const standing = ({ status }) =>
  ({ resigned: gettext("resigned"), forfeited: gettext("forfeited"), invited: gettext("invited") })[status];

export function hiker(seat, view) {
  const isActive = seat.seat === view.active_seat;
  const notes = [
    seat.seat === view.your_seat && gettext("you"),
    isActive && gettext("to move"),
    standing(seat),
  ];
  const level = thing(seat.panoramas.at(-1)).level;
  const stones = interpolate(gettext("Stones left: %(sizes)s"), { sizes: seat.stones.join(", ") || 0 });
  return h(
    "article.hiker",
    { class: [`seat-${seat.seat}`, isActive && "active"], "aria-label": seat.name },
    h(
      "button.who",
      { "data-key": `hiker-${seat.seat}`, "aria-haspopup": "dialog", onclick: () => showHiker(seat) },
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

function showHiker(seat) {
  const cards = (title, ids) =>
    ids.length > 0 && [
      h("h3", title),
      h(
        "ul.legend",
        ids.map((id) => h("li", icon(id), h("span", h("b", nameOf(id)), " ", thing(id).text))),
      ),
    ];
  const part = ([key, picture, title]) => h("li", icon(picture), h("span", title), points(seat.score[key]));
  dialog(seat.name, (close) => [
    h("ul.legend", { tabindex: -1, autofocus: true }, scoreParts().map(part)),
    cards(gettext("Campfire cards"), seat.campfires),
    cards(gettext("Played cards"), seat.played),
    cards(gettext("Bought cards"), seat.bought),
    cards(gettext("Retired cards"), seat.retired),
    seat.username &&
      h("p", h("a", { href: `#/players/${encodeURIComponent(seat.username)}` }, gettext("See profile"))),
    closeButton(close),
  ]);
}

/** The scores in one line, for small screens. */
export const scoreStrip = (view) =>
  view.seats.map((seat) =>
    h(
      "span",
      {
        class: seat.seat === view.active_seat && "active",
        role: "img",
        "aria-label": `${seat.name}: ${seat.score.total}`,
      },
      pawn(seat.seat),
      h("b", seat.score.total),
      seat.seat === view.your_seat && h("small", gettext("you")),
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
      h("p.muted", interpolate(gettext("The game stops after round %(limit)s."), { limit })),
  ];
}
