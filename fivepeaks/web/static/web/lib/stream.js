// /me/stream, read by fetch because EventSource can't send a token.

import { commonHeaders, get } from "./api.js";
import { noteReach } from "./connection.js";
import { backOff, pause, retryAfter } from "./retry.js";
import { recall } from "./storage.js";

const SILENCE_SECONDS = 40; // More than two missed heartbeats.
const INCLUDE = "messages,seen,moderation,tournaments,plans";
const listeners = new Set();
const otherTabs = new BroadcastChannel("fivepeaks.stream");
let running, cursor, cursorToken;

/** Calls `listener` with the events of these names, and with `{kind: "reset"}` when some may have been missed. */
export function listenTo(names, listener, signal) {
  if (signal?.aborted) return;
  const filter = (event, name) => (name === "reset" || names.includes(name)) && listener(event);
  listeners.add(filter);
  signal?.addEventListener("abort", () => listeners.delete(filter));
}

/** The same for the games' events, which have no name. */
export const listen = (listener, signal) => listenTo([undefined], listener, signal);

/** Starts afresh, or stops if nobody is signed in. */
export function connect() {
  disconnect();
  const token = recall("token");
  if (token !== cursorToken) [cursor, cursorToken] = [undefined, token];
  if (!token) return;
  running = new AbortController();
  otherTabs.postMessage("connected");
  follow(running.signal);
}

function disconnect() {
  running?.abort();
  running = undefined;
}

// A browser allows a server only six HTTP/1.1 connections, so a hidden tab gives way to a newer one.
otherTabs.onmessage = () => document.hidden && disconnect();
// After a phone's sleep or a change of network, a stream can be dead and not know it.
const revive = () => document.hidden || connect();
document.addEventListener("visibilitychange", revive);
addEventListener("online", revive);

async function follow(signal) {
  for (let failures = 0; !signal.aborted; failures++) {
    const attempt = new AbortController();
    const drop = () => attempt.abort();
    signal.addEventListener("abort", drop);
    let watchdog, opened, wait;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_SECONDS * 1000);
    };
    try {
      heard();
      const headers = { ...commonHeaders(), ...(cursor && { "Last-Event-ID": cursor }) };
      const reply = await fetch(`/api/v1/me/stream?include=${INCLUDE}`, { headers, signal: attempt.signal });
      wait = retryAfter(reply);
      if (reply.ok) noteReach(true);
      if (reply.status === 401) await get("/me"); // Ends the session in the usual way.
      if (reply.ok) {
        [failures, opened] = [0, true];
        if (!cursor) reset();
        await read(reply.body, heard);
      }
    } catch {
      // Whatever broke the stream, the cure is to open it again from the cursor.
    }
    clearTimeout(watchdog);
    signal.removeEventListener("abort", drop);
    await pause(backOff(failures, wait));
    // Where the stream can't be had at all, this amounts to polling.
    if (!opened && !signal.aborted) reset();
  }
}

async function read(body, heard) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    heard();
    const messages = (unfinished + chunk.value).split("\n\n");
    unfinished = messages.pop();
    for (const lines of messages.map((message) => message.split("\n"))) {
      const field = (name) => lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
      cursor = field("id") ?? cursor;
      if (field("data")) tell(JSON.parse(field("data")), field("event"));
    }
  }
}

const tell = (event, name) => listeners.forEach((listener) => listener(event, name));
const reset = () => tell({ kind: "reset" }, "reset");

/** Wraps `task` so that a burst of calls runs it once, and once more if any came meanwhile. */
export function coalesced(task) {
  let current, again;
  return () => {
    again = true;
    current ??= (async () => {
      try {
        while (again) {
          again = false;
          await task();
        }
      } finally {
        current = undefined;
      }
    })();
    return current;
  };
}
