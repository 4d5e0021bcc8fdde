// A tournament's facts in words.

import { h } from "../lib/dom.js";
import { gettext, interpolate, language, ngettext } from "../lib/i18n.js";
import { dayAndTime } from "../lib/time.js";

export const formatName = (format) =>
  ({ swiss: gettext("Swiss"), league: gettext("League") })[format] ?? format;

export const entrantCount = ({ entrants: count }) =>
  interpolate(ngettext("%(count)s entrant", "%(count)s entrants", count), { count });

export const startTime = ({ status, starts_at: at }) =>
  status === "waiting" && at && interpolate(gettext("starts %(day)s"), { day: dayAndTime(at) });

export const roundName = (round) => interpolate(gettext("Round %(round)s"), { round });

export const decimal = (number) => number.toLocaleString(language, { maximumFractionDigits: 2 });

export function stage({ status, format, round, rounds, entrants, max_entrants: most }) {
  const tag = (text, mood) => h("span.tag", { class: mood }, text);
  if (status === "waiting")
    return entrants < most ? tag(gettext("Open to enter"), "fresh") : tag(gettext("Full"));
  if (status === "cancelled") return tag(gettext("Cancelled"), "sore");
  if (status !== "active") return tag(gettext("Over"));
  const isInRounds = format === "swiss";
  return tag(
    isInRounds
      ? interpolate(gettext("Round %(round)s of %(rounds)s"), { round, rounds })
      : gettext("Under way"),
    "warm",
  );
}

/** Why an entrant is out, if they are. */
export const absence = (status) =>
  ({ left: gettext("withdrew"), no_show: gettext("did not show"), removed: gettext("removed") })[status];
