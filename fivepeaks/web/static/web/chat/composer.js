// Writing a message. What could not be sent comes back into the box, and a draft outlasts a reload.

import { Problem } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";

export function composer(talk, onsent) {
  const draft = `message${talk.path}`;
  const error = h("p.error", { role: "alert" });
  const write = (text) => {
    box.value = text;
    keep();
  };
  const keep = () => remember(draft, box.value || undefined);
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    element.requestSubmit();
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value.trim();
    box.focus();
    if (!text) return;
    write("");
    error.textContent = "";
    try {
      await talk.send(text);
      onsent();
    } catch (problem) {
      write([text, box.value].filter(Boolean).join("\n"));
      if (!(problem instanceof Problem)) throw problem;
      error.textContent = problem.errors[0]?.message ?? problem.message;
    }
  };
  const [label, send] = [gettext("Message"), gettext("Send")];
  const box = h(
    "textarea",
    {
      rows: 1,
      dir: "auto",
      enterkeyhint: "send",
      placeholder: label,
      "aria-label": label,
      onkeydown,
      oninput: keep,
    },
    recall(draft),
  );
  const element = h(
    "form.composer",
    { onsubmit },
    error,
    h("div", box, h("button.round.primary", { "aria-label": send, title: send }, icon("send"))),
  );
  return element;
}
