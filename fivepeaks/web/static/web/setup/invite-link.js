// The ways in: a link to send round, and what is offered to whoever has followed it.

import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { labelled } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { me } from "../lib/session.js";

export function inviteLink(path, code) {
  // The address by which this browser came works even where the server doesn't know its public one.
  const url = `${location.origin}/#${path}?invite=${encodeURIComponent(code)}`;
  const link = h("input", { readonly: true, value: url, "data-key": "link", onfocus: () => link.select() });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      toast(gettext("The link is copied."));
    } catch {
      toast(gettext("The link is selected: copy it from there."));
    }
  };
  // Closing the device's own sheet counts as a failure.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.inline.invite",
    labelled(gettext("Invite link"), link),
    h("button.primary", { onclick: copy, "data-key": "copy" }, gettext("Copy")),
    navigator.share && h("button", { onclick: share, "data-key": "share" }, gettext("Share")),
  );
}

/** `join` makes the button, which is left out for those whom `registered_only` would refuse. */
export function waysIn({ registered_only: noGuests }, join) {
  const link = (selector, page, text) =>
    h(selector, { href: `#/${page}?next=${encodeURIComponent(location.hash)}` }, text);
  const needsAccount = noGuests && (!me || me.is_guest);
  return [
    needsAccount && h("p.note.whole-row", gettext("This is for registered players only.")),
    (!me || needsAccount) && link("a.button", "sign-in", gettext("Sign in")),
    needsAccount ? link("a.button.primary", "sign-up", gettext("Create an account")) : join(),
  ];
}
