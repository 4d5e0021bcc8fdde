// A hint: what to do, why, and the chance of winning that it leaves.

import { nameOf } from "../game/edition.js";
import { h } from "../lib/dom.js";
import { gettext, interpolate, language } from "../lib/i18n.js";

export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** While a game goes on, nothing is rounded to a certainty. */
const openChance = (share) => (share < 0.01 ? `<${percent(0.01)}` : share > 0.99 ? `>${percent(0.99)}` : percent(share));

// A move's label also lists all that its field offers, which the steps after it make needless.
const step = ({ kind, card, target_name: place, label }) => (kind === "move" ? `${nameOf(card)}: ${place}` : label);

/** These say nothing of a plan, unless they are all of it. */
const ASIDES = ["end_turn", "bury"];

/** A step that is repeated is told once. */
export function planInWords(actions) {
  const runs = [];
  for (const text of actions.filter(({ kind }, index) => !ASIDES.includes(kind) || !index).map(step)) {
    if (runs.at(-1)?.text === text) runs.at(-1).count += 1;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }) => (count > 1 ? `${text} ×${count}` : text)).join(" → ");
}

export function hintLine({ hint, suggested }, controls) {
  const { reason, win_chance: chance } = hint.plans[0];
  const odds =
    chance !== undefined && interpolate(gettext("Chance to win: %(chance)s"), { chance: openChance(chance) });
  return h(
    "p.coaching.advice",
    h("span.words", h("b", planInWords(suggested)), h("span", reason, " ", odds && h("span.odds", odds))),
    h("button", { "data-key": "follow", onclick: () => controls.take(suggested[0]) }, gettext("Do it")),
  );
}

export const hintMarks = ({ hint, suggested }) =>
  suggested.length ? { actions: suggested, places: [hint.plans[0].goal].filter(Boolean) } : undefined;
