// What the account's pages are built from.

import { call, get } from "../lib/api.js";
import { closeButton, confirm, dialog, report } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { actionButton, checkbox, form, input } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { me } from "../lib/session.js";
import { day } from "../lib/time.js";
import { paged } from "../pages/game-list.js";

export const section = (title, ...content) => h("section.panel", h("h2", title), content);
export const about = (text) => h("p.muted", text);

/** Nothing for a guest, who has none. The hidden name is for password managers. */
export const presentPassword = () =>
  !me.is_guest && [
    h("input", { hidden: true, autocomplete: "username", value: me.username }),
    input(gettext("Present password"), "password", { type: "password", autocomplete: "current-password" }),
  ];

export const entry = (name, details, ...buttons) =>
  h(
    "li",
    h("div.entry", h("strong", name), h("small", [details].flat().filter(Boolean).join(" · "))),
    buttons.some(Boolean) && h("div.entry-buttons", buttons),
  );

/** `row` gives an `entry`, or nothing for one that doesn't belong. */
export function entries(page, row, whenEmpty) {
  const list = h("ul.entry-list");
  const more = paged(list, page, (each) => row(each) || "");
  return list.children.length || page.next ? [list, more] : about(whenEmpty);
}

export const list = (path) => get(`${path}?limit=100`);

/** A button that asks, and then deletes what is at `path`. */
export const remover = (text, warning, path, refresh) =>
  actionButton("button.danger", text, async () => {
    if (!(await confirm(text, h("p", warning), text))) return;
    await call("DELETE", path);
    await refresh();
  });

/** A form in a dialog. It gives what `submit` gave, or nothing if it was closed. */
export const ask = (title, fields, submitText, submit) =>
  dialog(title, (close) => [
    form(fields, submitText, async (...values) => close((await submit(...values)) ?? true)),
    closeButton(close),
  ]);

export function copyable(label, value) {
  const field = input(label, "", { value, readonly: true, required: false });
  const copy = async () => {
    field.querySelector("input").select();
    await navigator.clipboard?.writeText(value).then(() => (button.textContent = gettext("Copied")), () => {});
  };
  const button = h("button", { type: "button", onclick: copy }, gettext("Copy"));
  return h("div.inline", field, button);
}

export const showSecret = (title, label, secret) =>
  dialog(title, (close) => [
    h("p.note.warm", gettext("Copy it now. It is never shown again.")),
    copyable(label, secret),
    closeButton(close),
  ]);

export const lastUsed = (moment) => interpolate(gettext("last used %(day)s"), { day: day(moment) });
export const added = (moment) => interpolate(gettext("added %(day)s"), { day: day(moment) });
export const failing = (moment) => moment && interpolate(gettext("failing since %(day)s"), { day: day(moment) });

export const scopeNames = () => ({
  read: gettext("See my games"),
  play: gettext("Play as me"),
  account: gettext("Manage my account"),
});
export const inWords = (scopes) => scopes.map((scope) => scopeNames()[scope] ?? scope);

/** A switch for each kind of notice on each of `channels`, which are `{id: title}`. */
export async function switches(channels) {
  const [{ results: kinds }, chosen] = await Promise.all([get("/notice-kinds"), get("/me/notifications")]);
  const boxes = [];
  // One switch can move others, so all of them show the server's word.
  const showAll = (now) => boxes.forEach(([box, channel, kind]) => (box.checked = now[channel][kind]));
  let queue = Promise.resolve(chosen);
  const flip = (channel, kind, isOn) => {
    const send = (before) =>
      call("PATCH", "/me/notifications", { [channel]: { [kind]: isOn } }).catch((problem) => (report(problem), before));
    const mine = (queue = queue.then(send));
    mine.then((now) => mine === queue && showAll(now));
  };
  const cell = ({ id, label }, [channel, title]) => {
    const onchange = ({ target }) => flip(channel, id, target.checked);
    const element = checkbox("", { "aria-label": `${title}: ${label}`, onchange });
    boxes.push([element.firstChild, channel, id]);
    return h("td", element);
  };
  const columns = Object.entries(channels);
  const table = h(
    "table.switches",
    h("thead", h("tr", h("th", gettext("Notice")), columns.map(([, title]) => h("th", title)))),
    h("tbody", kinds.map((kind) => h("tr", h("th", { scope: "row" }, kind.label), columns.map((each) => cell(kind, each))))),
  );
  showAll(chosen);
  return table;
}

export const folded = (title, content) => h("details.folded", h("summary", title), content);
