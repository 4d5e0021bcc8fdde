// The sheet that explains a field, a card or a panorama, and offers what can be done with it.

import { h, icon, iconButton, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choiceButton } from "./choices.js";
import { describe } from "./things.js";

export class Peek {
  /** `{kind, id}`, while one is shown. */
  thing;
  #sheet = h("section.peek", { tabindex: -1, hidden: true });
  element = h("div.peek-place", this.#sheet);
  #opener;

  constructor(screen) {
    this.screen = screen;
  }

  show(thing) {
    if (!this.thing) this.#opener = document.activeElement;
    this.thing = thing;
    this.draw();
    this.#sheet.focus({ preventScroll: true });
  }

  close() {
    if (!this.thing) return;
    const hadFocus = this.#sheet.contains(document.activeElement);
    this.thing = undefined;
    this.draw();
    if (hadFocus) this.#opener?.focus({ preventScroll: true });
  }

  /** What addons have to say of a thing. */
  extras(thing) {
    return this.screen.inspectors.map((inspector) => inspector(thing));
  }

  draw() {
    const { table, offered, element } = this.screen;
    const about = this.thing && describe(this.thing, table, offered);
    if (!about) this.thing = undefined;
    this.#sheet.hidden = !about;
    element.classList.toggle("peeking", !!about);
    this.screen.mark("inspected", about?.marks);
    const facts = about && [this.thing, table.view.version, table.steps.length, about.actions];
    redraw(this.#sheet, facts, () => about && this.#content(about));
  }

  #content({ picture, title, body, actions = [], obstacles = [] }) {
    const { controls, table } = this.screen;
    const warning = table.isPlanning
      ? gettext("This turns up something hidden, so your plan ends with it.")
      : gettext("This turns up something hidden, and can't be undone.");
    this.#sheet.setAttribute("aria-label", title);
    return [
      picture,
      h("div.peek-text", { tabindex: 0 }, h("h2", title), body, obstacles.map(obstacle), this.extras(this.thing)),
      iconButton("close", gettext("Close"), () => this.close()),
      actions.length > 0 &&
        h(
          "div.choices",
          actions.some(({ reveals }) => reveals) && h("small.whole-row", icon("eye"), " ", warning),
          actions.map((action) => choiceButton(action, () => controls.take(action, { isRead: true }))),
        ),
    ];
  }
}

const obstacle = ({ reason }) => h("p.obstacle", icon("info"), h("span", reason));
