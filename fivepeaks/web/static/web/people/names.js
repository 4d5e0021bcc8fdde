// People's names, wherever they are listed.

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

export const profileAddress = (username) => `#/players/${encodeURIComponent(username)}`;

export const botMark = ({ bot_account: isBot }) => isBot && h("span.tag.bot-mark", gettext("bot account"));

/** A deleted account has no name. */
export const plainName = (person) => [
  h("bdi", person.username || gettext("Deleted account")),
  botMark(person),
];

/** A `note` goes below the name. */
export function playerLink(person, note) {
  const content = [plainName(person), note];
  return person.username
    ? h("a.player", { href: profileAddress(person.username), "data-key": person.username }, content)
    : h("span.player.muted", content);
}
