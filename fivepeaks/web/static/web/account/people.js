// Other players: who may invite me, whom I have blocked, and what moderators have decided.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { actionButton, form, input } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { dayAndTime } from "../lib/time.js";
import { block, unblock } from "../people/blocks.js";
import { setting } from "./front.js";
import { about, added, entries, entry, list, section } from "./parts.js";

export async function people({ refresh }) {
  const [account, blocks, decisions] = await Promise.all([get("/me"), list("/me/blocks"), list("/me/moderation")]);
  const inviters = {
    everyone: gettext("Everyone"),
    registered: gettext("Everyone but guests"),
    played_with: gettext("Those I have played with"),
    nobody: gettext("Nobody"),
  };
  const name = input(gettext("Player's name"), "username", { spellcheck: "false", pattern: "\\s*[^.\\s].*" });
  const blocked = ({ username, created_at: since }) =>
    entry(username, added(since), actionButton("button", gettext("Unblock"), () => unblock(username).then(refresh)));
  const decision = ({ text, note, at }) => entry([text, note && h("q", note)], dayAndTime(at));
  return [
    section(
      gettext("Invitations"),
      setting(gettext("Who may invite me"), "invitations_from", Object.entries(inviters), account.invitations_from),
    ),
    section(
      gettext("Blocked players"),
      about(gettext("You and they can't invite each other, or join each other's games.")),
      entries(blocks, blocked, gettext("You have blocked nobody.")),
      form(name, gettext("Block"), async ({ username }) => (await block(username.trim())) && refresh()),
    ),
    section(gettext("Moderators' decisions"), entries(decisions, decision, gettext("None concerns you."))),
  ];
}
