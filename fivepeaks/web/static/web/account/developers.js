// For developers: personal tokens, webhooks and apps.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { actionButton, checkbox, input } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { apps } from "./apps.js";
import { about, ask, entries, entry, folded, inWords, lastUsed, list, remover, scopeNames, section, showSecret, switches } from "./parts.js";
import { addWebhook, webhookEntry } from "./webhooks.js";

export async function developers({ refresh }) {
  return [
    await Promise.all([tokens(refresh), webhooks(refresh), apps(refresh)]),
    h("p.links", h("a", { href: "/api/v1/docs" }, gettext("The API's reference"))),
  ];
}

async function tokens(refresh) {
  const row = ({ id, kind, name, scopes, last_used_at: used }) =>
    kind === "personal" &&
    entry(
      name,
      [...inWords(scopes), lastUsed(used)],
      remover(gettext("Revoke"), gettext("Whatever uses this token stops working."), `/me/tokens/${id}`, refresh),
    );
  const create = async () => {
    const fields = [
      input(gettext("What it is for"), "name", { autocapitalize: "sentences" }),
      Object.entries(scopeNames()).map(([value, text]) => checkbox(text, { name: "scopes", value, checked: value === "read" })),
    ];
    const submit = ({ name }, data) => post("/me/tokens", { name, scopes: data.getAll("scopes") });
    const made = await ask(gettext("New token"), fields, gettext("Create the token"), submit);
    if (!made) return;
    await showSecret(made.name, gettext("Token"), made.token);
    await refresh();
  };
  return section(
    gettext("Personal tokens"),
    about(gettext("With a token, a script of yours acts as you.")),
    entries(await list("/me/tokens"), row, gettext("You have no personal token.")),
    h("div.buttons", actionButton("button", gettext("New token"), create)),
  );
}

async function webhooks(refresh) {
  const hooks = await list("/me/webhooks");
  const add = () => addWebhook((values) => post("/me/webhooks", values), refresh);
  return section(
    gettext("Webhooks"),
    about(gettext("Your notices can be posted to a server of yours.")),
    entries(hooks, (hook) => webhookEntry(hook, `/me/webhooks/${hook.id}`, refresh), gettext("You have no webhook.")),
    hooks.results.length > 0 && folded(gettext("What to be told"), await switches({ webhooks: gettext("Webhooks") })),
    h("div.buttons", actionButton("button", gettext("Add a webhook"), add)),
  );
}
