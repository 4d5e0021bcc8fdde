// Creating something exactly once.

import { post, randomKey } from "./api.js";

const keys = new Map();

/** Trying the same again after a lost reply reuses its key. */
export async function createOnce(path, wish) {
  const request = JSON.stringify([path, wish]);
  if (!keys.has(request)) keys.set(request, randomKey());
  const made = await post(path, wish, { headers: { "Idempotency-Key": keys.get(request) } });
  keys.delete(request);
  return made;
}
