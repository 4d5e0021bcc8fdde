// Mountain views drawn from a seed: the same seed always gives the same view.

import { s, times } from "./dom.js";

/** A sky, a sun and four ridges, from the farthest. They run from dawn to dusk. */
const PALETTES = [
  ["#fde3c0", "#fff8e6", "#d5b7c0", "#a29bb8", "#66809b", "#35586a"],
  ["#cfeaf2", "#fff6c9", "#a9cfd6", "#7db5a6", "#509470", "#2f6b45"],
  ["#9fd3ee", "#fffbe0", "#93b7d3", "#7aa58f", "#b5b95c", "#6f9140"],
  ["#fbe7a6", "#fffdf0", "#dcc189", "#cf9f52", "#b06f35", "#70482a"],
  ["#f9b98a", "#fff0b8", "#df8f7d", "#b06578", "#74466e", "#3e2f55"],
  ["#38467e", "#f5f0d8", "#5a62a0", "#434a85", "#2f3568", "#1d2247"],
];

/** Numbers from 0 to 1 that follow from a text. */
export function seeded(text) {
  let state = [...text].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function landscape(seed, hour, { width = 160, summits = 3, trees = 0 } = {}) {
  const random = seeded(seed);
  const [sky, sun, ...ridges] = PALETTES[hour % PALETTES.length];
  const ridge = (fill, depth) => {
    const steps = 2 * summits;
    const height = (step) =>
      42 + depth * 16 - ((step + depth) % 2 ? 8 + random() * (20 - depth * 4) : random() * 5);
    const points = times(steps + 3, (step) => [
      ((step - 1.3 + random() * 0.6) * width) / steps,
      height(step),
    ]);
    const rounded = points.slice(1, -1).map(([x, y], index) => {
      const toward = ([otherX, otherY]) => `${x + (otherX - x) * 0.22} ${y + (otherY - y) * 0.22}`;
      return `L${toward(points[index])}Q${x} ${y} ${toward(points[index + 2])}`;
    });
    return s("path", {
      fill,
      d: `M-50 101L${points[0]}${rounded.join("")}L${points.at(-1)}L${width + 50} 101z`,
    });
  };
  const spruce = () => {
    const [x, size] = [random() * width, 0.5 + random() ** 2 * 1.1];
    const d = "M0-14 2.4-9H1.3L3.6-4.5H2L5 1H-5L-2-4.5H-3.6L-1.3-9H-2.4z";
    return s("path", { d, fill: "#17332c", transform: `translate(${x} 100) scale(${size})` });
  };
  return s(
    "svg.landscape",
    { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    s("rect", { width, height: 100, fill: sky }),
    s("circle", { cx: width * (0.6 + random() * 0.25), cy: 22, r: 10, fill: sun }),
    ridges.map(ridge),
    times(trees, spruce),
  );
}
