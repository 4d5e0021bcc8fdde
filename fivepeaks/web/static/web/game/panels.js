// The table's panels and their tabs. A narrow screen shows one at a time, in the map's place. A wide one
// always shows those that are pinned, and has tabs for the rest in its side column.

import { h, icon, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const WIDE = matchMedia("(min-width: 68rem) and (min-height: 32rem)"); // As in game.css.

export class Panels {
  tabs = h("nav.tabs", { "aria-label": gettext("Parts of the game") });
  #side = h("div.side", this.tabs);
  #all = [];
  #front;
  #beside;

  constructor(parent, signal) {
    this.parent = parent;
    parent.append(this.#side);
    WIDE.addEventListener("change", () => this.#draw(), { signal });
  }

  /** Gives `{open(), badge(count), remove(), isOpen}`. `onshow` and `onhide` are called as the panel comes and goes. */
  add({ name, title, picture, content, onshow, onhide, isPinned, isAtSide, element }) {
    element ??= h(`section.pane.${name}-pane`, { "aria-label": title, tabindex: 0 }, content);
    const panel = {
      ...{ name, title, picture, element, onshow, onhide, isPinned, count: 0, isOpen: false },
      open: () => {
        this.#front = panel;
        if (!isPinned) this.#beside = panel;
        this.#draw();
      },
      badge: (count) => {
        panel.count = count;
        this.#drawTabs();
      },
      remove: () => this.#remove(panel),
    };
    this.#all.push(panel);
    this.#front ??= panel;
    if (!isPinned) this.#beside ??= panel;
    if (!isPinned) this.#side.append(element);
    else (isAtSide ? this.tabs : this.#side).before(element);
    // Later, so that `onshow` can use what this gives.
    queueMicrotask(() => this.#draw());
    return panel;
  }

  #remove(panel) {
    this.#all = this.#all.filter((each) => each !== panel);
    panel.element.remove();
    if (this.#front === panel) [this.#front] = this.#all;
    if (this.#beside === panel) this.#beside = this.#all.find(({ isPinned }) => !isPinned);
    this.#draw();
  }

  #draw() {
    this.parent.dataset.tab = this.#front.name;
    for (const panel of this.#all) {
      const wasOpen = panel.isOpen;
      panel.isOpen = WIDE.matches ? !!panel.isPinned || panel === this.#beside : panel === this.#front;
      panel.element.hidden = !panel.isOpen;
      if (panel.isOpen && !wasOpen) panel.onshow?.();
      if (wasOpen && !panel.isOpen) panel.onhide?.();
    }
    this.#drawTabs();
  }

  #drawTabs() {
    const listed = this.#all.filter(({ isPinned }) => !(isPinned && WIDE.matches));
    const tab = ({ name, title, picture, count, isOpen, open }) =>
      h(
        "button",
        { "data-key": name, "aria-pressed": isOpen, onclick: open },
        icon(picture),
        h("span", title),
        count > 0 && h("b.unread", count > 99 ? "99+" : count),
      );
    const facts = listed.map(({ name, count, isOpen }) => [name, count, isOpen]);
    redraw(this.tabs, facts, () => listed.map(tab));
  }
}
