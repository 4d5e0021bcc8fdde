// What a newcomer is told, and when. Names, places and numbers are the server's.
//
// `about` gives what a lesson's text needs, or nothing while it is not the time for it. A lesson that `presses` is
// about the decision at hand, and comes at once. The `opening` ones follow one another. Of the rest, a turn has one.
// A `part` of the screen, and a `cardId` or `target` among the facts, is pointed out.

import { nameOf } from "../game/edition.js";
import { pointsInWords } from "../game/pieces.js";
import { gettext } from "../lib/i18n.js";

const offered = ({ actions }, kind) => actions.find((action) => action.kind === kind);
const goal = ({ view }, kind) => view.goals?.find((each) => each.kind === kind);
const cardFor = (action) => action?.card && { card: nameOf(action.card), cardId: action.card };
const withWorth = (aim) => aim && { ...aim, worth: pointsInWords(aim.points) };
const isChoosingCard = ({ view }) => view.prompt?.kind === "play_card";

export const endingText = () =>
  gettext(
    "Everyone gets one last turn once %(needed)s of these hold: %(peaks)s rock peaks stand, someone has no stones left, someone has every panorama.",
  );
export const endingFacts = (ending) => ({ needed: ending.conditions_needed, peaks: ending.rock_peaks_needed });

export const lessons = () => [
  {
    id: "points",
    opening: true,
    picture: "point",
    text: gettext("The most points win. You score by buying panorama cards, adding peaks to the map and leaving stones on them."),
    about: () => ({}),
  },
  {
    id: "goods",
    opening: true,
    picture: "berry",
    text: gettext("You pay with goods, gathered on the map. The line below names a goal, and what you lack for it."),
    part: "goal",
    about: () => ({}),
  },
  {
    id: "cards",
    opening: true,
    picture: "cards",
    text: gettext("Each turn, play one card. For your goal, pick %(card)s, and then %(place)s on the map."),
    about: (table) => {
      const wanted = table.view.goals?.[0]?.action;
      const move = table.actions.find(({ id, kind }) => id === wanted && kind === "move");
      return move && { ...cardFor(move), place: move.target_name };
    },
  },
  {
    id: "last-turn",
    presses: true,
    picture: "flag",
    text: gettext("This is your last turn. Score what you can: spare goods are worth nothing by themselves."),
    about: (table) => table.view.ending.turns_left && isChoosingCard(table) && {},
  },
  {
    id: "pick-up",
    presses: true,
    picture: "backpack",
    text: gettext("Someone left goods here. Pick them up first, as using the field ends your turn."),
    about: (table) => offered(table, "pick_up"),
  },
  {
    id: "collect",
    presses: true,
    picture: "backpack",
    text: gettext("Collect what the field shows. Your backpack holds %(limit)s goods."),
    part: "backpack",
    about: (table) => offered(table, "collect") && { limit: table.view.backpack_limit },
  },
  {
    id: "trade",
    presses: true,
    picture: "jar",
    text: gettext("This field trades, as often as you like. Turn spare goods into those that a goal needs."),
    about: (table) => offered(table, "trade"),
  },
  {
    id: "campfire",
    presses: true,
    picture: "campfire",
    text: gettext("Some peaks give a campfire card. The one that you keep works for you until the end."),
    about: (table) => offered(table, "keep"),
  },
  {
    id: "panorama",
    presses: true,
    text: gettext("You can pay for a panorama: play %(card)s. They are bought one level after another."),
    about: (table) => cardFor(offered(table, "panorama")),
  },
  {
    id: "camp",
    text: gettext("The cards that you play stay out of your hand until %(card)s brings them all back."),
    about: (table) => table.mine.played.length > 0 && cardFor(offered(table, "rest")),
  },
  {
    id: "ending",
    picture: "flag",
    text: endingText(),
    part: "ending",
    about: ({ view: { ending, round } }) => (round > 5 || ending.conditions_met > 0) && endingFacts(ending),
  },
  {
    id: "rivals",
    picture: "book",
    text: gettext("The others race you for the same panoramas and peaks. The journal tells what they just did."),
    about: ({ view }) => view.round > 1 && {},
  },
  {
    id: "stone",
    text: gettext("Climb %(peak_name)s and leave a stone. It scores its size times the peak's number; later ones must be smaller."),
    about: (table) => goal(table, "stone"),
  },
  {
    id: "peak",
    text: gettext("Stop at %(target_name)s and pay what it shows, to add a peak. Its badge is worth %(worth)s."),
    about: (table) => withWorth(goal(table, "add_peak")),
  },
  {
    id: "discovery",
    text: gettext("Peaks need new land. %(card)s lays a tile beside yours. The next one is: %(terrain)s."),
    about: (table) => {
      const { round, stacks } = table.view;
      const card = round > 2 && cardFor(offered(table, "discover"));
      return card && { ...card, terrain: nameOf(stacks.next_terrain) };
    },
  },
  {
    id: "market",
    text: gettext("Endorphins are money. With %(card)s they buy more cards, so you get further between camps."),
    part: "market",
    about: (table) => table.view.round > 2 && cardFor(offered(table, "buy")),
  },
  {
    id: "hint",
    picture: "hint",
    text: gettext("Not sure? Ask for a hint, and it says why. Tap any field, card or player to read about it."),
    about: ({ view }) => view.round > 2 && view.seats.filter(({ kind }) => kind !== "bot").length === 1 && {},
  },
];
