// Signing in, and making an account. Either way a guest's games can come along.

import { toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { checkbox, form, input } from "../lib/forms.js";
import { gettext, interpolate, language } from "../lib/i18n.js";
import { beginOAuth, oauthClientId } from "../lib/oauth.js";
import { me, signIn, upgradeGuest } from "../lib/session.js";

const panel = (title, ...content) => h("section.page.narrow.panel", h("h1", title), content);

const credentials = (autocomplete) => [
  input(gettext("Name"), "username", { autocomplete: "username", spellcheck: "false" }),
  input(gettext("Password"), "password", { type: "password", autocomplete }),
];

const nextOf = (query) => (query.get("next")?.startsWith("#/") ? query.get("next") : "#/");

/** The form leaves the history, so that Back doesn't bring it up again. */
function goOn(query) {
  if (nextOf(query) === location.hash) dispatchEvent(new Event("hashchange"));
  else location.replace(nextOf(query));
}

function whoIsHere() {
  if (!me) return undefined;
  const name = { name: me.username };
  if (!me.is_guest) return h("p.note", interpolate(gettext("Signing in logs %(name)s out of this browser."), name));
  return [
    checkbox(interpolate(gettext("Bring along the games of %(name)s"), name), { name: "takeGuest", checked: true }),
    h("p.muted.hint-below", gettext("Games that you leave behind are out of reach for good.")),
  ];
}

export async function signInPage({ query, show }) {
  const clientId = await oauthClientId();
  const submit = async ({ takeGuest, ...typed }) => {
    if (clientId) return beginOAuth(clientId, { takeGuest, next: nextOf(query) });
    await signIn("/tokens", typed, { takeGuest });
    goOn(query);
  };
  const fields = clientId
    ? h("p", gettext("You give your name and password on the next page."))
    : credentials("current-password");
  show(
    panel(
      gettext("Sign in"),
      query.has("next") && h("p", gettext("Sign in to open this link.")),
      form([fields, whoIsHere()], gettext("Sign in"), submit),
      h(
        "p.links",
        (!me || me.is_guest) && h("a", { href: `#/sign-up?${query}` }, gettext("Create an account")),
        h("a", { href: `/forgot-password?ui_locales=${language}` }, gettext("Forgot your password?")),
      ),
    ),
  );
}

export async function signUpPage({ query, show }) {
  if (me && !me.is_guest) return goOn(query);
  const clientId = await oauthClientId();
  const submit = async (typed) => {
    if (clientId) return beginOAuth(clientId, { isNew: true, takeGuest: !!me, next: nextOf(query) });
    await (me ? upgradeGuest(typed) : signIn("/users", typed));
    toast(gettext("Your account is ready. Add an e-mail address to it, in case you forget the password."));
    goOn(query);
  };
  const fields = clientId
    ? h("p", gettext("You give your name and password on the next page."))
    : credentials("new-password");
  show(
    panel(
      gettext("Create an account"),
      me && h("p", gettext("The games that you have played as a guest come with you.")),
      form(fields, gettext("Create an account"), submit),
      h("p.links", h("a", { href: `#/sign-in?${query}` }, gettext("I already have an account"))),
    ),
  );
}
