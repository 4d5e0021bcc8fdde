// A thumbnail of the whole map, for when only a part of it is in sight. It is only a picture.

import { redraw, s } from "../lib/dom.js";
import { at, TILE } from "./ground.js";

export function createOverview() {
  const content = s("g");
  const sight = s("rect.sight");
  return {
    element: s("svg.overview", { "aria-hidden": true }, content, sight),
    draw({ board }, { positions, aimed }, spots, { left, right, top, bottom }) {
      this.element.setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
      const square = { x: -TILE / 2 + 12, y: -TILE / 2 + 12, width: TILE - 24, height: TILE - 24, rx: 50 };
      redraw(content, [board.tiles, positions, aimed.map(({ id }) => id)], () => [
        board.tiles.map((tile) => s("rect.tile", { ...square, class: tile.terrain, transform: at(tile) })),
        aimed.map((place) => s("circle.aimed", { r: 65, transform: at(place) })),
        positions.map((id, seat) => s("circle", { class: `seat-${seat}`, r: 90, transform: at(spots.get(id)) })),
      ]);
    },
    frame(box) {
      for (const key of ["x", "y", "width", "height"]) sight.setAttribute(key, box[key]);
    },
  };
}
