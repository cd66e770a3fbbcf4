// A game's server-sent events. Unlike EventSource, fetch can send the token as a header and notice a silent line.

// The server sends a comment at least every 15 seconds.
const SILENCE_MS = 35_000;

/**
 * Resolves when the stream has ended, for whatever reason, with the number of chunks that it brought.
 * @param {Place} place @param {number} after @param {AbortSignal} until @param {(events: GameEvent[]) => void} receive
 */
export async function readStream({ id, token }, after, until, receive) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  until.addEventListener("abort", hangUp, { signal: line.signal });
  addEventListener("offline", hangUp, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  let chunks = 0;
  try {
    const init = { headers: { Authorization: `Bearer ${token}` }, signal: line.signal };
    const response = await fetch(`/v1/games/${id}/stream?after=${after}`, { ...init, cache: "no-store" });
    if (!response.ok || !response.body) return chunks;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks += 1;
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      const events = lines.filter((text) => text.startsWith("data:")).map((text) => JSON.parse(text.slice(5)));
      if (events.length) receive(events);
    }
  } catch {
    // The caller finds out why, from the view.
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
  return chunks;
}
