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

let complaints = 0;

/** Puts each of a refusal's messages under its field, and gives those that have none. */
function complain(element, problem) {
  const ofPassword = problem.code === "wrong_password" ? "password" : undefined;
  const errors = problem.errors.length ? problem.errors : [{ field: ofPassword, message: problem.message }];
  const homeless = [];
  for (const { field, message } of errors) {
    const control = field && (element.elements[field] ?? element.elements[field.split(/[.[]/)[0]]);
    const label = control?.closest?.(".labelled");
    if (!label) {
      homeless.push(message);
      continue;
    }
    const id = `complaint-${++complaints}`;
    label.after(h("p.error.complaint", { id, role: "alert" }, message));
    label.closest("details")?.setAttribute("open", "");
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", id);
  }
  element.querySelector("[aria-invalid]")?.focus();
  return homeless;
}

function withdrawComplaints(element) {
  for (const complaint of element.querySelectorAll(".complaint")) complaint.remove();
  for (const control of element.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

/** `submit` gets the values by name, and the `FormData` for names that repeat. */
export function form(fields, submitText, submit) {
  const error = h("p.error", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    error.textContent = "";
    withdrawComplaints(element);
    const data = new FormData(element);
    try {
      await whileBusy(element, () => submit(Object.fromEntries(data), data));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      error.textContent = complain(element, problem).join(" ");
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
