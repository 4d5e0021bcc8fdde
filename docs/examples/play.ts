// Plays a whole game against a bot, at random, through a generated client: node play.js URL
import createClient from "openapi-fetch";
import type { components, paths } from "./five-peaks.js";

function ok<T>({ data, error }: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (data === undefined) throw new Error(`Refused: ${error?.code}: ${error?.detail}`);
  return data;
}

const baseUrl = process.argv[2];
const { token } = ok(await createClient<paths>({ baseUrl }).POST("/api/v1/guests"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = ok(await api.POST("/api/v1/games", { body: { seats: [{ kind: "me" }, { kind: "bot", level: "easy" }] } }));
const path = { id: game.id };

while (!game.result) {
  if (game.prompt) {
    const { actions } = game.prompt;
    const body = { version: game.version, actions: [actions[Math.floor(Math.random() * actions.length)].id] };
    game = ok(await api.POST("/api/v1/games/{id}/moves", { params: { path }, body }));
  } else {
    const query = { after: game.version, wait: 30 };
    const { events } = ok(await api.GET("/api/v1/games/{id}/events", { params: { path, query } }));
    for (const event of events) console.log(event.text);
    game = ok(await api.GET("/api/v1/games/{id}", { params: { path } }));
  }
}

for (const [seat, score] of game.result.scores.entries()) {
  console.log(`${score.rank}. ${game.seats[seat].name}: ${score.total}`);
}
