// Reporting someone to the moderators.

import { createOnce } from "../lib/create.js";
import { dialog, toast } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { form, labelled, select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";

/** `subject` is the report without its reason. `quote` shows what it is about; without one, it asks. */
export function reportDialog(subject, quote) {
  const topics = [
    ["person", gettext("Their behaviour")],
    ["name", gettext("Their name")],
  ];
  const fields = [
    quote
      ? h("blockquote.quoted", { dir: "auto", tabindex: 0 }, quote)
      : labelled(gettext("What is it about?"), select({ name: "about" }, topics)),
    labelled(
      gettext("What is wrong?"),
      h("textarea", { name: "reason", required: true, rows: 3, autofocus: true }),
    ),
    h("p.muted", gettext("Only moderators read this. The player is not told who reported them.")),
  ];
  return dialog(interpolate(gettext("Report %(name)s"), { name: subject.username }), (close) => [
    form(fields, gettext("Send the report"), async (values) => {
      await createOnce("/reports", { ...subject, ...values });
      close();
      toast(gettext("Thank you. A moderator will look at it."));
    }),
    goBack(close),
  ]);
}

/** Below a dialog's form. */
export const goBack = (close) => h("button.go-back", { onclick: () => close() }, gettext("Go back"));

/** For a game's title or a tournament's name. */
export const reportTitleButton = (subject, title) =>
  h(
    "button.quiet",
    { "data-key": "report-title", onclick: () => reportDialog(subject, title) },
    icon("flag"),
    gettext("Report the title"),
  );

/** The report of a game's title, if it is someone else's and the viewer can make one. */
export function titleComplaint({ id, title, seats, host_seat: host, your_seat: own, visibility }) {
  const username = seats[host]?.username;
  const isSeen = own !== undefined || visibility === "public";
  return title && me && isSeen && username && own !== host && { username, game: id, about: "title" };
}

/** For the menu of a game's screen. */
export function addTitleReport({ table: { game }, menuItems }) {
  const complaint = titleComplaint(game);
  if (complaint)
    menuItems.push({ text: gettext("Report the title"), onclick: () => reportDialog(complaint, game.title) });
}
