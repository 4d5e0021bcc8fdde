// A thumbnail of the whole map, for when only a part of it is in sight.

import { redraw, s } from "../lib/dom.js";
import { at, TILE } from "./ground.js";

const PAWN_RADIUS = 125;

export function createOverview(onclick) {
  const content = s("g");
  const sight = s("rect.sight");
  // The zoom buttons do the same for the keyboard, so this is only a picture.
  const element = s("svg.overview", { "aria-hidden": true, onclick }, content, sight);
  return {
    element,
    draw({ board, seats }, spots, { left, right, top, bottom }) {
      element.setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
      const square = { x: -TILE / 2 + 12, y: -TILE / 2 + 12, width: TILE - 24, height: TILE - 24, rx: 50 };
      redraw(content, [board.tiles, seats.map(({ position }) => position)], () => [
        board.tiles.map((tile) => s("rect.tile", { ...square, class: tile.terrain, transform: at(tile) })),
        seats.map(({ seat, position }) =>
          s(
            "g",
            { class: `seat-${seat}`, transform: at(spots.get(position)) },
            s("circle", { r: PAWN_RADIUS }),
            s("text", { y: 68 }, seat + 1),
          ),
        ),
      ]);
    },
    frame(box, showsAll) {
      for (const key of ["x", "y", "width", "height"]) sight.setAttribute(key, box[key]);
      element.classList.toggle("needed", !showsAll);
    },
  };
}
