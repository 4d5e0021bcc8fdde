// Forms and buttons that wait for the server and show its refusals.

import { Problem } from "./api.js";
import { report } from "./dialogs.js";
import { h } from "./dom.js";

/** A button that ignores clicks while `action` runs. */
export function actionButton(selector, content, action) {
  const onclick = () => whileBusy(button, action).catch(report);
  const button = h(selector, { type: "button", onclick }, content);
  return button;
}

async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** `submit` gets the values by name. */
export function form(fields, submitText, submit) {
  const error = h("p.error", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    error.textContent = "";
    try {
      await whileBusy(element, () => submit(Object.fromEntries(new FormData(element))));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      error.textContent = problem.errors.map(({ message }) => message).join(" ") || problem.message;
      element.elements[problem.errors[0]?.field]?.focus();
    }
  };
  const element = h("form", { onsubmit }, fields, error, h("button.primary", submitText));
  return element;
}

export const labelled = (text, control) => h("label.labelled", h("span", text), control);

export const input = (text, name, attributes) =>
  labelled(text, h("input", { name, required: true, autocapitalize: "none", ...attributes }));

/** `options` are `[value, text]` pairs. */
export const select = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export const checkbox = (text, attributes) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), text);
