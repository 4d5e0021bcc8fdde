// Lists that the API gives in pages.

import { get } from "./api.js";

/** The page after this one. */
export function nextPage({ next }) {
  const { pathname, search } = new URL(next);
  return get(pathname.replace("/api/v1", "") + search);
}
