// Web Push to this device, and the count on the app's icon.

import { call, get, post, Problem } from "./api.js";
import { gettext } from "./i18n.js";
import { registering } from "./installing.js";
import { areMyGamesKnown, awaitingCount } from "./my-games.js";
import { me } from "./session.js";
import { recall, remember } from "./storage.js";

export const canPush = () => "PushManager" in globalThis && "Notification" in globalThis;
export const isPushBlocked = () => canPush() && Notification.permission === "denied";

/** The id of this device's subscription, if the player has asked for one. */
export const pushId = () => recall("push");

const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

async function subscribe() {
  const key = bytesOf((await get("/push-key")).public_key);
  try {
    if (!(await registering)) throw new Error("No worker");
    const { pushManager } = await navigator.serviceWorker.ready;
    const before = await pushManager.getSubscription();
    if (before && `${new Uint8Array(before.options.applicationServerKey)}` !== `${key}`) await before.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new Problem(400, { detail: gettext("This browser could not reach its push service.") });
  }
}

async function register() {
  const owner = me.id;
  const { endpoint, keys } = (await subscribe()).toJSON();
  if (me?.id === owner) remember("push", (await post("/me/push-subscriptions", { endpoint, keys })).id);
}

export async function enablePush() {
  if ((await Notification.requestPermission()) === "granted") await register();
}

export async function disablePush() {
  await call("DELETE", `/me/push-subscriptions/${pushId()}`).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
  remember("push", undefined);
  await unsubscribe();
}

async function unsubscribe() {
  const registration = await registering;
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

export async function closeNotices(matches = () => true) {
  const shown = await (await registering)?.getNotifications?.().catch(() => {});
  shown?.filter(matches).forEach((notice) => notice.close());
}

let holder;

/** Renews the subscription at each start and sign-in, and leaves nothing of whoever was here before. */
export async function tendPush() {
  const token = me && recall("token");
  if (!canPush() || (token && token === holder)) return;
  holder = token;
  if (Notification.permission !== "granted") remember("push", undefined);
  await (me && pushId() ? register() : Promise.all([closeNotices(), unsubscribe()])).catch(() => {});
}

addEventListener("account-changed", tendPush);
addEventListener("games-changed", () => {
  if (!me || areMyGamesKnown()) navigator.setAppBadge?.(awaitingCount()).catch(() => {});
});
