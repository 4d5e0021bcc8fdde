// Setting up a tournament.

import { get, post } from "../lib/api.js";
import { createOnce } from "../lib/create.js";
import { report } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { checkbox, form, input, labelled, select } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { ensureAccount } from "../lib/session.js";
import { admissionFields, clocks, editionField, moreOptions, termsFrom } from "../setup/terms.js";
import { formatName } from "./words.js";

const USUAL = { tableSize: 4, turnSeconds: 3 * 86400 };

const formatChoice = (value, text, checked) =>
  h(
    "label.check.described",
    h("input", { type: "radio", name: "format", value, checked }),
    h("span", h("b", formatName(value)), h("small", text)),
  );

export async function newTournamentPage({ show }) {
  const editions = await get("/editions");
  const count = (text, name, placeholder) =>
    input(text, name, { type: "number", required: false, min: 1, placeholder });
  const sizes = [2, 3, 4, 5].map((size) => [size, size]);
  const vacations = [
    ["", gettext("As suits the format and the clock")],
    ["true", gettext("They pause the clock")],
    ["false", gettext("The clock runs on")],
  ];
  const fields = [
    input(gettext("Tournament's name"), "name", {
      autocapitalize: "sentences",
      autocomplete: "off",
      dir: "auto",
    }),
    h(
      "fieldset.plain",
      h("legend", gettext("Format")),
      formatChoice("swiss", gettext("One round at a time, each paired by the standings."), true),
      formatChoice("league", gettext("All rounds start at once. Best with long turns.")),
    ),
    h(
      "div.pair",
      labelled(gettext("Players at a table"), select({ name: "table_size" }, sizes, USUAL.tableSize)),
      labelled(gettext("Time for a turn"), select({ name: "turn_seconds" }, clocks(), USUAL.turnSeconds)),
    ),
    input(gettext("Starts by itself at (optional)"), "starts_at", {
      type: "datetime-local",
      required: false,
    }),
    checkbox(gettext("I play too"), { name: "plays", checked: true }),
    checkbox(gettext("Public: anyone may find it, enter and watch"), { name: "public" }),
    moreOptions(
      h(
        "div.pair",
        count(gettext("Rounds"), "rounds", gettext("Automatic")),
        count(gettext("Limit of entrants"), "max_entrants", gettext("Automatic")),
      ),
      editionField(editions.results),
      labelled(gettext("Vacations"), select({ name: "allow_vacation" }, vacations)),
      admissionFields(),
    ),
  ];
  const title = h("h1", gettext("New tournament"));
  show(h("section.page.narrow.panel", title, form(fields, gettext("Create the tournament"), create)));
}

async function create(values) {
  await ensureAccount();
  const { id } = await createOnce("/tournaments", {
    ...termsFrom(values),
    name: values.name.trim(),
    format: values.format,
    table_size: Number(values.table_size),
    rounds: Number(values.rounds) || undefined,
    max_entrants: Number(values.max_entrants) || undefined,
    starts_at: values.starts_at ? new Date(values.starts_at).toISOString() : undefined,
    allow_vacation: values.allow_vacation ? values.allow_vacation === "true" : undefined,
  });
  // The tournament is there either way, and its page offers to enter.
  if (values.plays) await post(`/tournaments/${id}/join`).catch(report);
  location.hash = `#/tournaments/${id}`;
}
