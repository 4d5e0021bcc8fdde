// Requests to the public API.

import { gettext, language } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { noteServerTime, pause } from "./time.js";

const TIMEOUT_SECONDS = 20;
const LONGEST_PAUSE_SECONDS = 15;
const RETRIES_AFTER_A_FAULT = 3;

/** A refusal, or with status 0, no answer at all. */
export class Problem extends Error {
  constructor(status, body = {}) {
    super(body.detail ?? gettext("The server can't be reached. Check your connection."));
    this.status = status;
    this.code = body.code;
    this.errors = body.errors ?? [];
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function commonHeaders() {
  const token = recall("token");
  return { "Accept-Language": language, ...(token && { Authorization: `Bearer ${token}` }) };
}

export async function call(method, path, body, { headers, signal, seconds = TIMEOUT_SECONDS } = {}) {
  const sent = { ...commonHeaders(), ...(body && { "Content-Type": "application/json" }), ...headers };
  const limit = new AbortController();
  const giveUp = () => limit.abort();
  const timer = setTimeout(giveUp, seconds * 1000);
  signal?.addEventListener("abort", giveUp);
  let reply, data;
  try {
    reply = await fetch(`/api/v1${path}`, {
      method,
      headers: sent,
      body: body && JSON.stringify(body),
      signal: limit.signal,
    });
    data = reply.status === 204 ? undefined : await reply.json();
  } catch {
    throw new Problem(0);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  noteServerTime(reply.headers.get("Date"));
  if (reply.ok) return data;
  if (data.code === "invalid_token" && sent.Authorization === commonHeaders().Authorization) {
    remember("token", undefined);
    dispatchEvent(new Event("token-lost"));
  }
  throw Object.assign(new Problem(reply.status, data), { wait: Number(reply.headers.get("Retry-After")) });
}

export const get = (path, options) => call("GET", path, undefined, options);
export const post = (path, body, options) => call("POST", path, body, options);

export const backOff = (failures) =>
  Math.min(0.5 * 2 ** failures, LONGEST_PAUSE_SECONDS) * (1 + Math.random() / 2);

/** Repeats a request that is safe to repeat until the server answers it, or `signal` aborts. */
export async function persist(request, { signal, onTrouble } = {}) {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (problem) {
      // A 500 may be this request's own doing, and then the player must get to try another.
      const isHopeless = problem.status === 500 && failures >= RETRIES_AFTER_A_FAULT;
      if (!problem.passing || isHopeless || signal?.aborted) throw problem;
      onTrouble?.();
      await pause(problem.wait || backOff(failures));
      if (signal?.aborted) throw problem;
    }
  }
}

export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
