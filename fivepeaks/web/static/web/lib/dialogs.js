// Telling and asking.

import { Problem } from "./api.js";
import { h } from "./dom.js";
import { gettext } from "./i18n.js";

const TOAST_SECONDS = 6;

export function toast(text) {
  const note = h("p.toast", text);
  document.getElementById("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_SECONDS * 1000);
}

/** Shows a refusal. Anything else is a fault of ours, and goes on to the console. */
export function report(problem) {
  if (!(problem instanceof Problem)) throw problem;
  toast(problem.message);
}

/** Says something to screen readers only. */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  announcer.append(h("p", text));
  while (announcer.children.length > 10) announcer.firstChild.remove();
}

/** Opens a modal dialog. `content` gets the function that closes it with an answer. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const box = h("dialog", { "aria-label": title });
    const dismiss = () => close();
    const close = (answer) => {
      removeEventListener("hashchange", dismiss);
      box.close();
      box.remove();
      resolve(answer);
    };
    box.append(h("div.dialog-body", h("h2", title), content(close)));
    box.addEventListener("close", dismiss);
    let pressed; // A drag that selects text may end on the backdrop.
    box.addEventListener("pointerdown", ({ target }) => (pressed = target));
    box.addEventListener("click", ({ target }) => target === box && pressed === box && close());
    addEventListener("hashchange", dismiss);
    document.body.append(box);
    box.showModal();
  });
}

/** The focus is on the way back, where a second Enter does no harm. */
export const confirm = (title, body, yes) =>
  dialog(title, (close) => [
    body,
    h(
      "div.buttons",
      h("button", { onclick: () => close(false), autofocus: true }, gettext("Go back")),
      h("button.primary", { onclick: () => close(true) }, yes),
    ),
  ]);

export const closeButton = (close) =>
  h("div.buttons", h("button", { onclick: () => close() }, gettext("Close")));
