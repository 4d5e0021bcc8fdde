// What there is to say of each thing that can be inspected.

import { h, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { factsOf, spotTitle, thumbnail } from "../map/fields.js";
import { nameOf, thing } from "./edition.js";
import { amount, cardArt, cardList, goodsInWords, numeral, panoramaArt, pointsInWords } from "./pieces.js";

const closed = ({ view }, isAbout) => (view.unavailable ?? []).filter(isAbout);
const actionsAt = (id, { places }) => places.find((place) => place.id === id)?.actions ?? [];

const DESCRIPTIONS = {
  field({ id }, table, offered) {
    const { board, seats } = table.view;
    const spot = [...board.fields, ...board.sites].find((each) => each.id === id);
    const actions = actionsAt(id, offered);
    return (
      spot && {
        picture: thumbnail(spot),
        title: spotTitle(spot),
        body: h("p", factsOf(spot, seats).join(" ")),
        actions,
        obstacles: closed(table, ({ subject }) => subject === id),
        marks: { places: [id], actions: actions.slice(0, 1) },
      }
    );
  },

  cell({ id }, _, offered) {
    const actions = actionsAt(id, offered);
    const [first] = actions;
    return first && { ...card(first.card), body: h("p", first.label), actions, marks: { actions } };
  },

  /** One in the hand, or with `deed`, one that is to be bought, retired or kept. */
  card({ id, deed }, table) {
    const price = deed === "buy" && table.view.market.find((slot) => slot.card === id)?.price;
    if (price === undefined) return undefined;
    const isAbout = ({ kind, card, subject }) => (deed ? kind === deed && subject === id : kind === "play" && card === id);
    const actions = table.actions.filter(isAbout);
    const cost = deed === "buy" && !actions.length && h("p", gettext("Price:"), " ", amount("endorphin", price));
    return { ...card(id), body: [h("p", thing(id).text), cost], actions, obstacles: closed(table, isAbout) };
  },

  panorama({ id }, table) {
    const top = table.view.panoramas.find((pile) => pile.top?.id === id)?.top;
    if (!top) return undefined;
    const worth = { points: pointsInWords(top.points), cost: goodsInWords(top.cost) };
    return {
      picture: panoramaArt(top),
      title: interpolate(gettext("Panorama %(level)s"), { level: numeral(top.level) }),
      body: h("p", interpolate(gettext("Worth %(points)s. Costs %(cost)s."), worth)),
      actions: table.actions.filter(({ panorama }) => panorama === id),
      obstacles: closed(table, ({ subject }) => subject === id),
    };
  },

  played: (_, { mine }) =>
    mine.played.length > 0 && { title: gettext("Played cards"), body: cardList(mine.played) },

  backpack(_, { mine, view }) {
    const count = Object.values(mine.backpack).reduce((sum, each) => sum + each, 0);
    const line = ([good, held]) => h("li", icon(good), goodsInWords({ [good]: held }));
    return {
      title: interpolate(gettext("Backpack: %(count)s of %(limit)s"), { count, limit: view.backpack_limit }),
      body: h("ul.contents", Object.entries({ ...mine.backpack, endorphin: mine.endorphins }).map(line)),
    };
  },
};

const card = (id) => ({ picture: cardArt(id), title: nameOf(id) });

/** `{picture, title, body, actions, obstacles, marks}`, or nothing if the thing is gone from the table. */
export const describe = (which, table, offered) => DESCRIPTIONS[which.kind](which, table, offered) || undefined;
