// What stands in for a page that can't be shown.

import { h } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";

/** A link in a mail may be opened in a browser that holds another account than the one that it is for. */
function otherAccount() {
  const text = me
    ? interpolate(gettext("You are signed in as %(name)s. This link may be meant for another account."), {
        name: me.username,
      })
    : gettext("You may have to sign in to open this link.");
  const href = `#/sign-in?${new URLSearchParams({ next: location.hash })}`;
  return [h("p", text), h("a.button.primary", { href }, me ? gettext("Sign in as someone else") : gettext("Sign in"))];
}

export function trouble({ message, passing, status }, tryAgain) {
  const mayBePrivate = [401, 403, 404].includes(status) && /^#\/(games|tournaments)\//.test(location.hash);
  const [why, signIn] = mayBePrivate ? otherAccount() : [];
  return h(
    "section.page.narrow.panel",
    h("h1", gettext("Off the trail")),
    h("p", message),
    why,
    passing && h("p.muted", gettext("This page keeps trying by itself.")),
    h(
      "div.buttons",
      h("a.button", { href: "#/" }, gettext("Back to the start")),
      signIn,
      passing && h("button.primary", { onclick: tryAgain }, gettext("Try again")),
    ),
  );
}
