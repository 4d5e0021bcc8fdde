// The service worker, new releases, and installing as an app.

const CHECK_SECONDS = 3600;

let current;
let isOutdated = false;
let installOffer;

/** Settles to the worker's registration, or to nothing where there can be none. */
export let registering = Promise.resolve();

/** `isIdle()` says whether a reload would interrupt nothing. */
export function startWorker(isIdle) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let hadOne = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (hadOne) isOutdated = true;
    hadOne = true;
    if (isOutdated && isIdle()) location.reload();
  });
  workers.addEventListener("message", ({ data }) => "go" in data && (location.hash = data.go));
  const policy = globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: () => "/worker.js" });
  registering = workers.register(policy?.createScriptURL("") ?? "/worker.js").catch(() => {});
  registering.then((registration) => (current = registration) && watch(isIdle));
}

function watch(isIdle) {
  const offer = () => isIdle() && takeNewRelease();
  const follow = () => current.installing?.addEventListener("statechange", offer);
  current.addEventListener("updatefound", follow);
  follow();
  offer();
  // An installed app may go for weeks without loading its page, which is when a browser looks by itself.
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_SECONDS * 1000) return;
    checkedAt = Date.now();
    current.update().catch(() => {});
  });
}

/** Call it when a reload would interrupt nothing. */
export function takeNewRelease() {
  if (isOutdated) location.reload();
  else current?.waiting?.postMessage("take-over");
}

addEventListener("beforeinstallprompt", (event) => (installOffer = event));

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
export const canInstall = () => !!installOffer;

export async function install() {
  const offer = installOffer;
  installOffer = undefined;
  await offer?.prompt();
}
