// The player's unfinished games, kept by `changed_since`. The window gets `games-changed` when they change.

import { get } from "./api.js";
import { isCutOff } from "./connection.js";
import { pause, persist } from "./retry.js";
import { me } from "./session.js";
import { shelf } from "./shelf.js";
import { coalesced, listen, listenTo } from "./stream.js";

const GATHER_SECONDS = 1; // Turns come as bursts of events.
const NEWS = ["seen", "message", "chat_seen", "chat_changed", "plan"];
const SHELF_NAME = "my-games";

const nothing = () => ({ owner: me?.id, games: new Map(), cursor: "", departures: 0 });
let held = nothing();
let onScreen, marking;

export const myGames = () => [...held.games.values()];

/** False until the list has come from the server or the shelf. */
export const areMyGamesKnown = () => held.isKnown;

export const isOnScreen = (id) => id === onScreen?.id;

export const isInvitation = ({ status, seats, your_seat: seat }) =>
  status === "waiting" && seats[seat]?.status === "invited";

/** Grows whenever the finished games may have changed. */
export const departures = () => held.departures;

export const awaitingCount = () =>
  myGames().filter(({ id, your_turn: mine }) => mine && id !== onScreen?.id).length +
  (onScreen?.your_turn ? 1 : 0);

/** Names the game that is open. Its screen follows it, so its events cost no request here. */
export function setOnScreen(game) {
  const before = awaitingCount();
  onScreen = game;
  if (awaitingCount() !== before) dispatchEvent(new Event("games-changed"));
}

/** The game is closed. The list is read once `marked` has settled, so that it shows nothing as unseen. */
export function leaveScreen(marked) {
  [onScreen, marking] = [undefined, marked];
  refreshMyGames();
}

export const syncMyGames = coalesced(async () => {
  await marking;
  if (held.owner !== me?.id) held = nothing();
  const [list, own] = [held, shelf()];
  const reading = readChanges(list);
  if (!list.isKnown && (await isCutOff(reading))) standIn(list, await own.kept(SHELF_NAME));
  try {
    await reading;
    own.keep(SHELF_NAME, [...list.games.values()]);
  } finally {
    dispatchEvent(new Event("games-changed"));
  }
});

function standIn(list, last) {
  if (!last || list.isKnown) return;
  [list.games, list.isKnown] = [new Map(last.map((game) => [game.id, game])), true];
  dispatchEvent(new Event("games-changed"));
}

async function readChanges(list) {
  for (let hasMore = !!me; hasMore && list.owner === me?.id; ) {
    const page = await get(`/me/games?status=waiting,active&changed_since=${encodeURIComponent(list.cursor)}`);
    if (page.reset) list.games.clear();
    for (const game of page.results) list.games.set(game.id, game);
    for (const id of page.removed) list.games.delete(id);
    if (page.reset || page.removed.length) list.departures++;
    [list.cursor, list.isKnown, hasMore] = [page.cursor, true, !!page.next];
  }
}

/** In the background, where a refusal leaves the list as it was. */
export const refreshMyGames = coalesced(async () => {
  await persist(syncMyGames).catch(() => {});
  await pause(GATHER_SECONDS);
});

listen(({ game }) => (!game || !isOnScreen(game)) && refreshMyGames());
listenTo(NEWS, ({ game }) => game && !isOnScreen(game) && refreshMyGames());
addEventListener("account-changed", () => {
  if (held.owner !== me?.id) held = nothing();
  refreshMyGames();
});
