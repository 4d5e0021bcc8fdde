// Plays a whole game against a bot, at random, through a generated client: node play.js URL
import createClient from "openapi-fetch";
import type { components, paths } from "./five-peaks.js";

type Game = components["schemas"]["Game"];

function ok<T>({ data, error }: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (data === undefined) throw new Error(`Refused: ${error?.code}: ${error?.detail}`);
  return data;
}

const merged = (reply: Game, stored: Game): Game => (reply.board_unchanged ? { ...reply, board: stored.board } : reply);

// A preview is only shown. The stored game stays as it is, for the next `since`.
async function choose(stored: Game) {
  const body = { version: stored.version, actions: [] as string[] };
  const params = { path: { id: stored.id }, query: { since: stored.version } };
  for (let shown = stored; shown.prompt; ) {
    const { actions } = shown.prompt;
    const action = actions[Math.floor(Math.random() * actions.length)];
    body.actions.push(action.id);
    if (action.reveals) break;
    shown = merged(ok(await api.POST("/api/v1/games/{id}/preview", { params, body })), stored);
  }
  return body;
}

const baseUrl = process.argv[2];
const { token } = ok(await createClient<paths>({ baseUrl }).POST("/api/v1/guests"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } }); // fetch asks for gzip.

let game = ok(await api.POST("/api/v1/games", { body: { seats: [{ kind: "me" }, { kind: "bot", level: "easy" }] } }));
const path = { id: game.id };

while (!game.result) {
  const since = game.version;
  const reply = game.prompt
    ? await api.POST("/api/v1/games/{id}/moves", { params: { path, query: { since } }, body: await choose(game) })
    : await api.GET("/api/v1/games/{id}", { params: { path, query: { since, wait: 30, until: "my_turn" } } });
  game = merged(ok(reply), game);
  for (const event of game.events ?? []) console.log(event.text);
}

console.log(`The map has ${game.board?.fields.length} fields.`);
for (const [seat, score] of game.result.scores.entries()) {
  console.log(`${score.rank}. ${game.seats[seat].name}: ${score.total}`);
}
