// Everyone's coins and cards, for a screen that holds no hand.

import { avatar } from "../../ui/avatar.js";
import { cardBacks } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { coins } from "./tokens.js";

const MOST_BACKS = 8;

/** @param {LetsDreamTable} table */
export function dreamers(table) {
  const items = table.scene.players.map(({ tokens, handSize, bought, busy, ready }, seat) => {
    const notes = [
      counted(handSize, "card"),
      bought > 0 && `${bought} new`,
      busy > 0 && `busy by ${busy}`,
      ready && "ready",
    ];
    return h(
      "li.panel",
      {},
      h("div.who", {}, avatar(table.view.seats[seat]), h("strong", {}, table.name(seat)), coins(tokens)),
      cardBacks(Math.min(handSize, MOST_BACKS)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    );
  });
  return h("ul.dreamers", { "aria-label": "The dreamers" }, items);
}
