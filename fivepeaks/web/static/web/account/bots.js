// Bot accounts, under which my programs play.

import { post } from "../lib/api.js";
import { createOnce } from "../lib/create.js";
import { confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, form, input } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { profileAddress } from "../people/names.js";
import { about, entries, entry, lastUsed, list, remover, section, showSecret } from "./parts.js";

export async function bots({ refresh }) {
  const showToken = async ({ token, user }) => {
    await showSecret(user.username, gettext("Token"), token);
    await refresh();
  };
  const row = ({ id, username, suspended, last_used_at: used }) => {
    const replace = async () => {
      const warning = h("p", gettext("The present token stops working."));
      if (await confirm(gettext("New token"), warning, gettext("New token"))) await showToken(await post(`/me/bots/${id}/token`));
    };
    return entry(
      h("a", { href: profileAddress(username) }, username),
      [suspended && gettext("suspended"), lastUsed(used)],
      actionButton("button", gettext("New token"), replace),
      remover(gettext("Delete"), gettext("It resigns its games, and is deleted for good."), `/me/bots/${id}`, refresh),
    );
  };
  const create = (wish) => createOnce("/me/bots", wish).then(showToken);
  return [
    section(
      gettext("Your bots"),
      about(gettext("A program plays under a bot account, with its own name, token and rating. Others see that it is one.")),
      entries(await list("/me/bots"), row, gettext("You have no bot account.")),
    ),
    section(
      gettext("Add a bot"),
      form(input(gettext("Bot's name"), "username", { spellcheck: "false" }), gettext("Create the bot account"), create),
    ),
  ];
}
