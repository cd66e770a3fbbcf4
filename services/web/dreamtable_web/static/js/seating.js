// Getting a place at a table, and going there.

import { request } from "./api/client.js";
import { places, recall, remember } from "./storage.js";

let asking = false;

export const isSittingDown = () => asking;

/** @returns {string} */
export const savedName = () => recall("name") ?? "";

/** The `name` field of a request, which is left out when blank. @param {string} name */
export function named(name) {
  remember("name", name.trim());
  return name.trim() ? { name: name.trim() } : {};
}

/**
 * Calls a route that answers with a game and a token. A second tap while it waits does nothing.
 * @param {string} path @param {{ body?: object, token?: string }} options
 */
export async function sitDown(path, options) {
  if (asking) return;
  asking = true;
  try {
    const seating = await request("POST", path, options);
    location.hash = `#/game/${keep(seating, path === "/joins" ? null : 0)}`;
  } finally {
    asking = false;
  }
}

/** One browser may hold several places at a table, one for each tab. @param {Seating} seating @param {number | null} frame */
function keep({ game, token }, frame) {
  const here = places().filter((place) => place.id === game.id);
  const known = here.find((place) => place.token === token);
  if (known) return known.key;
  let key = game.id;
  for (let n = 2; recall(`place:${key}`); n++) key = `${game.id}.${n}`;
  const { id, ruleset, join_code: code } = game;
  /** @type {Place} */
  const place = { key, id, token, ruleset, code, frame, visited: Date.now(), messagesRead: 0 };
  remember(`place:${key}`, place);
  return key;
}

/** @param {number} people @param {number} robots @param {string | null} [level] */
export function seatsFor(people, robots, level) {
  return [...Array(people).fill({ kind: "human" }), ...Array(robots).fill({ kind: "ai", ...(level && { level }) })];
}
