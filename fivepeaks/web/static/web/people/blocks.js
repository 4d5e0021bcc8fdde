// Blocking someone.

import { call, get } from "../lib/api.js";
import { confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { nextPage } from "../lib/pages.js";

const address = (username) => `/me/blocks/${encodeURIComponent(username)}`;

export async function isBlocked(name) {
  for (let page = await get("/me/blocks?limit=100"); ; page = await nextPage(page)) {
    if (page.results.some(({ username }) => username === name)) return true;
    if (!page.next) return false;
  }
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
