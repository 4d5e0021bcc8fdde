// The dock of a finished game: stepping through it with all hands shown, and studying a better plan.

import { nameOf } from "../game/edition.js";
import { pawn, smallCard } from "../game/pieces.js";
import { rematchButton } from "../game/rematch.js";
import { post, randomKey } from "../lib/api.js";
import { report, toast } from "../lib/dialogs.js";
import { h, iconButton, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { comparison, lossInWords, Review, roundName } from "./panel.js";
import { scoreSheet, verdict } from "./sheet.js";

const placesOf = (actions) => actions.flatMap(({ path, target, cell }) => path ?? target ?? cell ?? []);

export class Replay {
  #verdict = h("p.question");
  #hands = h("div.hands");
  #buttons = h("div.afterwards");
  #study = h("div.study");
  // Made once, so that it survives being dragged.
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": gettext("Step through the game"),
    oninput: () => this.#step(this.#slider.valueAsNumber),
  });
  #stepping;
  /** `{turn, among}`, while a better plan is on the map. */
  #studied;
  #review;
  #panel;

  constructor(table, screen) {
    Object.assign(this, { table, screen });
    const stepper = h(
      "div.stepper",
      iconButton("first", gettext("To the start"), () => this.#step(0)),
      iconButton("previous", gettext("One step back"), () => this.#step(this.#position - 1)),
      this.#slider,
      iconButton("next", gettext("One step forward"), () => this.#step(this.#position + 1)),
      iconButton("last", gettext("To the end"), () => this.#step(Infinity)),
    );
    this.#stepping = h("div.stepping", this.#verdict, this.#hands, stepper, this.#buttons);
    this.element = h("div.replay", this.#stepping, this.#study);
  }

  showScoreSheet() {
    scoreSheet(this.table, () => this.#panel.open());
  }

  update() {
    const { table, screen } = this;
    const { game, past } = table;
    this.#panel ??= this.#addReview();
    this.#review.draw();
    this.#slider.max = this.#stops.length - 1;
    this.#slider.value = this.#position;
    this.#verdict.textContent = verdict(game);
    this.#verdict.hidden = !!past;
    this.#slider.setAttribute("aria-valuetext", past ? table.history.at(-1).text : verdict(game));
    redraw(this.#hands, [past?.seats.map(({ hand }) => hand)], () => past?.seats.map(openHand));
    redraw(this.#buttons, !past, () => [
      h("button", { "data-key": "sheet", onclick: () => this.showScoreSheet() }, gettext("Score sheet")),
      past ? this.#playOnButton("button") : rematchButton(table),
    ]);

    const turn = this.#studied?.turn;
    const isThere = turn && past?.version === turn.decision_version;
    this.#stepping.hidden = !!turn;
    redraw(this.#study, [turn], () => turn && this.#lesson(this.#studied));
    screen.mark("played", isThere ? { actions: turn.played_actions } : undefined);
    screen.mark("better", isThere ? { actions: turn.better_actions, places: [turn.goal].filter(Boolean) } : undefined);
  }

  get #stops() {
    return this.table.events.filter(({ kind, action }) => kind === "started" || action).map(({ version }) => version);
  }

  get #position() {
    return this.#stops.findLastIndex((version) => version <= this.table.cursor);
  }

  #step(index) {
    const stops = this.#stops;
    this.#show(index >= stops.length - 1 ? Infinity : stops[Math.max(0, index)]).catch(report);
  }

  #show(version, studied) {
    this.#studied = studied;
    return this.table.showVersion(version);
  }

  #addReview() {
    const { table, screen } = this;
    const show = async (version, { onTheMap } = {}) => {
      await this.#show(version);
      const { seat } = table.events[version - 1];
      if (onTheMap) screen.look([table.view.seats[seat].position]);
    };
    this.#review = new Review(table, {
      show: (...what) => show(...what).catch(report),
      study: (turn, among) => this.#studyTurn(turn, among).catch(report),
    });
    return screen.addPanel({
      name: "review",
      title: gettext("Review"),
      picture: "chart",
      content: this.#review.element,
      onshow: () => this.#review.analysis.load(),
    });
  }

  async #studyTurn(turn, among) {
    await this.#show(turn.decision_version, { turn, among });
    const here = this.table.view.seats[turn.seat].position;
    this.screen.look([here, ...placesOf([...turn.played_actions, ...turn.better_actions])]);
    this.#study.querySelector(".heading")?.focus();
  }

  #lesson({ turn, among }) {
    const next = among[(among.indexOf(turn) + 1) % among.length];
    const leave = () => this.#show(turn.decision_version).catch(report);
    return [
      h("p.heading", { tabindex: -1 }, h("b", roundName(turn)), lossInWords(turn) && h("span.tag.sore", lossInWords(turn))),
      h("p.plans", comparison(turn), h("span.muted", turn.reason)),
      h(
        "div.afterwards",
        this.#playOnButton("button.primary", turn.seat),
        next !== turn && iconButton("next", gettext("The next worst turn"), () => this.#studyTurn(next, among).catch(report)),
        iconButton("close", gettext("Back to the replay"), leave),
      ),
    ];
  }

  /** It starts a practice game at the version on show, against the bots of this one if it had any. */
  #playOnButton(selector, seat = this.table.game.your_seat) {
    const { table } = this;
    const level = table.game.seats.find((each) => each.level)?.level ?? "normal";
    const playOn = async () => {
      const body = { game: table.id, at: table.cursor, seat, level };
      const game = await post("/practice-games", body, { headers: { "Idempotency-Key": randomKey() } });
      location.hash = `#/games/${game.id}`;
      toast(gettext("This is a practice game against bots. The finished one stays as it was."));
    };
    return me && actionButton(selector, gettext("Play on from here"), playOn);
  }
}

function openHand({ seat, name, hand }) {
  if (!hand) return undefined;
  const meaning = interpolate(gettext("%(name)s holds: %(cards)s"), { name, cards: hand.map(nameOf).join(", ") });
  return h("span", { role: "img", "aria-label": meaning }, pawn(seat), hand.map(smallCard));
}
