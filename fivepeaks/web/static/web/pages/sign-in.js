// Signing in, and making an account, which for a guest keeps their games.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { me, setAccount, signIn } from "../lib/session.js";

const credentials = (autocomplete) => [
  input(gettext("Name"), "username", { autocomplete: "username", spellcheck: "false" }),
  input(gettext("Password"), "password", { type: "password", autocomplete }),
];

function goOn(query) {
  const next = query.get("next") || "#/";
  if (next === location.hash) dispatchEvent(new Event("hashchange"));
  else location.hash = next;
}

export function signInPage({ query, show }) {
  const submit = async (values) => {
    await signIn("/tokens", values);
    goOn(query);
  };
  show(
    h(
      "section.page.narrow.panel",
      h("h1", gettext("Sign in")),
      query.has("next") && h("p", gettext("Sign in to open this game.")),
      me?.is_guest &&
        h("p", gettext("Your games as a guest stay behind. To keep them, create an account instead.")),
      form(credentials("current-password"), gettext("Sign in"), submit),
      h(
        "p.links",
        h("a", { href: `#/sign-up?${query}` }, gettext("Create an account")),
        h("a", { href: "/forgot-password" }, gettext("Forgot your password?")),
      ),
    ),
  );
}

export function signUpPage({ query, show }) {
  const submit = async (values) => {
    if (me?.is_guest) setAccount(await post("/me/upgrade", values));
    else await signIn("/users", values);
    goOn(query);
  };
  show(
    h(
      "section.page.narrow.panel",
      h("h1", gettext("Create an account")),
      me?.is_guest && h("p", gettext("The games that you have played as a guest come with you.")),
      form(credentials("new-password"), gettext("Create an account"), submit),
      h("p.links", h("a", { href: `#/sign-in?${query}` }, gettext("I already have an account"))),
    ),
  );
}
