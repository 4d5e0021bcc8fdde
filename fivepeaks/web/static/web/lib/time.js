// The server's clock, and times in words.

import { h } from "./dom.js";
import { language, locale } from "./i18n.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const HURRY_SECONDS = 30;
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

/** "2 days 23 hr", "5 hr 12 min", and in the last hour "4:32". */
function timeLeft(seconds) {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const [[unit, size], [lesser, lesserSize]] = UNITS.slice(seconds < 86400 ? 1 : 0);
  const say = (name, count) => new Intl.NumberFormat(language, { style: "unit", unit: name }).format(Math.floor(count));
  return `${say(unit, seconds / size)} ${say(lesser, (seconds % size) / lesserSize)}`;
}

function tick(clock) {
  const seconds = secondsUntil(clock.dateTime);
  const text = timeLeft(seconds);
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("hurry", seconds < HURRY_SECONDS);
  return clock;
}

/** The time until `moment`, which counts down for as long as it is on the page. */
export const countdown = (moment) => tick(h("time.countdown", { datetime: moment }));
setInterval(() => document.hidden || document.querySelectorAll("time.countdown").forEach(tick), 1000);

export const dayAndTime = (moment) =>
  new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** With its day, unless that is today. */
export function shortTime(moment) {
  const date = new Date(moment);
  const itsDay = date.toDateString() !== new Date().toDateString() && { day: "numeric", month: "short" };
  return date.toLocaleString(locale(), { hour: "numeric", minute: "2-digit", ...itsDay });
}

/** It doesn't break across lines. */
export const day = (moment) =>
  new Date(moment).toLocaleDateString(locale(), { dateStyle: "medium" }).replaceAll(" ", "\u00a0");
