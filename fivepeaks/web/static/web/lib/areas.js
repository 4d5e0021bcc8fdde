// Where the modules in areas/ add themselves. They run before the catalog has come, so texts are functions.

import { Problem } from "./api.js";

const RELOADED_AT = "fivepeaks.reloaded-at";
const RELOAD_PAUSE_SECONDS = 60;

export const routes = [];
export const links = [];
export const homeSections = [];

/** `pattern` is matched against what follows `#`, and its groups are the page's `params`. */
export const addRoute = (pattern, page) => routes.push([pattern, page]);

/** A link in the bar. */
export const addLink = (href, title) => links.push([href, title]);

/** `section({signal})` gives an element for a player's home page at once, and keeps it up to date itself. */
export const addHomeSection = (section) => homeSections.push(section);

/** Or a file that never loads would keep the page reloading. */
function reloadSeldom() {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_SECONDS * 1000) return;
  sessionStorage.setItem(RELOADED_AT, Date.now());
  location.reload();
}

/** A page whose module is fetched when it is first opened. */
export function lazily(load, name) {
  let failures = 0;
  return async (visit) => {
    const module = await load().catch(async (error) => {
      if (!(error instanceof TypeError)) throw error;
      // Chromium never asks again for a module that it once failed to fetch.
      const isBack = failures++ > 0 && (await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => {}))?.ok;
      if (isBack && !visit.signal.aborted) reloadSeldom();
      throw new Problem(0);
    });
    if (!visit.signal.aborted) await module[name](visit);
  };
}
