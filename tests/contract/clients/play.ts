// Plays a game of each kind through the generated TypeScript client.
import createClient from "openapi-fetch";
import type { components, paths } from "./generated.js";

type Schemas = components["schemas"];
const baseUrl = process.argv[2];

function must<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

function decide({ state, turn }: Schemas["View"]): Schemas["Move"] {
  if (state?.ruleset === "lets-dream") {
    return state.phase === "morning" ? { type: "buy", count: state.players[0].tokens, turn } : { type: "pass", turn };
  }
  if (state?.phase === "clue") return { type: "play_clues", cards: state.hand?.slice(0, 2) ?? [], turn };
  const woman = state?.phase === "guess" && state.grid.find((each) => !state.ruled_out.includes(each));
  return woman ? { type: "guess", woman, turn } : { type: "stop", turn };
}

function describe(event: Schemas["KnownEvent"]): string {
  switch (event.type) {
    case "game_created":
      return event.data.ruleset;
    case "game_ended":
      return "ended";
    default:
      return "skipped";
  }
}

// Stands in for a later server, which has a type of event that this client has never heard of.
async function fetchFromTheFuture(request: Request): Promise<Response> {
  const response = await fetch(request);
  return new Response((await response.text()).replace('"game_started"', '"wink"'), response);
}

for (const ruleset of ["rebel-girls", "lets-dream"] as const) {
  const seated = must(await createClient<paths>({ baseUrl }).POST("/v1/games", { body: { ruleset } }));
  const headers = { Authorization: `Bearer ${seated.token}` };
  const client = createClient<paths>({ baseUrl, headers, fetch: fetchFromTheFuture });
  const path = { game_id: seated.game.id };
  let view = seated.game;
  while (view.status !== "finished") {
    view = view.actions.length
      ? must(await client.POST("/v1/games/{game_id}/actions", { params: { path }, body: decide(view) }))
      : must(await client.GET("/v1/games/{game_id}", { params: { path, query: { after: view.version, wait: 10 } } }));
  }
  const events = must(await client.GET("/v1/games/{game_id}/events", { params: { path } })).events;
  const told = events.map((event) => describe(event as Schemas["KnownEvent"]));
  console.log(told[0], events[1].type, told[1], told.at(-1));
}
