// What is kept of one account's games, for when the server can't be reached. Each account has a cache to itself.

import { recall } from "./storage.js";

const PREFIX = "fivepeaks.account.";
const MOST_THINGS = 100;
const NOWHERE = { keep: async () => {}, kept: async () => undefined };

let current = NOWHERE;

/** Gives `{keep(name, value), kept(name)}` for whoever is signed in. Both do nothing once that has changed. */
export const shelf = () => current;

/** Opens this account's shelf, and throws any other away. With no `id`, none is left. */
export async function useShelf(id) {
  current = NOWHERE;
  if (!globalThis.caches) return; // A page on plain http has none.
  if (id) current = open(PREFIX + id);
  const others = (await caches.keys().catch(() => [])).filter((name) => name.startsWith(PREFIX));
  await Promise.all(others.filter((name) => name !== current.name).map((name) => caches.delete(name)));
}

function open(name) {
  const token = recall("token");
  const opening = caches.open(name).catch(() => {});
  const address = (thing) => `/kept/${encodeURIComponent(thing)}`;
  const withCache = async (work) => {
    const cache = await opening;
    try {
      return cache && recall("token") === token ? await work(cache) : undefined;
    } catch {
      return undefined; // Storage is full or forbidden, which only costs the offline view.
    }
  };
  return {
    name,
    keep(thing, value) {
      const reply = new Response(JSON.stringify(value));
      return withCache(async (cache) => {
        await cache.put(address(thing), reply);
        for (const oldest of (await cache.keys()).slice(0, -MOST_THINGS)) await cache.delete(oldest);
      });
    },
    kept: (thing) => withCache(async (cache) => (await cache.match(address(thing)))?.json()),
  };
}
