// The guide of a first game: one short lesson at a time, when the table gives the occasion.

import { Problem } from "../lib/api.js";
import { announce, toast } from "../lib/dialogs.js";
import { h, icon, iconButton, redraw } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { lessons } from "./lessons.js";
import { decideOnGuide, isPlayedOut, learn, progress, switchGuide } from "./progress.js";

export class Guide {
  element = h("div");
  #lessons = lessons();
  /** `{lesson, facts, round}`: what is on show, and since when. Its facts stay as they were, to be read in peace. */
  #current;
  /** The last round that has had its one lesson. */
  #taughtIn;

  constructor(screen, onchange) {
    Object.assign(this, { screen, onchange });
    const guide = this;
    /** For a menu or a button. */
    this.switch = {
      get text() {
        return guide.isOn ? gettext("Turn the guide off") : gettext("Start the guide");
      },
      onclick: () => this.#switch(!this.isOn),
      when: () => screen.table.isPlaying,
    };
    screen.menuItems.push(this.switch);
    // With no answer the question stays open, and the next game asks again.
    const ignore = (problem) => problem instanceof Problem || Promise.reject(problem);
    if (!progress()) decideOnGuide(screen.table.signal).then(onchange, ignore);
  }

  get isOn() {
    return !!progress()?.isOn;
  }

  /** Whether the first lesson is on show, which needs nothing beside it. */
  get isGreeting() {
    return this.element.firstChild?.dataset.lesson === this.#lessons[0].id;
  }

  draw() {
    const { table, element } = this.screen;
    if (this.isOn && isPlayedOut(table.game)) switchGuide(false);
    const isWanted = this.isOn && table.isPlaying && !table.isPlanning && !table.suggested.length;
    const { lesson, facts } = (isWanted && this.#choose(table)) || {};
    element.dataset.spotlight = lesson?.part ?? "";
    for (const card of element.querySelectorAll(".hand [data-card]")) {
      card.classList.toggle("spotlit", card.dataset.card === facts?.cardId && !table.card);
    }
    this.screen.mark("lesson", facts?.target ? { places: [facts.target] } : undefined);
    redraw(this.element, [lesson?.id], () => lesson && this.#card(lesson, facts));
  }

  #choose(table) {
    const { round } = table.game;
    const last = this.#current;
    // A lesson that was read while playing on needs no tap.
    const isOver = last && (!last.lesson.about(table) || (round > last.round && table.view.prompt));
    if (isOver) this.#finish();
    const { learned } = progress();
    const due = this.#lessons.filter((lesson) => !learned.includes(lesson.id) && lesson.about(table));
    const isTurnStart = table.view.prompt?.kind === "play_card";
    const [opening, pressing] = [due.find((each) => each.opening), due.find((each) => each.presses)];
    const lesson =
      (isTurnStart ? (opening ?? pressing) : (pressing ?? opening)) ??
      this.#current?.lesson ??
      (isTurnStart && this.#taughtIn !== round ? due[0] : undefined);
    if (lesson !== this.#current?.lesson) this.#current = lesson && { lesson, facts: lesson.about(table), round };
    return this.#current;
  }

  #finish() {
    const { lesson, round } = this.#current;
    learn(lesson.id);
    if (!lesson.presses) this.#taughtIn = round;
    this.#current = undefined;
  }

  #card(lesson, facts) {
    const text = interpolate(lesson.text, facts);
    announce(text);
    const done = () => (this.#finish(), this.onchange());
    const isFirst = lesson === this.#lessons[0];
    const look = () => this.screen.look([facts.target]);
    const pin = facts.target && iconButton("pin", gettext("Show on the map"), look, { class: "pin" });
    return h(
      "section.coaching.lesson",
      { "aria-label": gettext("Guide"), "data-lesson": lesson.id, class: [isFirst && "first", lesson.presses && "presses"] },
      pin ?? icon(lesson.picture ?? facts.cardId),
      h("span.words", text),
      isFirst && h("button.skip", { onclick: () => this.#switch(false) }, gettext("Skip the guide")),
      h("button", { "data-key": "lesson", onclick: done }, isFirst ? gettext("Teach me") : gettext("OK")),
    );
  }

  #switch(isOn) {
    switchGuide(isOn);
    this.#current = this.#taughtIn = undefined;
    if (!isOn) toast(gettext("You can start the guide again from the game's menu."));
    this.onchange();
  }
}
