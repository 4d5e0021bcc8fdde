// How to play, on one page. What the cards do, and every number, is the server's.

import { h, icon, s } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { fieldPicture } from "../map/fields.js";
import { endingFacts, endingText } from "./lessons.js";

const sample = (field) =>
  s("svg.sample", { viewBox: "-84 -84 160 160", "aria-hidden": true }, fieldPicture(field));
const legend = (...rows) =>
  h(
    "ul.legend",
    rows.map(([picture, text]) => h("li", picture, h("span", text))),
  );

const cards = (all) => all.map(({ id, name, text }) => [icon(id), [h("b", name, ":"), " ", text]]);
const deck = (title, all) => h("details.deck", h("summary", title), legend(...cards(all)));

/**
 * `heading` is the selector of its headings, whose level depends on where it stands. There is no `edition` if it
 * couldn't be read, and an `ending` only in a game.
 */
export const howToPlay = (heading, { edition, ending }) => [
  h(
    "p",
    gettext(
      "You are hiking in the mountains. Gather goods, put peaks on the map and climb them. Whoever has the most points at the end wins.",
    ),
  ),
  h(heading, gettext("Your turn")),
  h(
    "p",
    gettext(
      "Play one card. Pick it in your hand, and the places where it can take you light up. Other hikers' fields are jumped over and don't count as steps.",
    ),
  ),
  edition && [
    legend(
      ...cards(edition.starting_cards),
      [icon("backpack"), interpolate(gettext("Your backpack holds %(limit)s goods. Endorphins take no room."), { limit: edition.backpack_limit })],
    ),
    deck(gettext("Cards at the market"), edition.hiking_cards),
    deck(gettext("Campfire cards"), edition.campfire_cards),
  ],
  h(heading, gettext("Where you stop")),
  legend(
    [
      sample({ gain: { berry: 2 }, bicycle: true }),
      gettext("Collect what the field shows. The small wheel marks a stop for the Bicycle card."),
    ],
    [
      sample({ trades: [{ pay: { mushroom: 2 }, gain: { basket: 1 } }] }),
      gettext("Trade what is above for what is below, as often as you like."),
    ],
    [
      sample({ peak_cost: { mushroom: 1, herb: 1 } }),
      gettext("Pay these goods to put a peak on a dashed outline of the same tile, and earn a badge."),
    ],
    [
      sample({
        peak: { terrain: "rock", value: 5, reward: { campfire: 1 } },
        stones: [{ seat: 0, size: 3 }],
      }),
      gettext(
        "On a peak, leave one stone and take the reward. A stone must be smaller than the one beneath it.",
      ),
    ],
    [
      sample({ gain: { herb: 1 }, goods: { jar: 1 } }),
      gettext("Goods on a dark label were left by a hiker. Pick them up before you use the field."),
    ],
  ),
  h(heading, gettext("Points")),
  legend(
    [icon("badge"), gettext("Badges, for the peaks that you add.")],
    [icon("panorama"), gettext("Panoramas, bought with goods when you camp, one level after another.")],
    [icon("cairn"), gettext("Stones: each scores its size times the number on its peak.")],
    [
      icon("campfire"),
      gettext("Campfire cards, won on some peaks. They give points or a lasting advantage."),
    ],
  ),
  h(heading, gettext("The end")),
  h(
    "p",
    ending
      ? interpolate(endingText(), endingFacts(ending))
      : gettext(
          "Rock peaks on the map, a hiker with no stones left and a hiker with every panorama bring the end nearer. The table counts them under “Toward the end”. When enough have happened, everybody gets one more turn.",
        ),
  ),
  h(heading, gettext("Controls")),
  h(
    "p",
    gettext(
      "You can undo until your turn ends or something hidden is turned up. Tap a field or a player to learn more. Drag the map to move it, and pinch or scroll to zoom.",
    ),
  ),
  h(
    "p",
    gettext(
      "Keys: 1 to 9 pick a card, Escape puts it back, arrows go through the marked places, Enter chooses, U undoes and H asks for a hint.",
    ),
  ),
];
