// The names and texts of an edition's components.

import { get } from "../lib/api.js";

let things = new Map();
let loaded;

export async function loadEdition(id) {
  if (loaded?.id === id) return loaded;
  loaded = await get(`/editions/${encodeURIComponent(id)}`);
  const lists = ["goods", "terrains", "starting_cards", "hiking_cards", "campfire_cards", "panoramas"];
  things = new Map(lists.flatMap((list) => loaded[list]).map((each) => [each.id, each]));
  return loaded;
}

export const thing = (id) => things.get(id) ?? { id, name: id, text: "" };
export const nameOf = (id) => thing(id).name;
