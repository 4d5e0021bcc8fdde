// A webhook, my own or an app's: adding it, testing it, and what became of its deliveries.

import { get, post } from "../lib/api.js";
import { closeButton, dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { actionButton, input } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { dayAndTime } from "../lib/time.js";
import { added, ask, entries, entry, failing, remover, showSecret } from "./parts.js";

/** `save({url})` gives the new webhook. */
export async function addWebhook(save, refresh) {
  const address = input(gettext("Address"), "url", { type: "url", placeholder: "https://" });
  const made = await ask(gettext("Add a webhook"), address, gettext("Add"), save);
  if (!made) return;
  await showSecret(gettext("Webhook"), gettext("Signing secret"), made.secret);
  await refresh();
}

export const webhookEntry = (hook, path, refresh) =>
  entry(
    hook.url,
    [!hook.enabled && gettext("disabled"), failing(hook.failing_since), added(hook.created_at)],
    actionButton("button", gettext("Deliveries"), () => showDeliveries(path).then(refresh)),
    remover(gettext("Remove"), gettext("Nothing more is sent to this address."), path, refresh),
  );

async function showDeliveries(path) {
  const shown = h("div", { role: "status" });
  // The codes are shown as they are, since those are what a developer looks up.
  const row = ({ kind, status, outcome, reply_status: reply, created_at: at }) =>
    entry(`${kind}: ${status}`, [outcome, reply, dayAndTime(at)]);
  const load = async () =>
    fill(shown, entries(await get(`${path}/deliveries?limit=10`), row, gettext("Nothing has been sent lately.")));
  await load();
  await dialog(gettext("Deliveries"), (close) => [
    h(
      "div.entry-buttons",
      actionButton("button", gettext("Send a test"), () => post(`${path}/test`).then(load)),
      actionButton("button", gettext("Refresh"), load),
    ),
    shown,
    closeButton(close),
  ]);
}
