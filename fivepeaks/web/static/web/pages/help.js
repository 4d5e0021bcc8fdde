// How to play, and how the service treats time and ratings, in brief.

import { toast } from "../lib/dialogs.js";
import { h, icon, s } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { fieldPicture } from "../map/fields.js";
import { switchGuide } from "../teach/progress.js";

const sample = (field) =>
  s("svg.sample", { viewBox: "-84 -84 160 160", "aria-hidden": true }, fieldPicture(field));
const legend = (...rows) =>
  h(
    "ul.legend",
    rows.map(([picture, text]) => h("li", picture, h("span", text))),
  );

/** `heading` is the selector of its headings, whose level depends on where it stands. */
export const howToPlay = (heading) => [
  h(
    "p",
    gettext(
      "You are hiking in the mountains. Gather goods, put peaks on the map and climb them. Whoever has the most points at the end wins.",
    ),
  ),
  h(heading, gettext("Your turn")),
  legend(
    [
      icon("walk"),
      gettext(
        "Play one card. Pick it in your hand, and the places where it can take you light up. Other hikers' fields are jumped over and don't count as steps.",
      ),
    ],
    [
      icon("camp"),
      gettext("A played card stays on the table until you play Camp, which brings them all back."),
    ],
    [
      icon("discovery"),
      gettext("Discovery adds a tile to the map: first forests, then meadows, then rocks."),
    ],
    [icon("learning"), gettext("Learning buys better cards at the market. You pay in endorphins.")],
    [icon("backpack"), gettext("Your backpack holds ten goods. Endorphins take no room.")],
  ),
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
    [icon("badge"), gettext("Badges, for the peaks that you add. Higher ground pays more.")],
    [icon("panorama"), gettext("Panoramas, bought with goods when you camp, in order from I to VI.")],
    [icon("cairn"), gettext("Stones: each scores its size times the number on its peak.")],
    [
      icon("campfire"),
      gettext("Campfire cards, won on some peaks. They give points or a lasting advantage."),
    ],
  ),
  h(heading, gettext("The end")),
  h(
    "p",
    gettext(
      "Watch for three things: five rock peaks on the map, a hiker with no stones left, and a hiker with six panoramas. Once two have happened, everybody gets one more turn.",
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

const topics = () => [
  [
    gettext("Clocks"),
    gettext("A game between people has a time for each turn, from seconds to days, which its host chooses. Against bots alone there is no clock unless you ask for one."),
    gettext("You are told when it is your turn and when time runs low. If the service itself is down, you get that time back."),
  ],
  [
    gettext("Missed turns and forfeits"),
    gettext("If your time runs out, a bot plays that turn for you, and you stay in the game. Miss the very next turn too, and you forfeit."),
    gettext("Whoever forfeits or resigns ranks last, whatever their score. A bot plays their seat on for the others."),
  ],
  [
    gettext("Vacations"),
    gettext("Start a vacation on your account page, and your clocks stop until you end it or your days run out. You can still move. Days that you use grow back over a year."),
    gettext("A game's terms say whether it allows vacations. Quick games and Swiss tournaments usually don't, and their clocks run on."),
  ],
  [
    gettext("Ratings"),
    gettext("A rated game is a duel with each other player: you gain for those whom you beat, and lose for those ahead of you. An upset counts for more than an expected result."),
    gettext("Only games between registered people are rated, and only if they were really played. Leaving a lost game doesn't save your rating, and beating the same people again and again pays little."),
    gettext("A new rating is provisional, and is listed after the settled ones until you have met enough different rivals. Your profile says what is still missing."),
  ],
  [
    gettext("Queued turns"),
    gettext("In a slow game you can queue your next turns, and each is played when it comes. Nobody else sees them. If a rival's move changes what one would do, the queue stops and you are asked to move as usual."),
  ],
  [
    gettext("Tournaments"),
    gettext("Anyone can organise one and send its link round. A league starts all its games at once. A Swiss is played in rounds, each pairing those with like results. Tables and standings are kept for you."),
  ],
];

function startGuide() {
  switchGuide(true);
  toast(gettext("The guide will be with you in the next game that you open."));
}

export function helpPage({ show }) {
  const topic = ([title, ...paragraphs]) => [h("h3", title), paragraphs.map((text) => h("p", text))];
  const guide = h(
    "div.note.warm.guide-offer",
    h("span", gettext("You can skip all this: a guide teaches the game as you play your first one.")),
    h("button", { onclick: startGuide }, gettext("Start the guide")),
  );
  const people = h("h2.chapter", { tabindex: -1 }, gettext("Playing with people"));
  const toPeople = () => (people.scrollIntoView(), people.focus());
  const shortcut = h("p", h("button", { onclick: toPeople }, gettext("Clocks, vacations and ratings")));
  show(
    h(
      "div.page.help",
      h("section.panel", h("h1", gettext("How to play")), guide, shortcut, howToPlay("h2.topic")),
      h("section.panel", people, topics().map(topic)),
    ),
  );
}
