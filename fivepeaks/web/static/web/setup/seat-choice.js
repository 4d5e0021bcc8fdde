// Who is to have a seat: anyone, a bot, or someone by name.

import { fill, h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";

/** Gives the fields `kind` and `name`, the `details` that go below `kind`, and the seat's `wish()` for the API. */
export function seatChoice(bots, { kind: chosen, level, username }) {
  const options = [
    ["open", gettext("Open seat, joined by a link")],
    ["user", gettext("Invite a player by name")],
    ...bots.map(({ id, name }) => [`bot:${id}`, interpolate(gettext("Bot: %(name)s"), { name })]),
  ];
  const kind = select({ onchange: () => explain() }, options, level ? `bot:${level}` : chosen);
  const name = h("input", {
    name: "username",
    required: true,
    autocapitalize: "none",
    autocomplete: "off",
    value: username,
    placeholder: gettext("Player's name"),
    "aria-label": gettext("Player's name"),
  });
  const details = h("div.whole-row");
  const bot = () => bots.find(({ id }) => kind.value === `bot:${id}`);
  const explain = () =>
    fill(details, kind.value === "user" ? h("label.labelled", name) : bot() && h("small", bot().description));
  explain();
  const wish = () => {
    if (bot()) return { kind: "bot", level: bot().id };
    return kind.value === "user" ? { kind: "user", username: name.value.trim() } : { kind: "open" };
  };
  return { kind, name, details, wish };
}

export const seatName = (seat) => interpolate(gettext("Seat %(number)s"), { number: seat + 1 });
