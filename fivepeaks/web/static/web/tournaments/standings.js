// Who has entered, and from the start how they stand.

import { confirm } from "../lib/dialogs.js";
import { h, icon, redraw } from "../lib/dom.js";
import { actionButton, checkbox } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { saveFile } from "../lib/save-file.js";
import { me } from "../lib/session.js";
import { playerLink } from "../people/names.js";
import { figureRow, figureTable } from "../people/table.js";
import { isOver } from "./overview.js";
import { absence, decimal, entrantCount } from "./words.js";

const SHOWN_AT_FIRST = 16;

const isOwn = ({ username }) => username === me?.username;

export function standings(context) {
  const element = h("section.panel.standings");
  // A phone has no room for their columns.
  const tieBreaks = checkbox(gettext("Show the tie-breaks"), { "data-key": "tie-breaks" });
  tieBreaks.classList.add("tie-breaks");
  let showsAll = false;
  const showAll = () => {
    showsAll = true;
    draw();
    element.querySelectorAll("a.player")[SHOWN_AT_FIRST]?.focus();
  };

  function content() {
    const { tournament } = context;
    const all = tournament.standings;
    const shown = all.filter((each, index) => showsAll || index < SHOWN_AT_FIRST || isOwn(each));
    const more = shown.length < all.length && h("button", { onclick: showAll }, gettext("Show everyone"));
    if (tournament.started_at) {
      return [
        h("h2", gettext("Standings")),
        table(shown, context),
        all.some(({ games }) => games > 0) && tieBreaks,
        h("p.small-print", tournament.scoring_text),
        h(
          "div.buttons.spread",
          more,
          actionButton("button.quiet", [icon("list"), gettext("Download as CSV")], save),
        ),
      ];
    }
    const entrant = (each) => h("li", playerLink(each), removal(each, context));
    return [
      h("h2", entrantCount(tournament)),
      all.length ? h("ul.entrants", shown.map(entrant)) : h("p.muted", gettext("Nobody has entered yet.")),
      more,
    ];
  }

  // A spreadsheet that writes decimals with commas expects semicolons between cells.
  const save = () =>
    saveFile(context.address("/standings.csv", { semicolons: decimal(0.5).includes(",") }), "standings.csv");

  function draw() {
    const { standings: all, status } = context.tournament;
    redraw(element, [all, status, showsAll, me?.username], content);
  }

  return { element, draw };
}

function table(shown, context) {
  const { tournament } = context;
  const columns = [
    ["#", "rank"],
    [gettext("Player")],
    [gettext("Points"), "number"],
    [gettext("Games"), "number roomy"],
    [gettext("Rivals' points"), "number roomy"],
    [gettext("Wins"), "number roomy"],
    [gettext("Scores"), "number roomy"],
  ];
  if (tournament.you_organise && !isOver(tournament))
    columns.push([h("span.unseen", gettext("Remove")), "action"]);
  const row = (each) => {
    const tieBreaks = { opposition: decimal(each.opposition), wins: each.wins, score: each.score };
    const inWords = interpolate(
      gettext("rivals %(opposition)s · wins %(wins)s · scores %(score)s"),
      tieBreaks,
    );
    const who = playerLink(each, [
      absence(each.status) && h("span.tag.sore", absence(each.status)),
      each.games > 0 && h("small.cramped", inWords),
    ]);
    const cells = [each.rank, who, h("b", decimal(each.points)), each.games, ...Object.values(tieBreaks)];
    return figureRow(columns, [...cells, removal(each, context)], isOwn(each));
  };
  return figureTable(columns, h("tbody", shown.map(row)));
}

function removal(entrant, { tournament, command }) {
  const { username: name, status } = entrant;
  if (!tournament.you_organise || isOver(tournament) || !name || isOwn(entrant) || status === "removed")
    return undefined;
  const label = interpolate(gettext("Remove %(name)s"), { name });
  const question = interpolate(gettext("Remove %(name)s from the tournament?"), { name });
  const effect = tournament.started_at
    ? gettext("They forfeit their games that are under way, and rank last. This can't be undone.")
    : gettext("They won't be able to enter again.");
  const button = actionButton("button.round.quiet", icon("close", label), async () => {
    if (await confirm(question, h("p", effect), gettext("Remove")))
      await command("remove", { username: name });
  });
  button.dataset.key = `remove-${name}`;
  return button;
}
