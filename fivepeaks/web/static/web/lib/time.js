// The server's clock, and times in words.

import { language } from "./i18n.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
let serverAhead = 0;

export function noteServerTime(header) {
  const ahead = Date.parse(header) - Date.now();
  // The header has whole seconds, so a small difference is only rounding.
  if (!Number.isNaN(ahead)) serverAhead = Math.abs(ahead) > 2000 ? ahead : 0;
}

export const secondsUntil = (moment) => Math.max(0, (Date.parse(moment) - Date.now() - serverAhead) / 1000);

/** "3 days", "90 minutes": in the largest unit that is exact, or of which there are at least two. */
export function duration(seconds) {
  const fits = ([, size]) => seconds >= 2 * size || seconds === size;
  const [unit, size] = UNITS.find(fits) ?? UNITS.at(-1);
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.round(seconds / size));
}

export const day = (moment) => new Date(moment).toLocaleDateString(language, { dateStyle: "medium" });
