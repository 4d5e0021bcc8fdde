// What has happened, with the others' latest turns set apart.

import { h, iconButton } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { grouped, pawn } from "./pieces.js";

const EARLIER_SHOWN = 60;

/** The events since the viewer's last finished turn. For a spectator, the last round. */
export function recentEvents(history, { your_seat: mine, players }, isReplay) {
  const turnEnds = history.filter(({ details }) => details?.ends_turn);
  const isOwn = ({ seat, played_by: by }) => seat === mine && by !== "stand_in";
  const last = mine === undefined || isReplay ? turnEnds.at(-players - 1) : turnEnds.findLast(isOwn);
  return history.slice(last?.version ?? 0).slice(-EARLIER_SHOWN);
}

/** Newest first, so that the news needs no scrolling. `retell` shows a turn on the map. */
export function journal(history, recent, { isPlaying, seats, retell }) {
  const earlier = history.slice(0, history.length - recent.length).slice(-EARLIER_SHOWN);
  const lines = (events) =>
    turns(events)
      .reverse()
      .map((turn) => line(turn, seats, retell));
  return [
    recent.length > 0 && [
      h("h2", isPlaying ? gettext("Since your last turn") : gettext("Latest turns")),
      h("ul.turns.recent", lines(recent)),
    ],
    earlier.length > 0 && [h("h2", gettext("Earlier")), h("ul.turns", lines(earlier))],
  ];
}

/** Groups the events of each turn. Any other event stands alone. */
export function turns(events) {
  const groups = [];
  for (const event of events) {
    const previous = groups.at(-1)?.at(-1);
    if (event.action && previous?.action && !previous.details?.ends_turn) groups.at(-1).push(event);
    else groups.push([event]);
  }
  return groups;
}

/** A turn's events as one text, which names its player once, and counts what they did again. */
export function turnInWords([first, ...rest], seats) {
  const subject = `${seats[first.seat]?.name} `;
  const withoutSubject = ({ text }) =>
    text.startsWith(subject)
      ? text.slice(subject.length).replace(/./, (letter) => letter.toUpperCase())
      : text;
  const more = rest.filter(({ details }) => details.kind !== "end_turn" || details.triggers_end);
  const sentences = grouped(more.map(withoutSubject));
  const counted = ([text, count]) => (count > 1 ? text.replace(/\.?$/, ` ×${count}.`) : text);
  return [first.text, ...sentences.map(counted)].join(" ");
}

function line(turn, seats, retell) {
  const [{ seat, version }] = turn;
  return h(
    "li",
    seat !== undefined && pawn(seat),
    h("span", turnInWords(turn, seats)),
    turn.some(({ details }) => details?.path || details?.added) &&
      iconButton("pin", gettext("Show on the map"), () => retell(turn), { "data-key": `event-${version}` }),
  );
}
