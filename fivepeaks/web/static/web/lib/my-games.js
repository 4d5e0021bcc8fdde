// The player's unfinished games, kept by `changed_since`. The window gets `games-changed` when they change.

import { get } from "./api.js";
import { pause, persist } from "./retry.js";
import { me } from "./session.js";
import { coalesced, listen } from "./stream.js";

const GATHER_SECONDS = 1; // Turns come as bursts of events.

const nothing = () => ({ owner: me?.username, games: new Map(), cursor: "", departures: 0 });
let held = nothing();
let onScreen, marking;

export const myGames = () => [...held.games.values()];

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
  if (held.owner !== me?.username) held = nothing();
  const list = held;
  for (let hasMore = !!me; hasMore && list.owner === me?.username; ) {
    const page = await get(`/me/games?status=waiting,active&changed_since=${encodeURIComponent(list.cursor)}`);
    if (page.reset) list.games.clear();
    for (const game of page.results) list.games.set(game.id, game);
    for (const id of page.removed) list.games.delete(id);
    if (page.reset || page.removed.length) list.departures++;
    [list.cursor, hasMore] = [page.cursor, !!page.next];
  }
  dispatchEvent(new Event("games-changed"));
});

/** In the background, where a refusal leaves the list as it was. */
export const refreshMyGames = coalesced(async () => {
  await persist(syncMyGames).catch(() => {});
  await pause(GATHER_SECONDS);
});

listen(({ game }) => (!game || game !== onScreen?.id) && refreshMyGames());
addEventListener("account-changed", refreshMyGames);
