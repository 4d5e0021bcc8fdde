// Who is playing in this browser. The window gets `account-changed` when that changes.

import { call, get, post } from "./api.js";
import { isCutOff } from "./connection.js";
import { useShelf } from "./shelf.js";
import { forgetAccount, recall, remember } from "./storage.js";

const LOG_OUT_SECONDS = 6; // How long the server gets to hear of it.

export let me;

/** Set while we end the present token ourselves, so that its loss is no news. */
export let isLeaving = false;

const bearing = (token) => ({ headers: { Authorization: `Bearer ${token}` } });

/** With no answer, the account as last seen stands in. */
export async function loadSession() {
  const token = recall("token");
  if (!token) return adopt(undefined);
  const last = recall("account");
  const asking = get("/me");
  if (last?.token === token && (await isCutOff(asking))) {
    asking.then(noteAccount, () => {});
    return adopt(last.account);
  }
  return adopt(await asking.catch((problem) => (problem.status === 401 ? undefined : Promise.reject(problem))));
}

/** What was remembered outlasts a lost token, so that an unsent move goes out if its player comes back. */
function adopt(account) {
  const isSame = account && account.id === me?.id && recall("account")?.token === recall("token");
  if (account && (recall("owner") ?? account.id) !== account.id) forgetAccount({ but: "token" });
  if (account) remember("owner", account.id);
  remember("account", account && { token: recall("token"), account });
  me = account;
  return isSame || useShelf(account?.id);
}

export async function setAccount(account) {
  const cleared = adopt(account);
  dispatchEvent(new Event("account-changed"));
  await cleared;
}

/** Takes in a fresh reply about the account, unless the player has changed meanwhile. */
export const noteAccount = (account) =>
  account.id === me?.id && JSON.stringify(account) !== JSON.stringify(me) && setAccount(account);

async function leaving(work) {
  isLeaving = true;
  try {
    return await work();
  } finally {
    isLeaving = false;
  }
}

/** Signs in with a new token. Whoever was here before is logged out, or as a guest may be taken along. */
export const enter = (token, account, { takeGuest } = {}) =>
  leaving(async () => {
    const before = recall("token");
    const revoke = (which) => call("DELETE", "/tokens/current", undefined, bearing(which)).catch(() => {});
    if (before && takeGuest) {
      account = await post("/me/merge", { guest_token: before }, bearing(token)).catch((problem) => {
        if (problem.code === "invalid_guest_token") return account; // A repeat: it has been done.
        revoke(token);
        throw problem;
      });
    }
    account ??= await get("/me", bearing(token));
    remember("token", token);
    if (before && takeGuest) remember("owner", account.id); // The same person keeps their drafts.
    else if (before) revoke(before);
    await setAccount(await withTimeZone(account));
  });

/** Mail then tells the time as this device does. */
async function withTimeZone(account) {
  if (account.time_zone || account.is_guest) return account;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return call("PATCH", "/me", { time_zone: timeZone }).catch(() => account);
}

export async function signIn(path, body, options) {
  const { token, user } = await post(path, body);
  await enter(token, user, options);
}

export const upgradeGuest = async (body) => setAccount(await withTimeZone(await post("/me/upgrade", body)));

/** Makes a guest of a visitor who has no account yet. */
export async function ensureAccount() {
  if (!me) await signIn("/guests");
}

function forget() {
  forgetAccount();
  return setAccount(undefined);
}

/** Clears this browser even if the server can't be told. Gives whether it was. */
export const logOut = () =>
  leaving(async () => {
    const revoking = call("DELETE", "/tokens/current", undefined, { seconds: LOG_OUT_SECONDS });
    const wasTold = await revoking.then(() => true, ({ status }) => status === 401);
    await forget();
    return wasTold;
  });

export const deleteAccount = (proof) => leaving(() => post("/me/delete", proof, { seconds: 60 }).then(forget));
