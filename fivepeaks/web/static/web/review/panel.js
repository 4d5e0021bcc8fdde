// The review of a finished game: the chart, its turning points, and a player's worst turns.

import { turnInWords } from "../game/journal.js";
import { pawn } from "../game/pieces.js";
import { fill, h, redraw } from "../lib/dom.js";
import { labelled, select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { percent, planInWords } from "../teach/hint.js";
import { Analysis } from "./analysis.js";
import { chart } from "./chart.js";

const WORST_SHOWN = 3;

export const roundName = ({ round }) => interpolate(gettext("Round %(round)s"), { round });

export const lossInWords = ({ loss }) =>
  loss >= 0.005 && interpolate(gettext("%(loss)s less chance to win"), { loss: percent(loss) });

export const comparison = (turn) => [
  h("span.as-played", h("b", gettext("Played:")), " ", planInWords(turn.played_actions)),
  h("span.as-better", h("b", gettext("Better:")), " ", planInWords(turn.better_actions)),
];

/** The seat whose chances a turn changed most. Of two that it changed alike, the one that played it. */
function mostMoved(before, turn) {
  const swings = turn.win_chances.map((chance, seat) => Math.abs(chance - before.win_chances[seat]));
  const most = Math.max(...swings);
  return swings[turn.seat] > most - 0.01 ? turn.seat : swings.indexOf(most);
}

export class Review {
  element = h("div.review");
  #worst = h("div");
  #chart;
  #seat;

  /** `show` gets a version to put on the map, and `study` a turn with the list that it is from. */
  constructor(table, { show, study }) {
    Object.assign(this, { table, show, study });
    this.analysis = new Analysis(table, () => this.draw());
    this.#seat = table.game.your_seat ?? 0;
  }

  draw() {
    const { reply, problem, isDone } = this.analysis;
    redraw(this.element, [reply?.status, reply?.progress, problem?.message], () =>
      isDone ? this.#findings(reply) : problem ? this.#trouble(problem) : waiting(reply),
    );
    this.#chart?.point(this.table.cursor);
  }

  #trouble(problem) {
    if (!me && problem.status === 404) {
      const href = `#/sign-in?${new URLSearchParams({ next: location.hash })}`;
      return [h("p", gettext("Nobody has had this game analysed yet.")), h("a.button", { href }, gettext("Sign in"))];
    }
    return [
      h("p.error", { role: "alert" }, problem.message),
      h("button", { onclick: () => this.analysis.load() }, gettext("Try again")),
    ];
  }

  #findings({ turns, start_win_chances: atFirst, turning_points: versions }) {
    if (!turns.length) return h("p", gettext("This game ended before there was anything to analyse."));
    const { game, events } = this.table;
    const start = { version: events.find(({ kind }) => kind === "started").version, round: 1, win_chances: atFirst };
    const moments = [start, ...turns];
    const turning = versions.map((version) => {
      const index = moments.findIndex((moment) => moment.version === version);
      const [before, turn] = moments.slice(index - 1);
      return { ...turn, before, seat: mostMoved(before, turn) };
    });
    this.#chart = chart(game, moments, turning, (version) => this.show(version));
    this.#drawWorst(turns);
    return [
      h("h2", gettext("Chances to win")),
      this.#chart.element,
      turning.length > 0 && [
        h("h2", gettext("Turning points")),
        h(
          "ol.moments",
          turning.map((turn, index) => this.#turningPoint(turn, index)),
        ),
      ],
      h("h2", game.your_seat === undefined ? gettext("Worst turns") : gettext("Your worst turns")),
      game.your_seat === undefined && this.#seatChoice(turns),
      this.#worst,
    ];
  }

  #turningPoint({ before, ...turn }, index) {
    const { events, game } = this.table;
    const story = events.slice(before.version, turn.version).filter(({ details }) => details);
    const swing = [before, turn].map(({ win_chances: all }) => percent(all[turn.seat])).join(" → ");
    return h(
      "li",
      h(
        "button",
        { onclick: () => this.show(turn.version, { onTheMap: true }) },
        h("span.heading", h("b.number", index + 1), h("b", roundName(turn))),
        h("span", story.length > 0 && turnInWords(story, game.seats)),
        h("span.heading", pawn(turn.seat), game.seats[turn.seat].name, h("b", swing)),
      ),
    );
  }

  #seatChoice(turns) {
    const onchange = ({ target }) => {
      this.#seat = Number(target.value);
      this.#drawWorst(turns);
    };
    const seats = this.table.game.seats.map(({ seat, name }) => [seat, name]);
    return labelled(gettext("Player"), select({ onchange }, seats, this.#seat));
  }

  #drawWorst(turns) {
    const worst = turns
      .filter(({ seat, better, played_by: by }) => seat === this.#seat && better.length && by !== "stand_in")
      .sort((a, b) => b.loss - a.loss || b.points_lost - a.points_lost)
      .slice(0, WORST_SHOWN);
    const item = (turn) =>
      h(
        "li",
        h(
          "button",
          { onclick: () => this.study(turn, worst) },
          h("span.heading", h("b", roundName(turn)), lossInWords(turn) && h("span.tag.sore", lossInWords(turn))),
          comparison(turn),
          h("span.link", gettext("Show on the map")),
        ),
      );
    fill(
      this.#worst,
      worst.length ? h("ol.moments.worst", worst.map(item)) : h("p", gettext("The coach found no better plan for any turn.")),
    );
  }
}

function waiting(reply) {
  const text = gettext("The coach is going through the game. That can take a minute or two.");
  return [h("p", text), h("progress", { "aria-label": text, value: reply?.progress || undefined })];
}
