// The places that can be chosen.

import { s } from "../lib/dom.js";
import { spotInWords } from "./fields.js";
import { at, EVERYWHERE, stamp, STEP, TILE } from "./ground.js";

/** Dims all but `places`. */
export const veil = (places) =>
  s("path.veil", {
    d:
      EVERYWHERE +
      places.map(({ x, y }) => `M${x * STEP - 50} ${y * STEP}a50 50 0 1 0 100 0a50 50 0 1 0-100 0`).join(""),
  });

/** `spot` is the field or site there, unless the place is a cell for a tile. */
export function target(place, spot, seats, { isTentative, suggested }) {
  const isSuggested = place.actions.some(({ id }) => id === suggested?.id);
  const meaning = [...place.actions.map(({ label }) => `${label}.`), spot && spotInWords(spot, seats)];
  const radius = spot?.trades || spot?.peak ? 49 : 42;
  const half = TILE / 2 - 14;
  return s(
    "g.target",
    {
      class: [isTentative && "tentative", isSuggested && "suggested"],
      transform: at(place),
      role: "button",
      tabindex: 0,
      "aria-label": meaning.filter(Boolean).join(" "),
      "data-key": place.id,
      "data-action": place.actions[0].id,
    },
    s("circle.reach.grows", { r: 39 }),
    place.isCell
      ? [
          s("rect.ring", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 22 }),
          stamp(place.actions[0].card, 0, 0, 130),
        ]
      : [s("circle.halo", { r: radius }), s("circle.ring", { r: radius })],
    isSuggested && [s("circle.bulb", { cx: 50, cy: -50, r: 22 }), stamp("hint", 50, -50, 30)],
  );
}
