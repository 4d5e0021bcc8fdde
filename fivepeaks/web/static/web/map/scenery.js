// Trees, grass and boulders. Each terrain has its own, so that it is known without its colour.
// There are hundreds, so all shapes of one colour make one path: as separate elements they slow every frame.

import { s, times } from "../lib/dom.js";
import { seeded } from "../lib/landscape.js";

const dot = (x, y, r) =>
  `m${x - r} ${y}c0 ${-1.3 * r} ${2 * r} ${-1.3 * r} ${2 * r} 0s${-2 * r} ${1.3 * r} ${-2 * r} 0z`;

// A thing is `[colour, path]` pairs. Paths use only relative commands and no arcs, so that they scale by number.
const TRUNK = ["#56583a", "m-1.5 6h3v8h-3z"];
const SPRUCE = [
  TRUNK,
  ["#3f7c4e", "m0-15 6 9h-3l6 8h-4l6 8h-22l6-8h-4l6-8h-3z"],
  ["#346d46", "m0-15 6 9h-3l6 8h-4l6 8h-11z"],
];
const BEECH = [
  TRUNK,
  ["#7bb05a", "m-7 7c-8-2-6-11-1-12 0-10 16-10 16 0 6 2 6 11-1 12z"],
  ["#669f50", "m7 7c7-1 7-10 1-12 1 7-6 11-15 12z"],
];
const GRASS = [["#a9a045", "m-2 12q-2-6-7-9 6 1 8 5 0-7-3-12 5 5 5 11 2-6 6-9-3 6-3 12 3-4 7-4-5 2-6 6z"]];
const FLOWERS = [
  ["#a9a045", "m-4.5 12v-11h1.5v11zm9 0v-7h1.5v7z"],
  ["#fbf3d6", dot(-4, -1, 3.6)],
  ["#c283a0", dot(5, 4, 3)],
];
const BOULDER = [
  ["#c8cbd3", "m-13 12 4-12 8-7 8 5 6 14z"],
  ["#8a90a0", "m-1-7 8 5 6 14h-13l2-10z"],
];
const SCREE = [
  ["#c8cbd3", "m-11 11 3-6 6-1 3 7z"],
  ["#8a90a0", "m-2 4 3 7h-5zm5 8 2-4 5 1 1 3z"],
];
const THINGS = { forest: [SPRUCE, SPRUCE, BEECH], meadow: [GRASS, GRASS, FLOWERS], rock: [BOULDER, SCREE] };
const ROWS = 9;

/** The same tile always looks the same. `isClear` tells where there is room, and `step` is the map's scale. */
export function scenery(tile, isClear, step) {
  const random = seeded(tile.id);
  const things = THINGS[tile.terrain] ?? [[]];
  const offset = (index) => (index - (ROWS - 1) / 2) * 0.415 + (random() - 0.5) * 0.22;
  const spots = times(ROWS ** 2, (index) => ({
    x: tile.x + offset(index % ROWS),
    y: tile.y + offset(Math.floor(index / ROWS)),
    thing: things[Math.floor(random() * things.length)],
    size: 1.1 + random() * 0.6,
    isKept: random() < 0.62,
  }));
  const paths = new Map();
  for (const { x, y, thing, size } of spots.filter((spot) => spot.isKept && isClear(spot))) {
    for (const [colour, shape] of thing) {
      const scaled = shape.replace(/-?[\d.]+/g, (number) => ` ${(number * size).toFixed(1)}`);
      paths.set(
        colour,
        `${paths.get(colour) ?? ""}M${Math.round(x * step)} ${Math.round(y * step)}${scaled}`,
      );
    }
  }
  return [...paths].map(([fill, d]) => s("path", { fill, d }));
}
