// Notices: push to this device and others, the address for mail, and what each is sent.

import { call, get, post } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { h, redraw } from "../lib/dom.js";
import { actionButton, form, input } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { canPush, disablePush, enablePush, isPushBlocked, pushId } from "../lib/push.js";
import { pause } from "../lib/retry.js";
import { about, added, entry, failing, list, presentPassword, remover, section, switches } from "./parts.js";

const LOOKS_AT_SECONDS = [1, 2, 4, 8, 15, 30]; // A mail server takes its time to refuse an address.

export async function notices({ refresh, signal }) {
  const [account, devices, table] = await Promise.all([
    get("/me"),
    list("/me/push-subscriptions"),
    switches({ push: gettext("Push"), email: gettext("E-mail") }),
  ]);
  return [push(devices.results, refresh), mail(account, refresh, signal), section(gettext("What to be told"), table)];
}

function thisDevice(refresh) {
  if (!canPush()) return about(gettext("This browser takes no push notices. On an iPhone, add the app to the home screen first."));
  if (isPushBlocked()) return h("p.note.warm", gettext("This browser blocks our notices. Allow them in its settings for this site."));
  return actionButton("button.primary", gettext("Turn on for this device"), () => enablePush().then(refresh));
}

function push(devices, refresh) {
  const row = ({ id, endpoint, created_at: since, failing_since: failingSince }) => {
    const path = `/me/push-subscriptions/${id}`;
    const test = () => post(`${path}/test`).then(() => toast(gettext("A test is on its way.")));
    return entry(
      id === pushId() ? gettext("This device") : gettext("Another device"),
      [new URL(endpoint).hostname, added(since), failing(failingSince)],
      actionButton("button", gettext("Send a test"), test),
      id === pushId()
        ? actionButton("button", gettext("Turn off"), () => disablePush().then(refresh))
        : remover(gettext("Remove"), gettext("It gets no more notices until the app is opened there again."), path, refresh),
    );
  };
  return section(
    gettext("Push"),
    about(gettext("A push reaches your device while the game is closed.")),
    h("ul.entry-list", devices.map(row)),
    !devices.some(({ id }) => id === pushId()) && thisDevice(refresh),
  );
}

function standing({ email, pending_email: pending, refused_email: refused }) {
  const line = (selector, text, address) => h(selector, interpolate(text, { email: address }));
  return [
    email && email !== refused && line("p", gettext("Mail goes to %(email)s."), email),
    pending && pending !== refused && line("p.note", gettext("Follow the link that we are sending to %(email)s."), pending),
    refused && line("p.note.sore", gettext("The mail server refused %(email)s. Check it, or give another address."), refused),
  ];
}

/** Shows it if the pending address is refused or confirmed. */
async function follow(account, status, signal) {
  for (const seconds of LOOKS_AT_SECONDS) {
    if (!account.pending_email || account.refused_email) return;
    await pause(seconds);
    if (signal.aborted || !status.isConnected) return;
    account = await get("/me", { signal }).catch(() => account);
    redraw(status, account, () => standing(account));
  }
}

function mail(account, refresh, signal) {
  const address = account.pending_email ?? account.email;
  const status = h("div", { role: "status" });
  redraw(status, account, () => standing(account));
  follow(account, status, signal);
  const fields = [
    input(gettext("E-mail address"), "email", { type: "email", autocomplete: "email", value: address }),
    presentPassword(),
  ];
  const warning = gettext("Without an address, you can't get back in by mail.");
  return section(
    gettext("E-mail"),
    !address && about(gettext("With an address, you get notices by mail, and a way back in if you are locked out.")),
    status,
    form(fields, gettext("Send a confirmation link"), (values) => call("PUT", "/me/email", values).then(refresh)),
    address && h("div.buttons", remover(gettext("Remove the address"), warning, "/me/email", refresh)),
  );
}
