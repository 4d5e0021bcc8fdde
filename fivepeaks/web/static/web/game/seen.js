// Telling the server how much of a game its player has had on the screen.

import { call } from "../lib/api.js";

const SECONDS_BETWEEN_MARKS = 30;

/**
 * Gives `{shown, flush}`. Call `shown` after each drawing. The first mark goes out at once, and later ones
 * now and then, when the page is hidden or closed, and on `flush`.
 */
export function seenMarker(table) {
  const { path, signal } = table;
  let [seen, marked] = [0, 0];
  let resting, sending;

  function flush() {
    if (seen <= marked) return sending;
    const before = marked;
    marked = seen;
    clearTimeout(resting);
    resting = signal.aborted ? undefined : setTimeout(wake, SECONDS_BETWEEN_MARKS * 1000);
    // A mark that fails goes out with the next.
    sending = call("PUT", `${path}/seen`, { version: seen }, { keepalive: true }).catch(() => (marked = before));
    return sending;
  }

  function wake() {
    resting = undefined;
    if (!signal.aborted) flush();
  }

  function shown() {
    if (document.hidden || table.game.your_seat === undefined) return;
    seen = table.game.version;
    if (!resting) flush();
  }

  document.addEventListener("visibilitychange", () => (shown(), flush()), { signal });
  addEventListener("pagehide", flush, { signal });
  return { shown, flush };
}
