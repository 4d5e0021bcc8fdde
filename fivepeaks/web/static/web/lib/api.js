// Requests to the public API.

import { isUnanswered, noteReach } from "./connection.js";
import { gettext, language } from "./i18n.js";
import { retryAfter, waitOutOverload } from "./retry.js";
import { shelf } from "./shelf.js";
import { recall, remember } from "./storage.js";
import { noteServerTime } from "./time.js";

const TIMEOUT_SECONDS = 20;
const KEPT_PATIENCE_SECONDS = 6; // Long, since most callers don't take a late reply.
const ABOUT_NOBODY = /^\/(editions|bots)\b/;

/** A refusal, or with status 0, no answer at all. */
export class Problem extends Error {
  constructor(status, body = {}) {
    super(body.detail ?? gettext("The server can't be reached. Check your connection."));
    this.status = status;
    this.code = body.code;
    this.errors = body.errors ?? (body.field ? [{ field: body.field, message: body.detail }] : []);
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

export const call = (method, path, body, options = {}) =>
  waitOutOverload(() => callOnce(method, path, body, options), options);

async function callOnce(method, path, body, { headers, signal, keepalive, ontag, seconds = TIMEOUT_SECONDS }) {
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
      keepalive,
      cache: ABOUT_NOBODY.test(path) ? "default" : "no-store", // Logging out can't clear the browser's cache.
    });
    data = [204, 304].includes(reply.status) ? undefined : await reply.json();
  } catch {
    // A proxy's 503 is no JSON, but may still say how long to wait.
    if (reply?.status !== 503) {
      if (!signal?.aborted) noteReach(false);
      throw new Problem(0);
    }
    data = {};
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  // The others may have come from the browser's cache.
  if (!ABOUT_NOBODY.test(path)) {
    noteReach(true);
    noteServerTime(reply.headers.get("Date"));
  }
  if (reply.ok) ontag?.(reply.headers.get("ETag"));
  if (reply.ok || reply.status === 304) return data;
  if (data.code === "invalid_token" && sent.Authorization === commonHeaders().Authorization) {
    remember("token", undefined);
    dispatchEvent(new CustomEvent("token-lost", { detail: data.detail }));
  }
  throw Object.assign(new Problem(reply.status, data), { wait: retryAfter(reply) });
}

/** With `keep`, the last reply stands in for one that can't be had. If that comes after all, `onlate` gets it. */
export async function get(path, { keep = ABOUT_NOBODY.test(path), onlate, ...options } = {}) {
  if (!keep) return call("GET", path, undefined, options);
  const own = shelf();
  const asking = call("GET", path, undefined, options).then((reply) => (own.keep(path, reply), reply));
  const kept = (await isUnanswered(asking, KEPT_PATIENCE_SECONDS)) && (await own.kept(path));
  // In a later task, so that it can't overtake what was kept.
  if (kept && onlate) asking.then((reply) => setTimeout(onlate, 0, reply), () => {});
  return kept || asking;
}

/** Gives a function that reads `path`, or gives nothing if that has not changed since it last did. */
export function changesOf(path) {
  let tag;
  return () => get(path, { headers: tag ? { "If-None-Match": tag } : {}, ontag: (latest) => (tag = latest) });
}

export const post = (path, body, options) => call("POST", path, body, options);

export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
