// The service worker: it keeps one release's files, and shows pushes. It never sees the API's replies.
// The server puts RELEASE and FILES, each `{path, language, integrity}`, before this text.

const PREFIX = "fivepeaks.release.";
const CACHE = PREFIX + RELEASE;
const AT_ONCE = 4; // Of a browser's six connections, the page needs the rest.

const keyOf = ({ path, language }) => `${path}?${language}`;

// By its digest, a file of another release fails the whole attempt, as it may while servers are being upgraded.
async function keepFiles() {
  const cache = await caches.open(CACHE);
  const waiting = [...FILES];
  const work = async () => {
    for (let file; (file = waiting.pop()); ) {
      const reply = await fetch(file.path, { integrity: file.integrity, headers: { "Accept-Language": file.language } });
      await cache.put(keyOf(file), reply);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));
// A page says when, so that nobody's turn is cut short by a reload.
addEventListener("message", ({ data }) => data === "take-over" && skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const forms = FILES.filter(({ path }) => path === pathname);
  if (request.method !== "GET" || origin !== location.origin || !forms.length) return;
  const file = forms.find(({ language }) => language === request.headers.get("Accept-Language")) ?? forms[0];
  const kept = caches.match(keyOf(file), { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  event.respondWith(kept.then((reply) => reply ?? fetch(request)));
});

addEventListener("push", (event) => {
  const { data } = event.data.json();
  const shown = registration.showNotification(data.subject, {
    body: data.text,
    lang: data.language,
    icon: "/static/web/icons/app-192.png",
    badge: "/static/web/icons/badge.png",
    data: { hash: new URL(data.url || "/", location.origin).hash, game: data.game },
    ...(data.collapse_key && { tag: data.collapse_key, renotify: true }),
  });
  event.waitUntil(Promise.allSettled([shown, navigator.setAppBadge?.(data.badge)]));
});

async function openPage(hash) {
  const windows = await clients.matchAll({ type: "window" });
  const ours = windows.find(({ url }) => new URL(url).pathname === "/");
  if (!ours) return clients.openWindow(`/${hash}`);
  ours.postMessage({ go: hash });
  return ours.focus();
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.hash));
});
