// Who sits where, and handing a seat over.

import { serverNow } from "../api/client.js";
import { avatar } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { invitation } from "./invitation.js";

/** @import { Session } from "./session.js" */

const IDLE_MS = 60_000;

/** @param {Session} session @param {number} seat @param {SeatKind} kind */
export async function changeSeat(session, seat, kind) {
  await session.feed.sync(await session.feed.call("PATCH", `/seats/${seat}`, { body: { kind } }));
  if (seat !== session.view.you) return;
  closeDialog();
  if (kind === "human") session.playhead.skip();
}

/** @param {Session} session */
export function showSeats(session) {
  /** @param {string} method @param {string} path @param {object} [body] */
  const quit = async (method, path, body) => {
    await session.feed.call(method, path, { body });
    session.abandon();
    location.hash = "#/";
  };
  const leave = () =>
    askFirst("Leave this game?", "Anyone with the code can then take your seat and your cards.", "Leave", () =>
      quit("PATCH", `/seats/${session.view.you}`, { kind: "open" }),
    );
  const end = () =>
    askFirst("Delete this game?", "It ends for everyone, and can’t be brought back.", "Delete it", () =>
      quit("DELETE", ""),
    );
  const fillScreen = () => {
    closeDialog();
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  };
  openDialog("Players and table", () => {
    const { view } = session;
    return [
      h("div.columns", {}, seatList(session), invitation(view)),
      h(
        "div.row",
        {},
        document.fullscreenEnabled && button("Full screen", fillScreen, { look: "quiet", icon: "eye" }),
        view.you !== null &&
          view.status !== "finished" &&
          button("Leave this game", leave, { look: "quiet", icon: "back" }),
        view.host && button("Delete this game", end, { look: "quiet", icon: "trash" }),
      ),
    ];
  });
}

/** @param {Session} session */
export function seatList(session) {
  const { view } = session;
  const rows = view.seats.map((seat) => {
    const notes = [
      seat.seat === view.you && "you",
      seat.seat === view.host_seat && "host",
      seat.kind === "ai" && `${seat.level} AI`,
    ];
    const changes = allowedChanges(view, seat).map(([kind, label]) =>
      button(label, () => changeSeat(session, seat.seat, kind)),
    );
    const text = h(
      "span.seat-text",
      {},
      h("strong", {}, seat.name ?? "Free seat"),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    );
    return h("li", {}, avatar(seat), text, changes);
  });
  return h("ul.seats", { "aria-label": "Seats" }, rows);
}

/** Mirrors the server's rules, so that no button is offered only to be refused. @param {View} view @param {Seat} seat @returns {[SeatKind, string][]} */
function allowedChanges(view, { seat, kind, handed_over: handedOver }) {
  if (view.status === "finished") return [];
  if (seat === view.you) return kind === "ai" ? [["human", "Take it back"]] : [["ai", "Let the AI play"]];
  const idle = view.waiting_for.includes(seat) && serverNow() - Date.parse(view.turn_started_at ?? "") >= IDLE_MS;
  const hostMay = view.host && (view.status === "waiting" || kind === "open" || handedOver || idle);
  const guestMay = view.you !== null && seat === view.host_seat && idle;
  /** @type {[SeatKind, string][]} */
  const changes = [];
  if (kind !== "ai" && (hostMay || guestMay)) changes.push(["ai", "Give to the AI"]);
  if (kind !== "open" && hostMay) changes.push(["open", "Free the seat"]);
  return changes;
}
