// Sending the moves that wait in games which are not open. The server plays a repeated move once.

import { post } from "./api.js";
import { isOffline } from "./connection.js";
import { toast } from "./dialogs.js";
import { gettext, interpolate } from "./i18n.js";
import { refreshMyGames } from "./my-games.js";
import { persist } from "./retry.js";
import { me } from "./session.js";
import { recall, remember, remembered } from "./storage.js";
import { coalesced } from "./stream.js";

/** Where a table keeps a move: `move/games/ID/SEAT`. */
const waiting = () => remembered().filter((name) => name.startsWith("move/games/"));
const gameOf = (name) => name.split("/")[2];

export const hasUnsentMove = (id) => waiting().some((name) => gameOf(name) === id);

async function deliver(name) {
  const move = recall(name);
  // An open game sends its own, and the player may have changed since the last attempt.
  if (!move || !me || location.hash.toLowerCase().includes(gameOf(name))) return;
  try {
    await post(`/games/${gameOf(name)}/moves?since=${move.version}`, move);
    toast(gettext("Your move has been sent."));
  } catch (problem) {
    if (problem.passing || problem.status === 401) throw problem;
    toast(interpolate(gettext("A move that was waiting could not be played. %(why)s"), { why: problem.message }));
  }
  if (JSON.stringify(recall(name)) === JSON.stringify(move)) remember(name, undefined);
  refreshMyGames();
}

export const sendUnsentMoves = coalesced(() =>
  Promise.allSettled(waiting().map((name) => persist(() => deliver(name)))),
);

addEventListener("connection-changed", () => isOffline || sendUnsentMoves());
