// Who is playing in this browser. The window gets `account-changed` when that changes.

import { call, get, post } from "./api.js";
import { recall, remember } from "./storage.js";

export let me;

export async function loadSession() {
  me = undefined;
  try {
    if (recall("token")) me = await get("/me");
  } catch (problem) {
    if (problem.status !== 401) throw problem;
  }
}

export function setAccount(account) {
  me = account;
  dispatchEvent(new Event("account-changed"));
}

export async function signIn(path, body) {
  const { token, user } = await post(path, body);
  remember("token", token);
  setAccount(user);
}

/** Makes a guest of a visitor who has no account yet. */
export async function ensureAccount() {
  if (!me) await signIn("/guests");
}

export async function logOut() {
  await call("DELETE", "/tokens/current");
  remember("token", undefined);
  setAccount(undefined);
}
