// How to play each game, in a few pictures.

import { cardBacks } from "../ui/cards.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { CATALOGUE, fan, sample } from "./catalogue.js";
import { coins, tagChip } from "./lets-dream/tokens.js";
import { bulbs, stars } from "./rebel-girls/meters.js";

/** @type {Record<RulesetId, (goal: number) => [Child, string, string][]>} */
const STEPS = {
  "rebel-girls": (goal) => [
    [
      [sample("rebel-girls", "cleopatra"), h("span.seal", {}, icon("eye"))],
      "One of you has a secret",
      "Only that player knows which of the nine cards to find.",
    ],
    [
      fan("rebel-girls", ["crown-goes-dancing", "snake-in-the-trophy"]),
      "Pictures are the clues",
      "A crown and a snake? That could be Queen Cleopatra! No talking allowed.",
    ],
    [
      h("div.stack", {}, stars(goal, goal), bulbs(3, 5)),
      `Find ${goal} to win together`,
      "A wrong guess turns off 2 bulbs. New pictures cost 1. Keep a light on!",
    ],
  ],
  "lets-dream": () => [
    [cardBacks(3), "By day, buy cards", "Each costs 1 coin. Buy more than 3 and you’re too busy to dream well."],
    [
      [h("div.stack", {}, tagChip("sad", 4), tagChip("item", 1)), fan("lets-dream", ["glum", "food"])],
      "By night, grant a wish",
      "Match each shape with a card of its own. Big numbers make a strong dream.",
    ],
    [
      h("div.stack", {}, icon("crown"), coins(4)),
      "Strong dreams win coins",
      "You keep your cards, but each use makes them 1 weaker. The richest after 7 nights wins!",
    ],
  ],
};

/** @param {RulesetId} ruleset @param {number} [goal] */
export function showHelp(ruleset, goal = 4) {
  const steps = STEPS[ruleset](goal).map(([art, title, text]) =>
    h("li", {}, h("div.step-art", { "aria-hidden": true }, art), h("div", {}, h("h3", {}, title), h("p", {}, text))),
  );
  openDialog(`How to play ${CATALOGUE[ruleset].title}`, () => [
    h("ol.steps", {}, steps),
    h("div.row", {}, button("Got it!", closeDialog, { look: "primary" })),
  ]);
}
