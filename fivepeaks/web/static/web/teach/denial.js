// What the player has just tried and can't do, with the server's reasons.

import { gettext } from "../lib/i18n.js";

const shortfall = ({ missing }) => Object.values(missing).reduce((sum, count) => sum + count);

/** `{title, reason}`, or nothing. */
export function denial({ view, steps, card, actions }) {
  const offers = (kind) => actions.some((action) => action.kind === kind);
  const closed = (kind) => (offers(kind) ? [] : (view.unavailable ?? []).filter((each) => each.kind === kind));

  const panoramas = closed("panorama").filter((each) => each.card === card && each.missing);
  if (panoramas.length) {
    const [nearest] = panoramas.sort((a, b) => shortfall(a) - shortfall(b));
    return { title: gettext("No panorama is in reach yet"), reason: nearest.reason };
  }

  // A prompt that offers cards is a new turn's, as when turns are being queued.
  const hasArrived = ["move", "pick_up"].includes(steps.at(-1)?.action.kind) && !actions.some((each) => each.card);
  const titles = {
    add_peak: gettext("You can't add a peak here"),
    stone: gettext("You can't leave a stone here"),
    trade: gettext("You can't trade here"),
  };
  const kind = hasArrived && Object.keys(titles).find((each) => closed(each).length);
  if (!kind) return undefined;
  const [first] = closed(kind).sort((a, b) => (a.missing && b.missing ? shortfall(a) - shortfall(b) : 0));
  return { title: titles[kind], reason: first.reason };
}
