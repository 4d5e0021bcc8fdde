// The table's keys, where the focus goes, and what a screen reader is asked.

import { announce } from "../lib/dialogs.js";
import { ARROWS } from "../map/steering.js";
import { handInOrder } from "./hand.js";

export class Keyboard {
  #asked;
  #isInUse = false;

  constructor(screen) {
    const { signal } = screen.table;
    this.screen = screen;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("pointerdown", () => (this.#isInUse = false), { signal });
  }

  /** When a new decision comes up, says so and takes the keyboard there. */
  ask() {
    const { table, element, dock } = this.screen;
    const { view, card, steps, suggested } = table;
    const decision = [table.isPlanning || view.version, steps.length, card, suggested.length].join();
    const asked = (view.prompt || steps.length) && decision;
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!asked) return;
    announce(suggested[0]?.label ?? dock.question);
    if (!this.#isInUse || isElsewhere(document.activeElement)) return;
    // Never on a choice: Enter pressed once too often would take it.
    const stays = document.activeElement.matches(".choice[data-action]");
    const mayReveal = this.screen.offered.places.some(({ actions }) => actions[0].reveals);
    const options = [".advice button", !steps.length && !mayReveal && ".target:not(.tentative)", !stays && ".decision"];
    options
      .map((selector) => selector && element.querySelector(selector))
      .find(Boolean)
      ?.focus();
  }

  #onKey(event) {
    this.#isInUse = true;
    if (isElsewhere(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const { table, controls, peek, news, element } = this.screen;
    const key = event.key.toLowerCase();
    if (key === "escape") {
      news.stop();
      if (peek.thing) peek.close();
      else controls.pick(undefined);
    } else if (key === "u") controls.undo();
    else if (key === "h") element.querySelector("[data-key=hint]")?.click();
    else if (/^[1-9]$/.test(key) && table.isPlaying) {
      const [card] = handInOrder(table)[key - 1] ?? [];
      if (card) controls.pick(card);
    } else if (ARROWS[event.key]) moveAmongChoices(event);
  }
}

const isElsewhere = (element) => element.matches("input, select, textarea") || !!document.querySelector("dialog");

function moveAmongChoices(event) {
  const among = event.target.closest(".dock, .peek")?.querySelectorAll(".choice, .destination, .card") ?? [];
  const all = [...among].filter((each) => each.offsetParent);
  if (!all.length) return;
  const [dx, dy] = ARROWS[event.key];
  const index = all.indexOf(event.target);
  all.at(index < 0 ? 0 : (index + dx + dy) % all.length).focus();
  event.preventDefault();
}
