// Where the modules in areas/ add themselves. They run before the catalog has come, so texts are functions.

import { Problem } from "./api.js";

export const routes = [];
export const links = [];
export const homeSections = [];

/** `pattern` is matched against what follows `#`, and its groups are the page's `params`. */
export const addRoute = (pattern, page) => routes.push([pattern, page]);

/** A link in the bar. */
export const addLink = (href, title) => links.push([href, title]);

/** `section({signal})` gives an element for a player's home page at once, and keeps it up to date itself. */
export const addHomeSection = (section) => homeSections.push(section);

/** A page whose module is fetched when it is first opened. */
export function lazily(load, name) {
  let failures = 0;
  return async (visit) => {
    const module = await load().catch(async (error) => {
      if (!(error instanceof TypeError)) throw error;
      // Chromium never asks again for a module that it once failed to fetch.
      const isBack = failures++ > 0 && (await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => {}))?.ok;
      if (isBack && !visit.signal.aborted) location.reload();
      throw new Problem(0);
    });
    if (!visit.signal.aborted) await module[name](visit);
  };
}
