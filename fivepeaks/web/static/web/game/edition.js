// The names and texts of an edition's components.

import { get } from "../lib/api.js";
import { shelf } from "../lib/shelf.js";

let things = new Map();
let loaded;

const pathOf = (id) => `/editions/${encodeURIComponent(id)}`;

// Someone who joins from an invitation has read the edition before having a shelf to keep it on.
addEventListener("account-changed", () => loaded && shelf().keep(pathOf(loaded.id), loaded));

export async function loadEdition(id) {
  if (loaded?.id === id) return loaded;
  loaded = await get(pathOf(id));
  const lists = ["goods", "terrains", "starting_cards", "hiking_cards", "campfire_cards", "panoramas"];
  things = new Map(lists.flatMap((list) => loaded[list]).map((each) => [each.id, each]));
  return loaded;
}

export const thing = (id) => things.get(id) ?? { id, name: id, text: "" };
export const nameOf = (id) => thing(id).name;
