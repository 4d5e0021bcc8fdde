// The list of messages, and what can be done about one.

import { dialog, report } from "../lib/dialogs.js";
import { h, iconButton } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { shortTime } from "../lib/time.js";
import { block } from "../people/blocks.js";
import { plainName, profileAddress } from "../people/names.js";
import { reportDialog } from "../people/report.js";
import { isMine } from "./talk.js";

const RUN_SECONDS = 300; // One person's messages that follow so closely share a heading.

const follows = (message, before) =>
  before?.username === message.username &&
  Date.parse(message.at) - Date.parse(before.at) < RUN_SECONDS * 1000;

/** Leaves the rows that are there alone, so that a screen reader reads only the new ones. */
export function drawMessages(list, talk, firstUnread) {
  const keyOf = ({ id, username }) => `${id} ${username}`;
  const messages = talk.messages ?? [];
  const wanted = new Set(messages.map(keyOf));
  for (const row of [...list.children]) if (!wanted.has(row.dataset.message)) row.remove();
  messages.forEach((message, index) => {
    let row = list.children[index];
    if (row?.dataset.message !== keyOf(message)) {
      row = list.insertBefore(messageRow(message, talk), row ?? null);
      row.dataset.message = keyOf(message);
    }
    row.classList.toggle("first-unread", message.id === firstUnread);
    row.querySelector(".by").classList.toggle("unseen", follows(message, messages[index - 1]));
  });
}

function messageRow(message, talk) {
  const label = interpolate(gettext("Report or block %(name)s"), { name: message.username });
  return h(
    "li.message",
    { class: isMine(message) && "own", "data-unread": gettext("New") },
    h("div.by", h("b", plainName(message)), h("time", { datetime: message.at }, shortTime(message.at))),
    h("p", { dir: "auto" }, message.text),
    !isMine(message) &&
      iconButton("more", label, () => showOptions(message, talk).catch(report), { class: "quiet" }),
  );
}

async function showOptions({ id, username, text }, talk) {
  const choice = await dialog(username, (close) => [
    h("blockquote.quoted", { dir: "auto", tabindex: 0 }, text),
    h(
      "div.option-list",
      h("a.button", { href: profileAddress(username) }, gettext("See profile")),
      h("button", { onclick: () => close("report") }, gettext("Report this message")),
      h("button.danger", { onclick: () => close("block") }, gettext("Block this player")),
      h("button", { onclick: () => close(), autofocus: true }, gettext("Close")),
    ),
  ]);
  if (choice === "report") await reportDialog({ username, game: talk.id, message: id }, text);
  if (choice === "block" && (await block(username))) await talk.refresh();
}
