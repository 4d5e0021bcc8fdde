// Keeping up with what no stream tells of.

import { Problem } from "./api.js";
import { coalesced } from "./stream.js";

/**
 * Runs `read` every `seconds()` while the page is in view, and when it comes back into view. It stops when
 * `seconds()` gives nothing. A failure leaves things as they were. Gives a function that reads at once.
 */
export function poll(read, seconds, signal) {
  let timer;
  const wait = () => {
    clearTimeout(timer);
    if (!signal.aborted && seconds()) timer = setTimeout(ifInView, seconds() * 1000);
  };
  const now = coalesced(async () => {
    try {
      if (!signal.aborted) await read();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
    }
    wait();
  });
  const ifInView = () => document.hidden || now();
  document.addEventListener("visibilitychange", ifInView, { signal });
  addEventListener("online", ifInView, { signal });
  signal.addEventListener("abort", wait);
  wait();
  return now;
}
