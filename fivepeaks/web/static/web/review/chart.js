// Everyone's chance to win, turn by turn.

import { pawn } from "../game/pieces.js";
import { h, s } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { percent } from "../teach/hint.js";

const SIDE = 1000;

/**
 * `moments` are `{version, round, win_chances}`, and `marked` are `{version, seat}`, which get numbers.
 * Gives `{element, point(version)}`. A click calls `choose` with the nearest moment's version.
 */
export function chart(game, moments, marked, choose) {
  const across = (index) => index / Math.max(1, moments.length - 1);
  const indexOf = (version) => Math.max(0, moments.findLastIndex((moment) => moment.version <= version));
  const share = (part) => `${(100 * part).toFixed(2)}%`;

  const curve = ({ seat }) =>
    s("polyline.curve", {
      class: [`seat-${seat}`, seat === game.your_seat && "mine"],
      points: moments.map(({ win_chances: all }, index) => [across(index) * SIDE, (1 - all[seat]) * SIDE]).join(" "),
    });
  const level = (chance) => [
    s("line.level", { x2: "100%", y1: share(1 - chance), y2: share(1 - chance) }),
    s("text", { x: -6, y: share(1 - chance), dy: 4, "text-anchor": "end" }, percent(chance)),
  ];
  const every = moments.at(-1).round > 60 ? 20 : moments.at(-1).round > 20 ? 10 : 5;
  const round = (moment, index) =>
    moment.round % every === 0 &&
    moment.round !== moments[index - 1]?.round &&
    s("text", { x: share(across(index)), y: "100%", dy: 17, "text-anchor": "middle" }, moment.round);
  const marker = ({ version, seat }, number) => {
    const index = indexOf(version);
    const spot = { x: share(across(index)), y: share(1 - moments[index].win_chances[seat]) };
    return s("svg.marker", spot, s("circle", { r: 10 }), s("text", { dy: 4.5, "text-anchor": "middle" }, number + 1));
  };
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const part = Math.min(1, Math.max(0, (clientX - left) / width));
    choose(moments[Math.round(part * (moments.length - 1))].version);
  };

  const cursor = s("line.cursor", { y2: "100%" });
  const chances = game.seats.map(() => h("b"));
  const key = ({ seat, name }) =>
    h(
      "li",
      { class: `seat-${seat}` },
      s("svg.stroke", { "aria-hidden": true }, s("line.curve", { class: `seat-${seat}`, x2: "100%", y1: "50%", y2: "50%" })),
      pawn(seat),
      h("span", name),
      chances[seat],
    );
  const element = h(
    "figure.chart",
    s(
      "svg.plot",
      { role: "img", "aria-label": gettext("Each player's chance to win, round by round"), onclick },
      [0, 0.5, 1].map(level),
      moments.map(round),
      s("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" }, game.seats.map(curve)),
      cursor,
      marked.map(marker),
    ),
    h("figcaption", h("p.axis", gettext("Round")), h("ul", game.seats.map(key))),
  );
  const point = (version) => {
    const index = indexOf(version);
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, share(across(index)));
    chances.forEach((each, seat) => (each.textContent = percent(moments[index].win_chances[seat])));
  };
  return { element, point };
}
