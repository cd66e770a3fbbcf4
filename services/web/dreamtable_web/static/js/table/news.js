// What happens around the game, in a sentence.

import { listed } from "../ui/words.js";

/** @import { Session } from "./session.js" */

const PREVIEW_LENGTH = 90;

/** @param {Session} session @param {GameEvent} event @returns {string | false} */
export function news(session, { type, seat, data }) {
  const isYours = seat === session.view.you && (seat !== null || session.view.host);
  switch (type) {
    case "message": {
      const text = data.text.length > PREVIEW_LENGTH ? `${data.text.slice(0, PREVIEW_LENGTH)}…` : data.text;
      return !isYours && !session.chatIsOpen && `${author(session, seat)}: ${text}`;
    }
    case "seat_changed":
      return !isYours && seatNews(data.seat);
    case "timed_out":
      return `Time ran out for ${listed(data.seats.map((/** @type {number} */ late) => (late === session.view.you ? "you" : session.name(late))))}.`;
    case "rematch_offered":
      return !isYours && `${author(session, seat)} wants to play again!`;
    default:
      return false;
  }
}

/** @param {Session} session @param {number | null} seat */
export const author = (session, seat) => (seat === null ? "The host" : session.name(seat));

/** @param {Seat} seat */
function seatNews({ seat, kind, name }) {
  return { human: `${name} sat down.`, ai: `The AI now plays as ${name}.`, open: `Seat ${seat + 1} is free.` }[kind];
}
