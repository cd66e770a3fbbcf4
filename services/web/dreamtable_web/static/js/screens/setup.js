// A new table: who plays, and every option behind a fold.

import { CATALOGUE, fan, RULESETS } from "../games/catalogue.js";
import { isSittingDown, named, savedName, seatsFor, sitDown } from "../seating.js";
import { ownDecks } from "../storage.js";
import { checkField, form, selectField, stepper, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { page } from "../ui/layout.js";

const MIN_SEATS = 2;
const MAX_SEATS = 8;

/** @typedef {[string | number | null, string][]} Choices Null, or the first choice, is the server's default. */

/** @type {Choices} */
const ONE_TO_NINE = Array.from({ length: 9 }, (_, n) => [n + 1, String(n + 1)]);
/** @type {[string | null, string][]} */
const LEVELS = [
  [null, "Usual for this game"],
  ["beginner", "Beginner"],
  ["regular", "Regular"],
  ["expert", "Expert"],
];
/** @type {[number | null, string][]} */
const TIMERS = [
  [null, "No timer"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [300, "5 minutes"],
  [86400, "1 day"],
];

/** @type {Record<RulesetId, [string, string, Choices][]>} */
const RULE_OPTIONS = {
  "rebel-girls": [
    ["bulbs", "Light bulbs", [[null, "Usual (7)"], ...ONE_TO_NINE]],
    ["goal", "Cards to find", [[null, "Usual (4)"], ...ONE_TO_NINE]],
    [
      "first_master",
      "First to give clues",
      [
        [null, "Anyone"],
        [0, "The first player"],
      ],
    ],
  ],
  "lets-dream": [
    [
      "scoring",
      "Sharing a pot",
      [
        [null, "The best dream takes half"],
        ["proportional", "By each dream’s score"],
      ],
    ],
    [
      "leftovers",
      "Coins left in a pot",
      [
        [null, "Are lost"],
        ["dreamers", "Go to its dreamers"],
      ],
    ],
    [
      "victory",
      "The winner",
      [
        [null, "Has the most coins"],
        ["earnings", "Earned the most coins"],
      ],
    ],
  ],
};

/** @param {string} [wanted] A ruleset's id. @param {string} [deckId] @returns {Page} */
export function setupPage(wanted, deckId) {
  const ruleset = RULESETS.find((id) => id === wanted) ?? RULESETS[0];
  const { title, deck: builtIn } = CATALOGUE[ruleset];
  const table = { deck: deckId || builtIn, watch: false, chat: true, hints: true, turn_seconds: TIMERS[0][0] };
  /** @type {Record<string, string | number | null>} */
  const options = {};
  let [name, people, robots, level, seed] = [savedName(), 2, 0, LEVELS[0][0], ""];

  const decks = new Map([
    [table.deck, "The shared deck"],
    [builtIn, "The built-in deck"],
  ]);
  for (const own of ownDecks()) if (own.ruleset === ruleset) decks.set(own.id, own.name);

  /** @param {number} count */
  function setPeople(count) {
    people = Math.max(count, table.watch ? 0 : 1);
    robots = Math.min(Math.max(robots, MIN_SEATS - people), MAX_SEATS - people);
  }

  function create() {
    const chosen = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
    const seats = seatsFor(people, robots, level);
    const body = { ruleset, ...table, ...named(name), seats, options: chosen, seed: seed ? Number(seed) : null };
    return sitDown("/games", { body });
  }

  const fold = () =>
    h(
      "details.fold",
      {},
      h("summary", {}, "More options"),
      h(
        "div.fields",
        {},
        selectField("Deck", table.deck, [...decks], (value) => (table.deck = value)),
        selectField("AI skill", level, LEVELS, (value) => (level = value)),
        selectField("Time for each turn", table.turn_seconds, TIMERS, (value) => (table.turn_seconds = value)),
        RULE_OPTIONS[ruleset].map(([id, label, choices]) =>
          selectField(label, options[id] ?? null, choices, (value) => (options[id] = value)),
        ),
        textField("A number that repeats a deal", seed, (value) => (seed = value), {
          inputmode: "numeric",
          pattern: "[0-9]{1,15}",
          title: "Up to 15 digits",
        }),
      ),
      checkField("Allow hints", table.hints, (value) => (table.hints = value)),
      checkField("Allow chat", table.chat, (value) => (table.chat = value)),
      checkField("This screen only watches, as on a projector", table.watch, (value) => {
        table.watch = value;
        setPeople(people);
      }),
    );

  return {
    title: () => `A table for ${title}`,
    theme: () => ruleset,
    view: () =>
      page(
        `A table for ${title}`,
        fan(ruleset),
        form(
          "form.panel.narrow",
          create,
          !table.watch &&
            textField("Your name", name, (value) => (name = value), { maxlength: 40, autocomplete: "nickname" }),
          counter(
            "People",
            table.watch ? "They join with a code" : "You and your friends",
            people,
            table.watch ? 0 : 1,
            MAX_SEATS,
            setPeople,
          ),
          counter(
            "AI players",
            "Always ready to play",
            robots,
            Math.max(0, MIN_SEATS - people),
            MAX_SEATS - people,
            (value) => (robots = value),
          ),
          fold(),
          h("button.button.primary", { "aria-disabled": isSittingDown() }, "Open the table"),
        ),
      ),
  };
}

/** @param {string} label @param {string} note @param {[number, number, number, (value: number) => void]} range */
function counter(label, note, ...range) {
  return h("div.counter", {}, h("div", {}, h("strong", {}, label), h("small", {}, note)), stepper(label, ...range));
}
