// Asking again. A failure is an error with the reply's `status`, and its Retry-After as `wait`.

const LONGEST_PAUSE_SECONDS = 15;
const RETRIES_AFTER_A_FAULT = 3;
const RETRIES_WHILE_OVERLOADED = 4;

/** Waits, but no longer than until the network comes back. */
export function pause(seconds) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, seconds * 1000);
    addEventListener("online", wake);
  });
}

export const retryAfter = (reply) => Number(reply.headers.get("Retry-After")) || 0;

/** Never less than the server asked for, and spread out, so that all whom it refused don't return at once. */
export const backOff = (failures, wait = 0) =>
  Math.max(wait, Math.min(0.5 * 2 ** failures, LONGEST_PAUSE_SECONDS)) * (1 + Math.random() / 2);

async function repeat(request, isWorthIt, { signal, onTrouble }) {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (problem) {
      if (!isWorthIt(problem, failures) || signal?.aborted) throw problem;
      onTrouble?.();
      await pause(backOff(failures, problem.wait));
      if (signal?.aborted) throw problem;
    }
  }
}

/** Repeats any request a few times while the server is too busy to take it. */
export function waitOutOverload(request, options = {}) {
  // A hint that can't be had may have kept the player waiting already.
  const isOverload = ({ status, wait, code }) => status === 503 && wait > 0 && code !== "hint_unavailable";
  return repeat(
    request,
    (problem, failures) => isOverload(problem) && failures < RETRIES_WHILE_OVERLOADED,
    options,
  );
}

/** Repeats a request that is safe to repeat until the server answers it, or `signal` aborts. */
export function persist(request, options = {}) {
  // A 500 may be this request's own doing, and then the player must get to try another.
  const isHopeless = ({ status }, failures) => status === 500 && failures >= RETRIES_AFTER_A_FAULT;
  return repeat(request, (problem, failures) => problem.passing && !isHopeless(problem, failures), options);
}
