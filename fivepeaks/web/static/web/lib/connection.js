// Whether the server can be reached. The window gets `connection-changed` when that changes.

const PATIENCE_SECONDS = 3;
const OFFLINE_PATIENCE_SECONDS = 0.5;

export let isOffline = !navigator.onLine;

export function noteReach(wasReached) {
  if (isOffline === !wasReached) return;
  isOffline = !wasReached;
  dispatchEvent(new Event("connection-changed"));
}

/** Settles to whether `request` has failed for a passing reason, or is overdue. It is left to go on. */
export function isUnanswered(request, seconds = PATIENCE_SECONDS) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, (isOffline ? OFFLINE_PATIENCE_SECONDS : seconds) * 1000, true);
    request.then(() => resolve(false), ({ passing }) => resolve(!!passing)).finally(() => clearTimeout(timer));
  });
}

/** The same, and a request that is overdue counts as a lost connection, until any reply comes. */
export async function isCutOff(request) {
  let isPending = true;
  const isLost = await isUnanswered(request.finally(() => (isPending = false)));
  if (isPending) noteReach(false);
  return isLost;
}

addEventListener("offline", () => noteReach(false));
