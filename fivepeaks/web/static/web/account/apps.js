// The OAuth apps that I have registered.

import { call, get, post } from "../lib/api.js";
import { confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, checkbox, input, labelled } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { about, ask, copyable, folded, list, remover, section, showSecret } from "./parts.js";
import { addWebhook, webhookEntry } from "./webhooks.js";

const fields = ({ name, redirect_uris: uris = [] } = {}) => [
  input(gettext("App's name"), "name", { value: name, autocapitalize: "sentences" }),
  labelled(
    gettext("Redirect URIs, one on each line"),
    h("textarea", { name: "redirect_uris", required: true, rows: 3, spellcheck: "false" }, uris.join("\n")),
  ),
];
const bodyOf = ({ name, redirect_uris: uris }) => ({ name, redirect_uris: uris.split(/\s+/).filter(Boolean) });
const showClientSecret = ({ name, client_secret: secret }) => secret && showSecret(name, "client_secret", secret);

export async function apps(refresh) {
  const title = gettext("Your apps");
  if (me.is_guest) return section(title, about(gettext("Registering an app takes a full account.")));
  const register = async () => {
    const secretive = checkbox(gettext("It runs on a server, and can keep a secret"), { name: "confidential" });
    const submit = (values) => post("/apps", { ...bodyOf(values), confidential: !!values.confidential });
    const made = await ask(gettext("Register an app"), [fields(), secretive], gettext("Register"), submit);
    if (!made) return;
    await showClientSecret(made);
    await refresh();
  };
  return section(
    title,
    about(gettext("People can let an app use their accounts through OAuth, without giving it a password.")),
    await Promise.all((await list("/apps")).results.map((app) => details(app, refresh))),
    h("div.buttons", actionButton("button", gettext("Register an app"), register)),
  );
}

async function details(app, refresh) {
  const path = `/apps/${app.id}`;
  const hook = await get(`${path}/webhook`).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
  const edit = async () =>
    (await ask(app.name, fields(app), gettext("Save"), (values) => call("PATCH", path, bodyOf(values)))) && refresh();
  const replaceSecret = async () => {
    const warning = h("p", gettext("The present secret stops working."));
    if (await confirm(gettext("New secret"), warning, gettext("New secret"))) await showClientSecret(await post(`${path}/secret`));
  };
  const setHook = () => addWebhook((values) => call("PUT", `${path}/webhook`, values), refresh);
  return folded(app.name, [
    copyable("client_id", app.client_id),
    h("ul", app.redirect_uris.map((uri) => h("li", h("small", uri)))),
    hook && h("ul.entry-list", webhookEntry(hook, `${path}/webhook`, refresh)),
    h(
      "div.entry-buttons",
      actionButton("button", gettext("Edit"), edit),
      app.confidential && actionButton("button", gettext("New secret"), replaceSecret),
      !hook && actionButton("button", gettext("Add its webhook"), setHook),
      remover(gettext("Delete"), gettext("Everyone who uses this app is signed out of it."), path, refresh),
    ),
  ]);
}
