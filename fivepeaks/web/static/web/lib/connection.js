// Whether the server can be reached. The window gets `connection-changed` when that changes.

export let isOffline = !navigator.onLine;

export function noteReach(wasReached) {
  if (isOffline === !wasReached) return;
  isOffline = !wasReached;
  dispatchEvent(new Event("connection-changed"));
}

addEventListener("offline", () => noteReach(false));
