// Lists that the API gives in pages.

import { get } from "./api.js";

/** The page after this one. */
export function nextPage({ next }) {
  const { pathname, search } = new URL(next);
  return get(pathname.replace("/api/v1", "") + search);
}

export async function* everyResult(path) {
  for (let page = await get(path); page; page = page.next && (await nextPage(page))) yield* page.results;
}
