// The terms that games and tournaments have in common: their fields in a form, and their words.

import { h } from "../lib/dom.js";
import { checkbox, labelled, select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { duration } from "../lib/time.js";

const TURN_SECONDS = [30, 60, 120, 300, 3600, 12 * 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];

export const clocks = () => TURN_SECONDS.map((seconds) => [seconds, duration(seconds)]);

export function editionField(editions) {
  const option = ({ id, name, recommended }) => [
    id,
    recommended ? interpolate(gettext("%(name)s (recommended)"), { name }) : name,
  ];
  const ordered = editions.toSorted((one, other) => !!other.recommended - !!one.recommended);
  return (
    editions.length > 1 && [
      labelled(gettext("Edition"), select({ name: "edition" }, ordered.map(option))),
      h("small.remark", gettext("Editions share the rules, but have their own tiles, prices and points")),
    ]
  );
}

export const admissionFields = () => [
  checkbox(gettext("Rated, if all players are registered people"), { name: "rated", checked: true }),
  me && !me.is_guest && checkbox(gettext("Keep guests out"), { name: "registered_only" }),
  checkbox(gettext("Let bot accounts join"), { name: "allow_bot_accounts" }),
];

/** What those fields, `public` and `turn_seconds` ask for. */
export const termsFrom = (values) => ({
  turn_seconds: Number(values.turn_seconds) || undefined,
  edition: values.edition,
  visibility: values.public ? "public" : "private",
  rated: !!values.rated,
  registered_only: !!values.registered_only,
  allow_bot_accounts: !!values.allow_bot_accounts,
});

/** A part of a form that most people leave alone. It opens if one of its fields is at fault. */
export function moreOptions(...fields) {
  const element = h("details.more-options", h("summary", gettext("More options")), fields);
  element.addEventListener("invalid", () => (element.open = true), { capture: true });
  return element;
}

export const pace = ({ turn_seconds: seconds }) =>
  seconds ? interpolate(gettext("%(time)s a turn"), { time: duration(seconds) }) : gettext("no clock");

/** Of a game or a tournament, between the `first` and the `last` words. */
export function termList(terms, first, last) {
  const words = [
    ...first,
    pace(terms),
    terms.turn_seconds &&
      (terms.allow_vacation ? gettext("vacations pause the clock") : gettext("no pause for vacations")),
    terms.rated ? gettext("counts for ratings") : gettext("not for ratings"),
    terms.visibility === "public" ? gettext("anyone may watch") : gettext("by invitation"),
    terms.registered_only && gettext("no guests"),
    terms.allow_bot_accounts && gettext("bot accounts welcome"),
    ...last,
  ];
  return h(
    "ul.term-list",
    { "aria-label": gettext("Terms") },
    words.filter(Boolean).map((text) => h("li.tag", text)),
  );
}
