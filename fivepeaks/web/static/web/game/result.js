// A finished game: the score sheet, and stepping through it.

import { post } from "../lib/api.js";
import { dialog, report } from "../lib/dialogs.js";
import { h, icon, iconButton, landscape } from "../lib/dom.js";
import { actionButton } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { scoreParts, standing } from "./hikers.js";
import { pawn } from "./pieces.js";

function verdict({ result: { winners }, seats, your_seat: mine }) {
  if (winners.includes(mine)) return winners.length > 1 ? gettext("You share the win!") : gettext("You win!");
  const names = winners.map((seat) => seats[seat].name).join(", ");
  return names ? interpolate(gettext("First place: %(names)s"), { names }) : gettext("Game over");
}

const howItEnded = ({ ended }) =>
  ({
    round_limit: gettext("The game reached its last round."),
    last_contender: gettext("Everyone else left the game."),
    abandoned: gettext("No person was left in the game."),
  })[ended];

export function showScoreSheet(table) {
  const { game } = table;
  const scores = game.result.scores.map((score, seat) => ({ ...score, seat: game.seats[seat] }));
  const rating = ({ rating_before: before, rating_after: after }) =>
    after !== undefined &&
    interpolate(gettext("rating %(change)s"), { change: `${before ?? "–"} → ${after}` });
  const row = ({ seat, ...score }) =>
    h(
      "tr",
      { class: game.result.winners.includes(seat.seat) && "winner" },
      h("td", score.rank),
      h(
        "th",
        { scope: "row" },
        h(
          "span.who",
          pawn(seat.seat),
          h(
            "span.name",
            h("b", seat.name),
            h("small", [standing(seat), rating(seat)].filter(Boolean).join(" · ")),
          ),
        ),
      ),
      scoreParts().map(([key]) => h("td", score[key])),
      h("td.total", score.total),
    );
  const heading = (content) => h("th", { scope: "col" }, content);
  dialog(verdict(game), (close) => [
    h("div.banner", landscape("finish")),
    h("p", howItEnded(game.result)),
    h(
      "table.scores",
      h(
        "thead",
        h(
          "tr",
          heading("#"),
          heading(gettext("Player")),
          scoreParts().map(([, picture, title]) => heading(icon(picture, title))),
          heading(gettext("Total")),
        ),
      ),
      h("tbody", scores.sort((a, b) => a.rank - b.rank).map(row)),
    ),
    h(
      "div.buttons",
      h("button", { onclick: () => close() }, gettext("Look at the map")),
      rematchButton(table),
    ),
  ]);
}

function rematchButton({ game, path }) {
  if (game.your_seat === undefined || game.practice) return undefined;
  return actionButton(
    "button.primary",
    game.rematch ? gettext("Go to the rematch") : gettext("Rematch"),
    async () => {
      location.hash = `#/games/${(await post(`${path}/rematch`)).id}`;
    },
  );
}

/** The controls are made once, so that the slider survives being dragged. `update` brings them up to date. */
export function replayControls(table) {
  const stops = () =>
    table.events.filter(({ kind, action }) => kind === "started" || action).map(({ version }) => version);
  const position = () => stops().findLastIndex((version) => version <= table.cursor);
  const go = (index) => {
    const all = stops();
    table.showVersion(index >= all.length - 1 ? Infinity : all[Math.max(0, index)]).catch(report);
  };
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": gettext("Step through the game"),
    oninput: () => go(slider.valueAsNumber),
  });
  const caption = h("p.question");
  const rematch = h("span");
  const element = h(
    "div.replay",
    h(
      "div.asking",
      caption,
      h("button", { onclick: () => showScoreSheet(table) }, gettext("Score sheet")),
      rematch,
    ),
    h(
      "div.stepper",
      iconButton("first", gettext("To the start"), () => go(0)),
      iconButton("previous", gettext("One step back"), () => go(position() - 1)),
      slider,
      iconButton("next", gettext("One step forward"), () => go(position() + 1)),
      iconButton("last", gettext("To the end"), () => go(Infinity)),
    ),
  );
  const update = () => {
    slider.max = stops().length - 1;
    slider.value = position();
    caption.textContent = table.past ? table.history.at(-1).text : verdict(table.game);
    slider.setAttribute("aria-valuetext", caption.textContent);
    rematch.replaceChildren(rematchButton(table) ?? "");
  };
  return { element, update };
}
