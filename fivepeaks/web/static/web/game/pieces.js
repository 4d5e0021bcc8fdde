// Goods, cards and pawns, as they appear outside the map.

import { drawing, h, icon, landscape, s, times } from "../lib/dom.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { nameOf, thing } from "./edition.js";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI"];

/** `{berry: 2}` as `["berry", "berry"]`. */
export const oneByOne = (goods) =>
  Object.entries(goods ?? {}).flatMap(([good, count]) => times(count, () => good));

export const goodsInWords = (goods) =>
  Object.entries(goods)
    .map(([good, count]) => `${count} × ${nameOf(good)}`)
    .join(", ");

export const pointsInWords = (count) =>
  interpolate(ngettext("%(count)s point", "%(count)s points", count), { count });

export const numeral = (level) => NUMERALS[level - 1] ?? level;

/** A picture with a number, and `meaning` for those who can't see it or don't know it. */
export const tally = (name, count, meaning) =>
  h("span.tally", { role: "img", "aria-label": meaning, title: meaning }, icon(name), h("b", count));

export const amount = (good, count, sign = "") => tally(good, sign + count, goodsInWords({ [good]: count }));
export const amounts = (goods, sign) =>
  Object.entries(goods ?? {}).map(([good, count]) => amount(good, count, sign));
export const points = (count) => tally("point", count, pointsInWords(count));

const goodsRow = (goods) =>
  h(
    "span.goods",
    { role: "img", "aria-label": goodsInWords(goods) },
    oneByOne(goods).map((good) => icon(good)),
  );

export function backpack(goods, limit) {
  const held = oneByOne(goods);
  const contents = goodsInWords(goods) || gettext("empty");
  const meaning = interpolate(gettext("Backpack: %(contents)s"), { contents });
  const slot = (index) =>
    h("span.slot", { class: index >= limit && "over" }, held[index] && icon(held[index]));
  return h(
    "span.backpack",
    { role: "img", "aria-label": meaning, title: meaning },
    times(Math.max(limit, held.length), slot),
  );
}

/** A pawn bears its seat's number, so that it is known without its colour. */
export const pawnShape = (seat) => [
  s("use", { href: "#i-pawn", width: 32, height: 40 }),
  s("text.pawn-number", { x: 16, y: 33.5 }, seat + 1),
];

export const pawn = (seat) =>
  s("svg.pawn", { class: `seat-${seat}`, viewBox: "0 0 32 40", "aria-hidden": true }, pawnShape(seat));

export const cardArt = (id) => h("span.art", landscape(drawing(id).dataset.view ?? "noon"), icon(id));

export const cardFace = (id) => [cardArt(id), h("span.name", nameOf(id)), h("span.rule", thing(id).text)];

export const panoramaArt = ({ level, points: worth }) =>
  h("span.art.vista", landscape(`level-${level}`), h("span.level", numeral(level)), points(worth));

export const panoramaFace = (panorama) => [panoramaArt(panorama), goodsRow(panorama.cost)];

/** Cards with what they do. */
export const cardList = (ids) =>
  h(
    "ul.card-list",
    grouped(ids).map(([id, copies]) =>
      h("li", icon(id), h("span", h("b", nameOf(id), copies > 1 && ` ×${copies}`), " ", thing(id).text)),
    ),
  );

export const smallCard = (id) => icon(id, `${nameOf(id)}: ${thing(id).text}`);

/** A list as `[thing, how many]`, in the order of first appearance. */
export const grouped = (ids) => [...new Set(ids)].map((id) => [id, ids.filter((each) => each === id).length]);
