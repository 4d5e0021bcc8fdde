// Downloading my data, and deleting the account.

import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { saveFile } from "../lib/save-file.js";
import { deleteAccount } from "../lib/session.js";
import { ask, presentPassword, section } from "./parts.js";

async function close() {
  const fields = [h("p.note.sore", gettext("This can't be undone.")), presentPassword()];
  if (!(await ask(gettext("Delete the account"), fields, gettext("Delete it for good"), deleteAccount))) return;
  toast(gettext("Your account is deleted."));
  location.replace("#/");
}

export const data = () => [
  section(
    gettext("Download"),
    h("p", gettext("One file holds your account, your games and everything else that is stored about you.")),
    actionButton("button", gettext("Download my data"), () => saveFile("/me/export", "five-peaks.json")),
  ),
  section(
    gettext("Delete the account"),
    h("p", gettext("You leave every game that is under way, and your bots and apps are deleted too. Others keep the games that they played with you.")),
    actionButton("button.danger", gettext("Delete the account"), close),
  ),
];
