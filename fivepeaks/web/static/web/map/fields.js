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
      all.map(() => (x) => stamp("for", x, 1, 20)),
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
      {
        class: `seat-${seat}`,
        transform: `translate(-54 ${22 - height * 32}) scale(1.32)`,
      },
      stamp("stone", 0, 0, 52),
      s("text.owner", { x: -13, y: 6.5 }, seat + 1),
      s("text", { x: 10, y: 6.5 }, `×${size}`),
    );
  return [
    stamp("field-peak", 0, 0, 150, { class: peak.terrain }),
    s("text.value", { x: 2, y: 10 }, peak.value),
    reward.length > 0 &&
      s(
        "g",
        { transform: "translate(16 38)" },
        s("rect.plate", { x: -width / 2, y: -15, width, height: 30, rx: 15 }),
        row(reward.map(counted), 0, 26, 27),
      ),
    stones.map(stone),
  ];
}

const plate = (kind) => stamp(`field-${kind}`, 0, 0, 100);

function face(field) {
  if (field.peak) return summit(field);
  if (field.trades) return trades(field.trades);
  if (field.peak_cost) {
    const cost = oneByOne(field.peak_cost);
    return [
      plate("peak_cost"),
      row(cost.map(single), 14, cost.length > 2 ? 30 : 37, 74 / Math.max(2, cost.length)),
    ];
  }
  if (field.kind === "triangle")
    return [plate("triangle"), s("g", { transform: "scale(.88)" }, cluster(field.gain))];
  return [plate(field.gain ? "gain" : field.kind), cluster(field.gain)];
}

export function fieldPicture(field) {
  const lying = Object.entries(field.goods ?? {});
  const width = 10 + lying.length * 29;
  return [
    face(field),
    field.bicycle && stamp("bicycle-stop", ...(field.trades ? [-54, -50] : [-37, -35]), 44),
    lying.length > 0 &&
      s(
        "g",
        { transform: `translate(${field.peak ? 38 + width / 2 : 22 + width / 4} ${field.trades ? 54 : 38})` },
        s("rect.lying", { x: -width / 2, y: -17, width, height: 34, rx: 9 }),
        row(lying.map(counted), 0, 28, 29),
      ),
  ];
}

export const spotPicture = (spot) => (spot.kind ? fieldPicture(spot) : stamp("site", 0, 0, 100));

/** A field or a site on its own ground, for use outside the map. */
export const thumbnail = (spot) =>
  s(
    "svg.field.thumbnail",
    { class: spot.terrain ?? spot.terrains[0], viewBox: "-64 -64 128 128", "aria-hidden": true },
    s("g", { transform: spot.stones?.length ? "translate(20 0)" : undefined }, spotPicture(spot)),
  );

export const spotTitle = ({ name, terrain, terrains = [terrain] }) => `${name} (${terrains.map(nameOf).join(", ")})`;

export const spotInWords = (spot, seats) => [`${spotTitle(spot)}.`, ...factsOf(spot, seats)].join(" ");

/** What there is to know of a field or a site, in sentences. */
export function factsOf(field, seats) {
  if (!field.kind) return [gettext("Room for a peak.")];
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
    .filter(Boolean);
}
