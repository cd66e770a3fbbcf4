// What is happening in Rebel Girls, and what to do about it.

import { counted, does, listed } from "../../ui/words.js";
import { clueCard, womanOf } from "./cards.js";

/** @param {RebelGirlsTable} table @returns {Prompt} */
export function prompt(table) {
  const { scene, deck } = table;
  const found = scene.found.length;
  const team = table.view.you === null ? "They" : "You";
  switch (scene.phase) {
    case "clue":
      return cluePrompt(table);
    case "guess":
      return guessPrompt(table);
    case "reveal": {
      const { name } = womanOf(deck, scene.lastRound?.target ?? "");
      if (!scene.lastRound?.solved) return { title: `It was ${name}`, detail: "The last bulb has gone out." };
      const left = table.view.options.goal - found;
      const detail = left > 0 ? `${found} found, ${left} more to win.` : `That makes ${found}!`;
      return { title: `Yes! It’s ${name}!`, detail, mood: "good" };
    }
    case "encore":
      return {
        title: `${team} won together!`,
        detail: `Keep going for a record? ${team} can’t lose any more.`,
        mood: "good",
      };
    case "over": {
      if (!scene.result?.won) {
        return {
          title: "The lights are out",
          detail: `The team found ${found} of ${table.view.options.goal}. Try again!`,
        };
      }
      const title = scene.result.fan ? `${team}’re true Rebel Girls fans!` : `${team} won together!`;
      return { title, detail: `The team found ${found}. Tap a card to read its story.`, mood: "good" };
    }
  }
}

/** @param {RebelGirlsTable} table @returns {Prompt} */
function cluePrompt(table) {
  const { master, cause, target, bulbs } = table.scene;
  const left = `${counted(bulbs, "bulb")} left.`;
  if (table.can("play_clues") && target) {
    const title = cause === "ask_for_clues" ? "Your team needs more clues!" : "Your turn to give clues!";
    return { title, detail: `Tap pictures that fit ${womanOf(table.deck, target).name}.`, seat: master };
  }
  const detail = { redraw: `New pictures cost a bulb. ${left}`, ask_for_clues: `More clues cost a bulb. ${left}` }[
    cause
  ];
  return {
    title: `${does(table, master, "are", "is")} picking pictures…`,
    detail: detail ?? "One of the nine cards is the secret.",
    seat: master,
  };
}

/** @param {RebelGirlsTable} table @returns {Prompt} */
function guessPrompt(table) {
  const { scene, view, deck } = table;
  if (scene.decided && !scene.missed) {
    const { seat, woman } = scene.decided;
    const title = woman
      ? `${does(table, seat, "guess", "guesses")} ${womanOf(deck, woman).name}…`
      : `${does(table, seat, "ask", "asks")} for more clues`;
    return { title, detail: woman ? "Is that the secret?" : "That costs a bulb.", seat };
  }
  if (scene.missed && !scene.votes.length) {
    const detail = `That cost 2 bulbs, so ${scene.bulbs || "none"} ${scene.bulbs === 1 ? "is" : "are"} left.`;
    const title = `Oh no, it’s not ${womanOf(deck, scene.missed).name}!`;
    return { title, detail: table.can("guess") ? `${detail} Try another card.` : detail, mood: "bad" };
  }
  if (!table.can("guess")) {
    const guessers = view.seats.filter(({ seat }) => seat !== scene.master);
    const who = guessers.length === 1 ? does(table, guessers[0].seat, "are", "is") : "The team is";
    return {
      title: `${who} thinking…`,
      detail: scene.target ? "Shh! Let your pictures do the talking." : "Who could the pictures mean?",
    };
  }
  if (!scene.votes.some((vote) => vote.seat === view.you)) {
    return {
      title: "Who is the secret?",
      detail: `Tap the person who fits ${table.name(scene.master)}’s ${scene.clues.length === 1 ? "picture" : "pictures"}.`,
      unseen: scene.clues.length ? `The clues: ${listed(scene.clues.map((id) => clueCard(deck, id).title))}.` : "",
      seat: scene.master,
    };
  }
  if (view.waiting_for.includes(view.you ?? -1)) {
    return { title: "You don’t agree yet", detail: "Talk it over. Everyone must pick the same card." };
  }
  return {
    title: `Waiting for ${listed(view.waiting_for.map((seat) => table.name(seat)))}`,
    detail: "You can still change your vote.",
  };
}
