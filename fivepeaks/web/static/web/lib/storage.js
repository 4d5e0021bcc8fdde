// What this browser remembers. Where storage is forbidden or full, it lasts as long as the page.

const PREFIX = "fivepeaks.";
const fallback = new Map();

export function recall(name) {
  if (fallback.has(name)) return fallback.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remembered() {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...fallback.keys(), ...stored.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...fallback.keys()];
  }
}

/** Forgets all that may be an account's: whatever is not the language, or named `device.…`. */
export function forgetAccount({ but } = {}) {
  const isOwn = (name) => name !== "language" && name !== but && !name.startsWith("device.");
  for (const name of remembered().filter(isOwn)) remember(name, undefined);
}

/** Remembering `undefined` forgets. */
export function remember(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}
