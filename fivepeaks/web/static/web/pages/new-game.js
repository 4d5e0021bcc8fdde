// Setting up a game.

import { pawn } from "../game/pieces.js";
import { get, post, randomKey } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { checkbox, form, labelled, select } from "../lib/forms.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { ensureAccount } from "../lib/session.js";
import { duration } from "../lib/time.js";

const OTHER_SEATS = [1, 2, 3, 4];
const TURN_SECONDS = [60, 300, 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];
let attempt;

/** Trying the same game again after a lost reply reuses its key, so that it is made once. */
export async function startGame(wish) {
  await ensureAccount();
  wish.edition ??= (await get("/editions")).results.find((each) => each.recommended).id;
  if (attempt?.wish !== JSON.stringify(wish)) attempt = { wish: JSON.stringify(wish), key: randomKey() };
  const game = await post("/games", wish, { headers: { "Idempotency-Key": attempt.key } });
  attempt = undefined;
  location.hash = `#/games/${game.id}`;
}

export async function newGamePage({ show, query }) {
  const [bots, editions] = await Promise.all([get("/bots"), get("/editions")]);
  const friend = query.get("with");
  const clocks = [
    ["", gettext("3 days with people, no clock with bots")],
    ...TURN_SECONDS.map((each) => [each, duration(each)]),
  ];
  const fields = [
    h("div.seat-choice", pawn(0), h("b", gettext("You"))),
    OTHER_SEATS.map((seat) =>
      seatChoice(seat, bots.results, seat > 1 ? "" : friend ? "user" : "open", friend),
    ),
    labelled(gettext("Time for a turn"), select({ name: "turn_seconds" }, clocks)),
    editions.results.length > 1 &&
      labelled(
        gettext("Edition"),
        select(
          { name: "edition" },
          editions.results
            .sort((one, other) => other.recommended - one.recommended)
            .map(({ id, name, recommended }) => [
              id,
              recommended ? interpolate(gettext("%(name)s (recommended)"), { name }) : name,
            ]),
        ),
      ),
    checkbox(gettext("Public: listed in the lobby, and anyone may watch"), {
      name: "public",
      checked: query.has("public"),
    }),
    checkbox(gettext("Draw the order of play"), { name: "shuffle", checked: true }),
    checkbox(gettext("Rated, if all players are registered people"), { name: "rated", checked: true }),
    checkbox(gettext("A vacation pauses a slow game's clock"), { name: "vacation", checked: true }),
  ];
  show(
    h(
      "section.page.narrow.panel",
      h("h1", gettext("New game")),
      form(fields, gettext("Create the game"), (values) => startGame(wishFrom(values))),
    ),
  );
}

function seatChoice(seat, bots, chosen, friend) {
  const options = [
    ...(seat > 1 ? [["", gettext("Nobody")]] : []),
    ["open", gettext("Open seat, joined by a link")],
    ["user", gettext("Invite a player by name")],
    ...bots.map(({ id, name }) => [`bot:${id}`, interpolate(gettext("Bot: %(name)s"), { name })]),
  ];
  const label = interpolate(gettext("Seat %(number)s"), { number: seat + 1 });
  const kind = select(
    { name: `seat${seat}`, "aria-label": label, onchange: () => explain() },
    options,
    chosen,
  );
  const more = h("div.whole-row");
  const explain = () =>
    fill(
      more,
      kind.value === "user"
        ? h("input", {
            name: `name${seat}`,
            required: true,
            autocapitalize: "none",
            value: seat === 1 ? friend : undefined,
            placeholder: gettext("Player's name"),
            "aria-label": gettext("Player's name"),
          })
        : h("small", bots.find(({ id }) => kind.value === `bot:${id}`)?.description),
    );
  explain();
  return h("div.seat-choice", pawn(seat), kind, more);
}

function wishFrom(values) {
  const seat = (number) => {
    const [kind, level] = values[`seat${number}`].split(":");
    return kind && { kind, level, username: values[`name${number}`] };
  };
  return {
    seats: [{ kind: "me" }, ...OTHER_SEATS.map(seat).filter(Boolean)],
    turn_seconds: Number(values.turn_seconds) || undefined,
    edition: values.edition,
    visibility: values.public ? "public" : "private",
    shuffle_seats: !!values.shuffle,
    rated: !!values.rated,
    // Left out, the server allows vacations only where they can't freeze a live game.
    allow_vacation: values.vacation ? undefined : false,
  };
}
