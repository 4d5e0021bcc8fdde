// How far this person has come with the guide.

import { get } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

/** `{isOn, learned}`, or nothing before their first game in this browser. */
export const progress = () => recall("guide");

export const switchGuide = (isOn) => remember("guide", { isOn, learned: [] });

export const learn = (id) => remember("guide", { ...progress(), learned: [...progress().learned, id] });

export const isPlayedOut = ({ result, seats, your_seat: mine, practice }) =>
  !practice && result?.ended === "end_conditions" && seats[mine].status === "joined";

/** Someone who has played a game to its end, on any device, needs no guide. */
export async function decideOnGuide(signal) {
  const { results } = await get("/me/games?status=finished&limit=5", { signal });
  if (!progress()) switchGuide(!results.some(isPlayedOut));
}
