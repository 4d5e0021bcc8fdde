// Requests to the public API.

import { gettext, language } from "./i18n.js";
import { retryAfter, waitOutOverload } from "./retry.js";
import { recall, remember } from "./storage.js";
import { noteServerTime } from "./time.js";

const TIMEOUT_SECONDS = 20;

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

export const call = (method, path, body, options = {}) =>
  waitOutOverload(() => callOnce(method, path, body, options), options);

async function callOnce(method, path, body, { headers, signal, keepalive, seconds = TIMEOUT_SECONDS }) {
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
    });
    data = reply.status === 204 ? undefined : await reply.json();
  } catch {
    // A proxy's 503 is no JSON, but may still say how long to wait.
    if (reply?.status !== 503) throw new Problem(0);
    data = {};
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
  throw Object.assign(new Problem(reply.status, data), { wait: retryAfter(reply) });
}

export const get = (path, options) => call("GET", path, undefined, options);
export const post = (path, body, options) => call("POST", path, body, options);

export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
