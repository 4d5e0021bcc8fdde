// How to play, and how the service treats time and ratings, in brief.

import { get, Problem } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { howToPlay } from "../teach/primer.js";
import { switchGuide } from "../teach/progress.js";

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

async function recommendedEdition() {
  try {
    const { id } = (await get("/editions")).results.find((each) => each.recommended);
    return await get(`/editions/${encodeURIComponent(id)}`);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return undefined; // The rest of the help is still worth reading.
  }
}

export async function helpPage({ show }) {
  const edition = await recommendedEdition();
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
      h("section.panel", h("h1", gettext("How to play")), guide, shortcut, howToPlay("h2.topic", { edition })),
      h("section.panel", people, topics().map(topic)),
    ),
  );
}
