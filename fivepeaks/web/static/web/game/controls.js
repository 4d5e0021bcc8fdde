// What the player's taps and keys do, and what keeps a slip from costing a turn.

import { report, toast } from "../lib/dialogs.js";
import { gettext } from "../lib/i18n.js";
import { showHiker } from "./hikers.js";
import { acceptsReveal, confirmsTurns } from "./menu.js";
import { playableCards } from "./offers.js";

/** These are chosen to end the turn, and send it. After any other kind, known or not, it waits to be confirmed. */
const FINAL = ["collect", "stone", "rest", "buy", "bury", "end_turn"];
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

export const canPickUp = (actions) => actions.some(({ kind }) => kind === "pick_up");

export function createControls(screen) {
  const { table } = screen;
  table.onovertaken = ({ isPlan }) =>
    toast(
      isPlan
        ? gettext("The game moved on, and not all of these turns can still be played.")
        : gettext("The game moved on before your turn was sent."),
    );
  ignoreDoubleTaps(table.signal);

  /** `isRead` if it was chosen beside its explanation, which then said whether it reveals. */
  async function take(action, { isRead } = {}) {
    const asks = action.reveals && !isRead && !table.isPlanning;
    if (table.busy || (asks && !(await acceptsReveal(action, canPickUp(table.actions))))) return;
    // The clock may have passed the turn on while a dialog was open.
    if (!table.actions.some(({ id }) => id === action.id)) return;
    screen.peek.close();
    const hold = confirmsTurns() || !FINAL.includes(action.kind) || canPickUp(table.actions);
    await table.take(action, { hold });
  }

  async function hint() {
    await table.askForHint();
    const target = table.suggested[0]?.target;
    if (target && screen.dock.isListing) screen.look([target]);
  }

  function inspect(thing) {
    if (thing.kind === "seat") return showHiker(table.view.seats[thing.id], screen.peek.extras(thing));
    screen.news.stop();
    screen.peek.show(thing);
    if (thing.kind === "field") screen.look([thing.id]);
  }

  const controls = {
    inspect,
    take: (action, how) => take(action, how).catch(report),
    undo: () => table.undo(),
    hint: () => table.view.prompt && !table.isPlanning && hint().catch(report),
    send: () => table.send().catch(report),

    /** A card that can't be played is explained, and one that is picked already is put back. */
    pick(card) {
      if (card && (table.busy || !playableCards(table).has(card))) return inspect({ kind: "card", id: card });
      if (table.busy) return;
      screen.peek.close();
      if (table.actions.some((action) => card && action.card === card && (action.target || action.cell))) screen.look();
      table.pick(card === table.card ? undefined : card);
    },

    /** A mouse has seen what a place is, and which card goes there, by pointing. A finger must tap to see. */
    choose(id, isTouch) {
      if (!id) return screen.peek.close();
      const place = screen.offered.places.find((each) => each.id === id);
      const isTappedAgain = screen.peek.thing?.id === id && place?.actions.length === 1;
      if (place && (!isTouch || isTappedAgain)) controls.take(place.actions[0]);
      else inspect({ kind: place?.isCell ? "cell" : "field", id });
    },

    /** Shows an earlier turn on the map. */
    retell(turn) {
      screen.peek.close();
      screen.look();
      screen.news.retell([turn]);
    },
  };
  return controls;
}

/** The second half of a double tap would press whatever the first has put under the finger. */
function ignoreDoubleTaps(signal) {
  let first, isTouch, wasOnBoard;
  const onclick = (event) => {
    const isSecond =
      (isTouch ? event.detail > 0 : event.detail > 1) &&
      event.timeStamp - first?.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP.pixels;
    if (!isSecond) first = event.target.closest(".choice, .card, .destination, .ware, .advice button, .board") ? event : undefined;
    else if (!event.target.closest(".board") || !wasOnBoard) event.stopPropagation();
    if (!isSecond) wasOnBoard = !!event.target.closest(".board");
  };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), { signal, capture: true });
  addEventListener("click", onclick, { signal, capture: true });
}
