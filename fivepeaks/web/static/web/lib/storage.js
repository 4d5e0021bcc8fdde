// What this browser remembers. Where storage is forbidden or full, it lasts as long as the page.

const fallback = new Map();

export function recall(name) {
  if (fallback.has(name)) return fallback.get(name);
  try {
    return JSON.parse(localStorage.getItem(`fivepeaks.${name}`)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Remembering `undefined` forgets. */
export function remember(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(`fivepeaks.${name}`);
    else localStorage.setItem(`fivepeaks.${name}`, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}
