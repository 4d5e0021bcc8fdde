// Places and plans that are pointed out on the map, and can't be chosen.

import { s } from "../lib/dom.js";
import { at, STEP } from "./ground.js";

/** `places` are ids of fields and sites. `actions` are the API's, and show their paths and targets. */
export function marking(name, { places = [], actions = [] }, spots) {
  const known = (ids) => ids.map((id) => spots.get(id)).filter(Boolean);
  const points = (path) => known(path).map(({ x, y }) => `${x * STEP},${y * STEP}`);
  const ringed = known([...new Set([...places, ...actions.map(({ target }) => target)])]);
  return s(
    "g",
    { "data-marks": name },
    actions.map(({ path }) => path && s("polyline.marked-path", { points: points(path).join(" ") })),
    ringed.map((spot) => s("circle.marked", { r: 54, transform: at(spot) })),
  );
}
