// Trees, grass and boulders. Each terrain has its own, so that it is known without its colour.
// There are hundreds, so all shapes of one colour make one path: as separate elements they slow every frame.

import { drawing, s, times } from "../lib/dom.js";

const ROWS = 9;

/** Numbers from 0 to 1 that follow from a text. */
function seeded(text) {
  let state = [...text].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** What grows or lies on a terrain. Each thing is `[colour, path]` pairs. */
const thingsOn = (terrain) =>
  [...drawing(`scenery-${terrain}`).querySelectorAll("use")].map(({ href }) =>
    [...document.querySelector(href.baseVal).children].map((path) => [
      path.getAttribute("fill"),
      path.getAttribute("d"),
    ]),
  );

/** The same tile always looks the same. `isClear` tells where there is room, and `step` is the map's scale. */
export function scenery(tile, isClear, step) {
  const random = seeded(tile.id);
  const things = thingsOn(tile.terrain);
  const offset = (index) => (index - (ROWS - 1) / 2) * 0.415 + (random() - 0.5) * 0.22;
  const spots = times(ROWS ** 2, (index) => ({
    x: tile.x + offset(index % ROWS),
    y: tile.y + offset(Math.floor(index / ROWS)),
    thing: things[Math.floor(random() * things.length)] ?? [],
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
