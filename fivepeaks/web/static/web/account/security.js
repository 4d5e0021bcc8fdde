// The password, the devices that are signed in, and the apps that I have let in.

import { post } from "../lib/api.js";
import { toast } from "../lib/dialogs.js";
import { form, input } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { added, entries, entry, folded, inWords, lastUsed, list, presentPassword, remover, section, switches } from "./parts.js";

export async function security({ refresh }) {
  const [tokens, apps] = await Promise.all([list("/me/tokens"), list("/me/authorizations")]);
  const signIn = ({ id, kind, current, created_at: since, last_used_at: used }) =>
    kind === "sign_in" &&
    entry(
      current ? gettext("This device") : gettext("Another device"),
      [added(since), lastUsed(used)],
      !current && remover(gettext("Log it out"), gettext("That device will have to sign in again."), `/me/tokens/${id}`, refresh),
    );
  const app = ({ id, name, owner, scopes, last_used_at: used }) =>
    entry(
      name,
      [owner && interpolate(gettext("by %(name)s"), { name: owner }), ...inWords(scopes), lastUsed(used)],
      remover(gettext("Revoke"), gettext("The app can't use your account until you let it in again."), `/me/authorizations/${id}`, refresh),
    );
  return [
    !me.is_guest && password(refresh),
    section(gettext("Where you are signed in"), entries(tokens, signIn)),
    section(
      gettext("Apps that you have let in"),
      entries(apps, app, gettext("No app has access to your account.")),
      apps.results.length > 0 && folded(gettext("What to be told"), await switches({ apps: gettext("Apps") })),
    ),
  ];
}

function password(refresh) {
  const fields = [
    presentPassword(),
    input(gettext("New password"), "new_password", { type: "password", autocomplete: "new-password" }),
  ];
  const submit = async (values) => {
    await post("/me/password", values);
    toast(gettext("The password is changed, and your other devices are logged out."));
    await refresh();
  };
  return section(gettext("Password"), form(fields, gettext("Change the password"), submit));
}
