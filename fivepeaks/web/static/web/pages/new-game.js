// Setting up a game.

import { get } from "../lib/api.js";
import { createOnce } from "../lib/create.js";
import { h } from "../lib/dom.js";
import { checkbox, form, input, labelled, select } from "../lib/forms.js";
import { gettext } from "../lib/i18n.js";
import { ensureAccount } from "../lib/session.js";
import { seating } from "../setup/seating.js";
import { admissionFields, clocks, editionField, moreOptions, termsFrom } from "../setup/terms.js";

export async function startGame(wish) {
  await ensureAccount();
  wish.edition ??= (await get("/editions")).results.find((each) => each.recommended).id;
  location.hash = `#/games/${(await createOnce("/games", wish)).id}`;
}

export async function newGamePage({ show, query }) {
  const [bots, editions] = await Promise.all([get("/bots"), get("/editions")]);
  const seats = seating(bots.results, query.get("with"));
  const usual = h("small.remark", gettext("3 days with people, no clock with bots"));
  const onchange = ({ target }) => (usual.hidden = !!target.value);
  const clock = select({ name: "turn_seconds", onchange }, [["", gettext("Automatic")], ...clocks()]);
  const fields = [
    seats.element,
    labelled(gettext("Time for a turn"), clock),
    usual,
    editionField(editions.results),
    input(gettext("Title (optional)"), "title", {
      required: false,
      autocapitalize: "sentences",
      dir: "auto",
    }),
    checkbox(gettext("Public: listed in the lobby, and anyone may watch"), {
      name: "public",
      checked: query.has("public"),
    }),
    moreOptions(
      admissionFields(),
      checkbox(gettext("A vacation pauses a slow game's clock"), { name: "vacation", checked: true }),
    ),
  ];
  const create = (values) =>
    startGame({
      ...seats.wish(),
      ...termsFrom(values),
      title: values.title.trim() || undefined,
      // Left out, the server allows vacations only where they can't freeze a live game.
      allow_vacation: values.vacation ? undefined : false,
    });
  show(
    h(
      "section.page.narrow.panel",
      h("h1", gettext("New game")),
      form(fields, gettext("Create the game"), create),
    ),
  );
}
