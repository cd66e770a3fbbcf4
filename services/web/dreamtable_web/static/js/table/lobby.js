// The table before the game starts.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { seatList } from "./seats.js";

/** @param {import("./session.js").Session} session */
export function lobby(session) {
  const { view, feed } = session;
  const start = async () => feed.sync(await feed.call("POST", "/start"));
  const missing = counted(view.waiting_for.length, "more player");
  return h(
    "main.page",
    {},
    h("h1", { tabindex: -1 }, view.host ? "Invite your friends" : "You’re in!"),
    h("p.lead", { "aria-live": "polite" }, `Waiting for ${missing}. The game starts when the table is full.`),
    h(
      "div.columns",
      {},
      h("section.panel", {}, invitation(view)),
      h(
        "section.panel",
        {},
        h("h2", {}, "At the table"),
        seatList(session),
        view.host && button("Start now with the AI", start, { look: "primary", icon: "play" }),
      ),
    ),
  );
}
