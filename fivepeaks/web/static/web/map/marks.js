// What is pointed out on the map, and can't be chosen: places, plans, and what is new.

import { s } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { at, outline, polyline, STEP, TILE } from "./ground.js";

const RING = 54;

/** A path that stops at the ring round its end, with an arrowhead. */
function arrow(way) {
  const [from, to] = way.slice(-2);
  if (!to) return undefined;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const tip = { x: to.x - (Math.cos(angle) * RING) / STEP, y: to.y - (Math.sin(angle) * RING) / STEP };
  return [
    s("polyline.marked-path", { points: polyline([...way.slice(0, -1), tip]) }),
    s("path.arrowhead", { d: "M10 0-16-16v32z", transform: `${at(tip)} rotate(${(angle * 180) / Math.PI})` }),
  ];
}

/** `places` are ids of fields and sites. `actions` are the API's, and show their paths, targets and cells. */
export function marking(name, { places = [], actions = [] }, spots) {
  const known = (ids) => ids.map((id) => spots.get(id)).filter(Boolean);
  const ringed = known([...new Set([...places, ...actions.map(({ target }) => target)])]);
  return s(
    "g",
    { "data-marks": name },
    actions.map(({ path, cell }) => [path && arrow(known(path)), cell && outline("marked", cell)]),
    ringed.map((spot) => s("circle.marked", { r: RING, transform: at(spot) })),
  );
}

/** A tile that was laid lately, or a peak. */
export function novelty({ cell, target }, spots) {
  const spot = cell ?? spots.get(target);
  return s(
    "g.novelty",
    cell ? outline("new-tile", cell) : s("circle.new-peak", { r: 66, transform: at(spot) }),
    s(
      "g",
      { transform: `${at(spot)} translate(${cell ? `${78 - TILE / 2} ${26 - TILE / 2}` : "0 -62"})` },
      s("text.grows", gettext("New")),
    ),
  );
}
