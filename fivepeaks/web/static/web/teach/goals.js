// What the player could be working towards: one goal above the hand, and all of them in a panel.

import { h, icon, iconButton, redraw } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { goodsInWords, oneByOne, points } from "../game/pieces.js";

const PICTURES = { panorama: "panorama", add_peak: "badge", stone: "cairn", discover: "map" };

const keyOf = ({ kind, subject, target }) => `${kind} ${subject ?? target}`;
const placesOf = (goal) => [...new Set([goal.next_target, goal.target])].filter(Boolean);

/** The goods that it costs. Those in the backpack are ticked. */
function cost({ cost: all, missing = {} }) {
  if (!all) return undefined;
  const held = Object.fromEntries(Object.entries(all).map(([good, count]) => [good, count - (missing[good] ?? 0)]));
  const blanks = { cost: goodsInWords(all), missing: goodsInWords(missing) };
  const meaning = blanks.missing
    ? interpolate(gettext("Costs %(cost)s. Missing: %(missing)s"), blanks)
    : interpolate(gettext("Costs %(cost)s, which you have"), blanks);
  return h(
    "span.cost",
    { role: "img", "aria-label": meaning, title: meaning },
    oneByOne(held).map((good) => h("span.held", icon(good), icon("check"))),
    oneByOne(missing).map((good) => h("span.lacking", icon(good))),
  );
}

const words = (goal) =>
  h(
    "span.words",
    h("span.aim", h("b", goal.text), goal.points !== undefined && points(goal.points), cost(goal)),
    h("span", goal.next_step),
  );

export class Goals {
  #list = h("ul.goals");
  #settings = h("div.goal-settings");
  #all = [];
  #chosen;
  #panel;

  constructor(screen, guide, onchange) {
    Object.assign(this, { screen, guide, onchange });
    const about = h("p.muted", gettext("Ways to score, with the most points for the least walking first. Choose one to follow it."));
    const content = [about, this.#list, this.#settings];
    this.#panel = screen.addPanel({ name: "goals", title: gettext("Goals"), picture: "flag", content });
  }

  get #followed() {
    return this.#all.find((goal) => keyOf(goal) === this.#chosen) ?? this.#all[0];
  }

  /** The one above the hand. */
  get shown() {
    return recall("hideGoal") || this.guide.isGreeting ? undefined : this.#followed;
  }

  /** Unasked, the way is marked only for a newcomer. */
  get marks() {
    const goal = this.#followed;
    const isWanted = goal && (keyOf(goal) === this.#chosen || (this.guide.isOn && this.shown));
    if (!isWanted) return undefined;
    const { actions, card } = this.screen.table;
    const isNext = (action) => action.id === goal.action && (!card || action.card === card);
    return { places: [goal.next_target].filter(Boolean), actions: actions.filter(isNext) };
  }

  line(goal) {
    const button = placesOf(goal).length
      ? iconButton("pin", gettext("Show on the map"), () => this.#follow(goal), { "data-key": "goal", class: "pin" })
      : iconButton("flag", gettext("All goals"), () => this.#panel.open(), { "data-key": "goal" });
    return h("p.coaching.goal", { "data-part": "goal" }, words(goal), button);
  }

  draw() {
    const { table } = this.screen;
    if (!table.isPlaying) {
      this.#panel?.remove();
      this.#panel = undefined;
    }
    // A step that was taken with no connection has no goals of its own.
    this.#all = table.isPlaying ? (table.view.goals ?? this.#all) : [];
    if (!this.#all.some((goal) => keyOf(goal) === this.#chosen)) this.#chosen = undefined;
    redraw(this.#list, [this.#all, this.#chosen], () =>
      this.#all.length
        ? this.#all.map((goal) => this.#item(goal))
        : h("li.muted", gettext("No goal is within reach now.")),
    );
    redraw(this.#settings, [this.guide.isOn], () => [
      checkbox(gettext("Show a goal above my cards"), {
        checked: !recall("hideGoal"),
        onchange: ({ target }) => (remember("hideGoal", !target.checked), this.onchange()),
      }),
      h("button", { "data-key": "guide", onclick: this.guide.switch.onclick }, this.guide.switch.text),
    ]);
  }

  #item(goal) {
    const key = keyOf(goal);
    const onclick = () => (key === this.#chosen ? this.#follow() : this.#follow(goal));
    const attributes = { "data-key": key, "aria-pressed": key === this.#chosen, onclick };
    return h("li", h("button", attributes, icon(PICTURES[goal.kind] ?? "flag"), words(goal)));
  }

  #follow(goal) {
    this.#chosen = goal && keyOf(goal);
    this.onchange();
    if (goal) this.screen.look([this.screen.table.mine.position, ...placesOf(goal).slice(0, 1)]);
  }
}
