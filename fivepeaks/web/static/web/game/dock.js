// Below the map: what is asked of the player, the ways to answer, and their hand.

import { h, icon, redraw } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choices, destinations } from "./choices.js";
import { canPickUp } from "./controls.js";
import { nameOf, thing } from "./edition.js";
import { belongings, hand, handInOrder } from "./hand.js";
import { playableCards } from "./offers.js";

const CARDS_WITH_TEXT = 5; // More kinds than this leave no room for it.
const CARDS_IN_A_ROW = 6; // On a phone.

const tool = (name, text, onclick, attributes) =>
  h(
    "button.tool",
    { "data-key": name, "aria-label": text, title: text, onclick, ...attributes },
    icon(name),
    h("span", text),
  );

export class Dock {
  #decision = h("div.decision", { tabindex: -1 });
  #hand = h("div.hand", { role: "group", "data-part": "hand", "aria-label": gettext("Your hand") });
  #belongings = h("div.belongings", { "data-part": "backpack" });
  element = h("section.dock", { "aria-label": gettext("Your move") }, this.#decision, this.#hand, this.#belongings);
  #aim = {};

  constructor(screen) {
    this.screen = screen;
  }

  get question() {
    return this.#decision.querySelector(".question")?.textContent ?? "";
  }

  /** Whether the picked card's destinations lie too far apart for the map, and are listed here. */
  get isListing() {
    return !!this.#aim.isScattered;
  }

  draw() {
    const { table, controls } = this.screen;
    const { view, mine, isPlaying, card, steps } = table;
    const listed = this.#scattered();
    const isMidTurn = view.prompt ? !table.actions.some((action) => action.card) : steps.length > 0;
    this.element.classList.toggle("mid-turn", isMidTurn);
    this.element.classList.toggle("listing", listed.length > 0);
    const kinds = isPlaying ? handInOrder(table).length : 0;
    this.#hand.classList.toggle("many", kinds > CARDS_WITH_TEXT);
    this.#hand.classList.toggle("two-rows", kinds > CARDS_IN_A_ROW);
    this.#hand.style.setProperty("--columns", Math.ceil(kinds / 2));
    const state = [table.busy, table.offline, table.isSending, table.isPlanning, table.draft.isStale];
    const asked = [view.prompt, view.seats.map(({ status }) => status), steps.length, card, table.suggested, state];
    redraw(this.#decision, isPlaying && asked, () => isPlaying && decision(this.screen, listed));
    const cards = isPlaying && [mine.hand, card, [...playableCards(table)]];
    redraw(this.#hand, cards, () => isPlaying && hand(table, controls));
    redraw(this.#belongings, isPlaying && mine, () => isPlaying && belongings(table, controls));
  }

  /** Rings what is to be pressed next for this action: its card, and then its button or its destination. */
  pointOut(action) {
    const keys = action ? [action.id, `to ${action.target}`, !this.screen.table.card && action.card] : [];
    for (const button of this.element.querySelectorAll(".card, .choice, .destination")) {
      button.classList.toggle("on-the-way", keys.includes(button.dataset.key));
    }
  }

  /** The picked card's destinations, if the map can't show them all. Judged once, as the list changes its size. */
  #scattered() {
    const { table, offered, map } = this.screen;
    const places = table.card ? offered.places.filter(({ actions }) => actions[0].kind === "move") : [];
    const key = places.map(({ id }) => id).join(" ");
    if (key !== this.#aim.key) {
      const pawn = key && table.view.board.fields.find(({ id }) => id === table.mine.position);
      this.#aim = { key, isScattered: key && !map.holds([pawn, ...places]) };
    }
    return this.#aim.isScattered ? places : [];
  }
}

function decision({ table, offered, controls }, listed) {
  const { view, steps, suggested, card, isPlanning } = table;
  const isAlone = view.seats.every((seat) => seat === table.mine || seat.kind === "bot" || seat.status !== "joined");
  const isUnsent = steps.length > 0 && !table.isSending;
  const isBlind = table.draft.isStale;
  const canSend = isUnsent && !view.prompt && !isPlanning && !table.busy && (!isBlind || table.offline);
  return [
    h(
      "div.asking",
      h("p.question", question(table, offered.places, listed)),
      card && tool("close", gettext("Put back"), () => controls.pick(undefined)),
      isUnsent && tool("undo", gettext("Undo"), controls.undo),
      isAlone && view.prompt && !isPlanning && tool("hint", gettext("Hint"), controls.hint),
      !view.prompt && !steps.length && !isPlanning && !table.isSending && controls.whileWaiting?.(),
    ),
    listed.length > 0 && destinations(listed, view, suggested[0], controls),
    choices(offered.buttons, suggested[0], controls),
    canSend &&
      h(
        "div.choices",
        h(
          "button.choice.primary",
          { onclick: controls.send },
          icon("check"),
          isBlind ? gettext("Queue this move") : gettext("Confirm turn"),
        ),
      ),
  ];
}

const said = (main, more) => [h("b", main), more && h("span.muted", " ", more)];

function question(table, places, listed) {
  const { view, steps, card } = table;
  if (!view.prompt) return unprompted(table);
  if (card) {
    const onTheMap = places.length > 0 && !listed.length && gettext("Choose a marked place on the map.");
    return [h("b", nameOf(card), ": "), thing(card).text, onTheMap && h("span.muted.aside", " ", onTheMap)];
  }
  if (canPickUp(table.actions)) return said(view.prompt.text, gettext("Goods lie here: pick them up first."));
  const canGoStraight = view.prompt.kind === "play_card" && places.length > 0 && !steps.length;
  return said(view.prompt.text, canGoStraight && gettext("Or choose a ringed field."));
}

function unprompted({ steps, draft, offline, isSending, isPlanning }) {
  const labels = steps.map(({ action }) => action.label).join(" → ");
  if (isSending && offline) return said(gettext("Your move is queued, and will be sent when the connection is back."), labels);
  if (isSending) return gettext("Sending your move…");
  if (draft.isStale) return offline ? said(gettext("With no connection, what follows can't be shown. You may have to finish the turn online."), labels) : gettext("One moment…");
  if (isPlanning) return said(gettext("Your plan can go no further."), steps.at(-1)?.action.label);
  if (!steps.length) return h("span.muted", gettext("The others are on the trail."));
  const leavesGoods = canPickUp((steps.at(-2)?.view ?? draft.start).prompt?.actions ?? []);
  const isLeaving = leavesGoods && steps.at(-1).action.kind !== "pick_up";
  if (isLeaving) return said(gettext("You are leaving goods behind."), gettext("Undo to pick them up."));
  return said(gettext("Your turn is ready to send."));
}
