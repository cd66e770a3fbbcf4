// Watches a game and prints its events: node follow.mjs http://127.0.0.1:8000 JOIN_CODE
const [server, joinCode] = process.argv.slice(2);

const joined = await fetch(`${server}/v1/joins`, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify({ join_code: joinCode, watch: true }),
});
const { game, token, detail } = await joined.json();
if (!joined.ok) throw new Error(detail);

async function* events() {
  for (let last = 0; ; await new Promise((wake) => setTimeout(wake, 1000))) {
    const headers = { Authorization: `Bearer ${token}`, "Last-Event-ID": String(last) };
    try {
      const stream = await fetch(`${server}/v1/games/${game.id}/stream`, { headers });
      if ([401, 404].includes(stream.status)) return; // the token or the game is gone
      let unfinished = "";
      for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
        const lines = (unfinished + text).split("\n");
        unfinished = lines.pop();
        for (const line of lines.filter((each) => each.startsWith("data:"))) {
          const event = JSON.parse(line.slice("data:".length));
          last = event.id;
          yield event;
        }
      }
    } catch {
      // The connection dropped. The next one resumes after `last`.
    }
  }
}

for await (const event of events()) {
  console.log(event.id, event.type, JSON.stringify(event.data));
  if (event.type === "game_ended") break;
}
