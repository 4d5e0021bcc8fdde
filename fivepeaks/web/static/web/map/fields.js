// A field in a picture, drawn around 0,0, and in words.

import { nameOf } from "../game/edition.js";
import { goodsInWords, oneByOne } from "../game/pieces.js";
import { s } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { stamp } from "./ground.js";

/** For one to four things: their size and their places. */
const CLUSTERS = [
  [52, [[0, 0]]],
  [
    39,
    [
      [-15, -6],
      [15, 7],
    ],
  ],
  [
    34,
    [
      [0, -16],
      [-16, 11],
      [16, 11],
    ],
  ],
  [
    30,
    [
      [-14, -14],
      [14, -14],
      [-14, 14],
      [14, 14],
    ],
  ],
];

function cluster(goods) {
  const each = oneByOne(goods);
  if (each.length > CLUSTERS.length) return row(Object.entries(goods).map(counted), 0, 28);
  const [size, places] = CLUSTERS[each.length - 1] ?? [];
  return each.map((good, index) => stamp(good, ...places[index], size));
}

const single = (good) => (x, y, size) => stamp(good, x, y, size);
const counted =
  ([good, count]) =>
  (x, y, size) => [
    stamp(good, x, y, size),
    count > 1 && s("text.count", { x: x + size * 0.36, y: y + size * 0.5 }, count),
  ];
const row = (things, y, size, gap = size * 0.92) =>
  things.map((draw, index) => draw((index - (things.length - 1) / 2) * gap, y, size));

/** Each trade is a column: what is paid above, what is gained below. */
function trades(all) {
  const [size, gap] = all.length > 2 ? [28, 29] : [33, 38];
  const side = (key, y) =>
    row(
      all.map(
        (trade) => (x) =>
          s(
            "g",
            { transform: `translate(${x} 0)` },
            row(Object.entries(trade[key]).map(counted), y, size, size / 2),
          ),
      ),
      y,
      size,
      gap,
    );
  const width = Math.max(70, all.length * gap + 8);
  return [
    s("rect.plate.trade", { x: -width / 2, y: -43, width, height: 86, rx: 13 }),
    side("gain", 24),
    side("pay", -24),
    row(
      all.map(() => (x) => s("path.mark", { d: `M${x - 7}-3h14l-7 9z` })),
      0,
      size,
      gap,
    ),
  ];
}

function summit({ peak, stones = [] }) {
  const reward = Object.entries(peak.reward);
  const width = 14 + reward.length * 27;
  const stone = ({ seat, size }, height) =>
    s(
      "g.stone",
      { class: `seat-${seat}`, transform: `translate(-48 ${22 - height * 23})` },
      s("rect", { x: -21 - size * 2, y: -12, width: 42 + size * 4, height: 24, rx: 12 }),
      s("circle", { cx: -13, r: 9 }),
      s("text.owner", { x: -13, y: 5.5 }, seat + 1),
      s("text", { x: 9, y: 6 }, `×${size}`),
    );
  return [
    s("path.peak-edge", { d: "M-57 36-8-59l23 40 10-11 32 66z" }),
    stamp("peak", 0, -13, 122, { class: peak.terrain }),
    s("circle.worth", { cx: 2, cy: 0, r: 18 }),
    s("text.value", { x: 2, y: 10 }, peak.value),
    reward.length > 0 &&
      s(
        "g",
        { transform: "translate(8 38)" },
        s("rect.plate", { x: -width / 2, y: -15, width, height: 30, rx: 15 }),
        row(reward.map(counted), 0, 26, 27),
      ),
    stones.map(stone),
  ];
}

function face(field) {
  if (field.peak) return summit(field);
  if (field.trades) return trades(field.trades);
  if (field.peak_cost) {
    const cost = oneByOne(field.peak_cost);
    return [
      s("path.plate.cost", { d: "M0-48 43-14v44q0 8-8 8h-70q-8 0-8-8v-44z" }),
      s("path.summit-mark", { d: "m-19-10 15-24 8 12 4-4 11 16z" }),
      row(cost.map(single), 14, cost.length > 2 ? 30 : 37, 74 / Math.max(2, cost.length)),
    ];
  }
  if (field.kind === "parking") {
    return [
      s("rect.plate.parking", { x: -33, y: -33, width: 66, height: 66, rx: 14 }),
      s("text.letter", { y: 17 }, "P"),
    ];
  }
  const plate =
    field.kind === "triangle"
      ? s("rect.plate", { x: -33, y: -33, width: 66, height: 66, rx: 12, transform: "rotate(45)" })
      : s("circle.plate", { r: field.gain ? 39 : 24 });
  return [
    plate,
    s("g", { transform: field.kind === "triangle" ? "scale(.88)" : undefined }, cluster(field.gain)),
  ];
}

export function fieldPicture(field) {
  const lying = Object.entries(field.goods ?? {});
  const width = 10 + lying.length * 29;
  return [
    face(field),
    field.bicycle &&
      s(
        "g",
        { transform: field.trades ? "translate(-54 -50)" : "translate(-37 -35)" },
        s("circle.bicycle", { r: 20 }),
        stamp("bicycle", 0, -1, 31),
      ),
    lying.length > 0 &&
      s(
        "g",
        { transform: `translate(${field.peak ? 38 + width / 2 : 22 + width / 4} ${field.trades ? 54 : 38})` },
        s("rect.lying", { x: -width / 2, y: -17, width, height: 34, rx: 9 }),
        row(lying.map(counted), 0, 28, 29),
      ),
  ];
}

export const sitePicture = () => s("path.site", { d: "M-38 28-6-32 9-6l7-8 22 42z" });

export const siteInWords = ({ id, terrain }) => `${id} (${nameOf(terrain)}). ${gettext("Room for a peak.")}`;

export function fieldInWords(field, seats) {
  const say = (text, goods) => goods && interpolate(text, { goods: goodsInWords(goods) });
  const trade = ({ pay, gain }) =>
    interpolate(gettext("Trade %(pay)s for %(gain)s."), { pay: goodsInWords(pay), gain: goodsInWords(gain) });
  const stone = ({ seat, size }) =>
    interpolate(gettext("Stone ×%(size)s: %(name)s."), { size, name: seats[seat].name });
  const names = seats
    .filter(({ position }) => position === field.id)
    .map(({ name }) => name)
    .join(", ");
  return [
    `${field.id} (${field.terrains.map(nameOf).join(", ")}).`,
    field.kind === "parking" && gettext("Car park."),
    field.peak && interpolate(gettext("%(name)s, a peak of value %(value)s."), field.peak),
    say(gettext("Reward for a stone: %(goods)s."), field.peak?.reward),
    field.stones?.map(stone),
    say(gettext("Gives %(goods)s."), field.gain),
    field.trades?.map(trade),
    say(gettext("Add a peak for %(goods)s."), field.peak_cost),
    field.bicycle && gettext("Bicycle stop."),
    say(gettext("Lying here: %(goods)s."), field.goods),
    names && interpolate(gettext("Standing here: %(names)s."), { names }),
  ]
    .flat()
    .filter(Boolean)
    .join(" ");
}
