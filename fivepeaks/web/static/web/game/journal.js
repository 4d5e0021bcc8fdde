// What has happened, with the others' latest turns set apart.

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { pawn } from "./pieces.js";

const EARLIER_SHOWN = 60;

/** The events since the viewer's last finished turn. For a spectator, the last round. */
export function recentEvents(history, { your_seat: mine, players }, isReplay) {
  const turnEnds = history.filter(({ details }) => details?.ends_turn);
  const isOwn = ({ seat, played_by: by }) => seat === mine && by !== "stand_in";
  const last = mine === undefined || isReplay ? turnEnds.at(-players - 1) : turnEnds.findLast(isOwn);
  return history.slice(last?.version ?? 0).slice(-EARLIER_SHOWN);
}

/** Newest first, so that the news needs no scrolling. */
export function journal(history, recent, isPlaying) {
  const earlier = history.slice(0, history.length - recent.length).slice(-EARLIER_SHOWN);
  return [
    recent.length > 0 && [
      h("h2", isPlaying ? gettext("Since your last turn") : gettext("Latest turns")),
      h("ul.turns.recent", turns(recent)),
    ],
    earlier.length > 0 && [h("h2", gettext("Earlier")), h("ul.turns", turns(earlier))],
  ];
}

function turns(events) {
  const groups = [];
  for (const event of events) {
    const previous = groups.at(-1)?.at(-1);
    if (event.action && previous?.action && !previous.details?.ends_turn) groups.at(-1).push(event);
    else groups.push([event]);
  }
  return groups.reverse().map((group) => {
    const told = group.filter(({ details }, index) => !index || details.kind !== "end_turn" || details.triggers_end);
    const { seat } = group[0];
    return h("li", seat !== undefined && pawn(seat), h("span", told.map(({ text }) => text).join(" ")));
  });
}
