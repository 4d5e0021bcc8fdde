// Blocking someone.

import { call } from "../lib/api.js";
import { confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { everyResult } from "../lib/pages.js";

const address = (username) => `/me/blocks/${encodeURIComponent(username)}`;

export async function isBlocked(name) {
  for await (const { username } of everyResult("/me/blocks?limit=100")) if (username === name) return true;
  return false;
}

/** Asks first, and gives whether it was done. */
export async function block(name) {
  const effect = gettext(
    "You won't see their messages, and neither of you can invite the other or join their table. Games under way go on.",
  );
  const title = interpolate(gettext("Block %(name)s?"), { name });
  if (!(await confirm(title, h("p", effect), gettext("Block")))) return false;
  await call("PUT", address(name));
  return true;
}

export const unblock = (name) => call("DELETE", address(name));
