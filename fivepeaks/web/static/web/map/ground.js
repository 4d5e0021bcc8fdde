// The map's lowest layer: tiles, their scenery, and paths.

import { s, sprite } from "../lib/dom.js";
import { scenery } from "./scenery.js";

/** SVG units to one step of the game's coordinates. */
export const STEP = 100;
export const TILE = 4 * STEP;

export const at = ({ x, y }) => `translate(${x * STEP} ${y * STEP})`;

export const EVERYWHERE = "M-9000-9000h18000v18000h-18000z";

export const polyline = (spots) => spots.map(({ x, y }) => `${x * STEP},${y * STEP}`).join(" ");

const SQUARE = { x: -TILE / 2 + 3, y: -TILE / 2 + 3, width: TILE - 6, height: TILE - 6, rx: 22 };

export const outline = (names, cell) => s("rect", { ...SQUARE, class: [names].flat().join(" "), transform: at(cell) });

export const stamp = (name, x, y, size, attributes) =>
  s("use", {
    href: sprite(name),
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    ...attributes,
  });

/** A tile's extent, with room for the fields on its edges. */
export const tileReach = (tile) => ({ x: tile.x * STEP, y: tile.y * STEP, reach: TILE / 2 + 55 });

export function ground({ tiles, fields, sites, paths }) {
  const byId = new Map(fields.map((field) => [field.id, field]));
  const lines = paths.map(({ a, b }) => [byId.get(a), byId.get(b)]);
  const route = lines.map(([a, b]) => `M${a.x * STEP} ${a.y * STEP}L${b.x * STEP} ${b.y * STEP}`).join("");
  const isClear = (point) =>
    [...fields, ...sites].every((spot) => distance(point, spot) > 0.52) &&
    lines.every((line) => distanceToLine(point, line) > 0.24);
  const covered = tiles.flatMap((tile) =>
    (tile.covers ?? []).map(({ i, j }) => ({ ...tile, x: (i * TILE) / STEP, y: (j * TILE) / STEP })),
  );
  return [
    s(
      "g.covered",
      covered.map((cell) => [
        outline(["tile", cell.terrain], cell),
        scenery(cell, isClear, STEP),
      ]),
    ),
    tiles.map((tile) => s("rect.tile-edge", { ...SQUARE, y: SQUARE.y + 14, transform: at(tile) })),
    tiles.map((tile) => outline(["tile", tile.terrain], tile)),
    s("g.scenery", tiles.map((tile) => scenery(tile, isClear, STEP))),
    s("path.path-edge", { d: route }),
    s("path.path", { d: route }),
  ];
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function distanceToLine(point, [a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}
