// Django's gettext functions over its JSON catalog, which needs no inline script and no eval.

import { retryAfter, waitOutOverload } from "./retry.js";
import { recall } from "./storage.js";

export const LANGUAGES = { en: "English", pl: "Polski" };
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

export let language = "en";
let catalog = {};

/** Loads the language that was chosen here, or else the one that the browser asks for. */
export async function loadCatalog() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  const chosen = wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const reply = await waitOutOverload(async () => {
    const answer = await fetch("/web/catalog", { headers: { "Accept-Language": chosen } });
    if (answer.ok) return answer;
    throw Object.assign(new Error("No catalog"), { status: answer.status, wait: retryAfter(answer) });
  });
  ({ catalog } = await reply.json());
  language = document.documentElement.lang = reply.headers.get("Content-Language") ?? "en";
}

/** The language with the browser's region, which decides how dates are written. */
export const locale = () =>
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;

export const gettext = (text) => catalog[text] || text;

export function ngettext(singular, plural, count) {
  const rules = new Intl.PluralRules(language);
  const forms = PLURAL_ORDER.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
  return catalog[singular]?.[forms.indexOf(rules.select(count))] || (count === 1 ? singular : plural);
}

export const interpolate = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]);
