// The seats of a new game, and their order.

import { pawn } from "../game/pieces.js";
import { fill, h, icon, iconButton } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { seatChoice, seatName } from "./seat-choice.js";

const [FEWEST, MOST] = [2, 5];

/** Gives the `element`, and `wish()`: its part of the new game. */
export function seating(bots, friend) {
  const mine = { wish: () => ({ kind: "me" }) };
  const seats = [mine, seatChoice(bots, friend ? { kind: "user", username: friend } : { kind: "open" })];
  const list = h("ol.seating");
  const shuffle = checkbox(gettext("Draw the order of play"), { checked: true, onchange: () => draw() });
  const isDrawn = () => shuffle.control.checked;

  const add = () => {
    // Whoever has chosen a bot or a name most often wants another.
    const { kind, level } = seats.findLast((seat) => seat !== mine).wish();
    seats.push(seatChoice(bots, { kind, level }));
    draw();
    seats.at(-1).kind.focus();
  };
  const remove = (index) => {
    seats.splice(index, 1);
    draw();
    adder.focus();
  };
  const moveUp = (index) => {
    seats.splice(index - 1, 2, seats[index], seats[index - 1]);
    draw();
    list.children[Math.max(index - 1, 1)].querySelector(".earlier").focus();
  };
  const adder = h("button", { type: "button", onclick: add }, icon("plus"), gettext("Add a player"));

  function row(seat, index) {
    const button = (name, text, onclick, className) =>
      iconButton(name, interpolate(text, { number: index + 1 }), () => onclick(index), {
        type: "button",
        class: className,
      });
    seat.kind?.setAttribute("aria-label", seatName(index));
    seat.name?.setAttribute("name", `seats[${index}].username`); // As a refusal names it.
    return h(
      "li",
      pawn(index),
      seat.kind ?? h("b", gettext("You")),
      !isDrawn() && index > 0 && button("previous", gettext("Move seat %(number)s up"), moveUp, "earlier"),
      seat !== mine && seats.length > FEWEST && button("close", gettext("Remove seat %(number)s"), remove),
      seat.details,
    );
  }

  function draw() {
    fill(list, seats.map(row));
    adder.hidden = seats.length === MOST;
  }

  draw();
  return {
    element: h("fieldset.plain", h("legend", gettext("Players")), list, adder, shuffle),
    wish: () => ({ seats: seats.map((seat) => seat.wish()), shuffle_seats: isDrawn() }),
  };
}
