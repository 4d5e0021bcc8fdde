// My account: a front page, and a page for each topic. A topic is `async ({refresh, signal}) => sections`.

import { isCutOff } from "../lib/connection.js";
import { h, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { bots } from "./bots.js";
import { data } from "./data.js";
import { developers } from "./developers.js";
import { front, heading } from "./front.js";
import { notices } from "./notices.js";
import { people } from "./people.js";
import { security } from "./security.js";

const topics = () => ({
  notices: [notices, gettext("Notices"), gettext("Mail, push, and what to be told")],
  people: [people, gettext("Other players"), gettext("Invitations, blocks and moderators' decisions")],
  security: [security, gettext("Password and access"), gettext("Your devices, and apps that you have let in")],
  bots: [bots, gettext("Bot accounts"), gettext("For programs that you write")],
  developers: [developers, gettext("For developers"), gettext("Tokens, webhooks and your own apps")],
  data: [data, gettext("Your data"), gettext("Download it, or delete the account")],
});

const menu = () =>
  h(
    "nav.panel.topics",
    { "aria-label": gettext("Account") },
    Object.entries(topics()).map(([id, [, title, text]]) =>
      h("a", { href: `#/account/${id}` }, h("span.entry", h("strong", title), h("small", text)), icon("next")),
    ),
  );

export async function accountPage({ params: [id], show, signal }) {
  if (!me) return location.replace(`#/sign-in?${new URLSearchParams(id ? { next: location.hash } : {})}`);
  if (id && !Object.hasOwn(topics(), id)) return location.replace("#/account");
  const [topic, title] = topics()[id] ?? [front];
  const back = () => h("a.button.round", { href: "#/account", "aria-label": gettext("Account") }, icon("previous"));
  const draw = (sections) =>
    me && show(h("div.page.narrow.account", h("div.title", id ? [back(), h("h1", title)] : heading()), sections));
  const refresh = async () => draw(await topic({ refresh, signal, menu }));
  const opening = refresh();
  if (!id && (await isCutOff(opening))) draw(menu()); // Logging out needn't wait for a dead connection.
  await opening;
}
