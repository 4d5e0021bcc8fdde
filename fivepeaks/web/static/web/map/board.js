// The fields and sites, with their names.

import { redraw, s } from "../lib/dom.js";
import { spotInWords, spotPicture } from "./fields.js";
import { at, STEP } from "./ground.js";

const FIELD_SCALE = 0.84; // Leaves room to see the path between neighbours.

const piece = (spot, words) =>
  s("g.field", { transform: `${at(spot)} scale(${FIELD_SCALE})`, role: "img", "aria-label": words }, spotPicture(spot));

function peakName({ x, y, peak }, spots) {
  const side = [1, -1].find((dy) => !spots.has(`${x},${y + dy}`));
  const place = { x: x * STEP, y: y * STEP + (side > 0 ? 76 : -62), "aria-hidden": true };
  return side && s("text.peak-name", place, peak.name);
}

/** Gives the function that draws a view's fields in `layer`. It redraws only those that have changed. */
export function fieldsIn(layer) {
  const holders = new Map();
  return ({ board, seats }, spots) => {
    const fields = board.fields.toSorted((a, b) => !!a.peak - !!b.peak || a.y - b.y);
    redraw(layer, [board.sites, fields.map(({ id }) => id)], () => [
      board.sites.map((site) => piece(site, spotInWords(site, seats))),
      fields.filter(({ peak }) => peak).map((field) => peakName(field, spots)),
      fields.map(({ id }) => holders.set(id, s("g")).get(id)),
    ]);
    for (const field of fields) {
      const words = spotInWords(field, seats);
      redraw(holders.get(field.id), words, () => piece(field, words));
    }
  };
}

/** At the lower left, which pawns and goods leave free, and further out where the picture fills that corner. */
export function placeName({ x, y, name, peak, trades, peak_cost: cost }, isLit) {
  const [dx, dy] = peak ? [-38, 55] : [-27, trades || cost ? 55 : 46];
  return s("text", { class: isLit && "lit", x: x * STEP + dx, y: y * STEP + dy }, name);
}
