// What is happening in Let's Dream, and what to do about it.

import { counted, does, listed } from "../../ui/words.js";
import { canDream, dreamSoFar } from "./night.js";
import { DAYS } from "./rules.js";

/** @param {LetsDreamTable} table @returns {Prompt} */
export function prompt(table) {
  const { scene, view } = table;
  switch (scene.phase) {
    case "morning": {
      if (!table.can("buy")) return waiting(table, `Morning ${scene.day}: everyone is shopping`);
      const title = scene.day === DAYS ? "The last morning!" : "Good morning!";
      return { title, detail: "Buy new cards for tonight, at 1 coin each." };
    }
    case "night":
      return nightPrompt(table);
    case "dream": {
      const { seat, request, score, story } = scene.dreams[scene.dreams.length - 1];
      return {
        title: `${does(table, seat, "dream", "dreams")}…`,
        detail: `For wish ${request}, with a score of ${score}.`,
        unseen: story ?? "",
        seat,
      };
    }
    case "tips": {
      const won = scene.dreams.find((dream) => dream.seat === view.you)?.tips;
      const detail =
        view.options.scoring === "halving"
          ? "The best dream takes half of its pot. The next takes half of the rest."
          : "Each pot is shared by the dreams’ scores.";
      if (!scene.dreams.length) return { title: "A quiet night", detail: "Nobody dreamed, so nobody wins a coin." };
      return won
        ? { title: `You win ${counted(won, "coin")}!`, detail, mood: "good" }
        : { title: "The audience pays", detail };
    }
    case "over": {
      const { winners } = scene;
      const title =
        winners.length > 1
          ? `${listed(winners.map((seat) => table.name(seat)))} share the win!`
          : `${does(table, winners[0], "win", "wins")}!`;
      return { title, detail: "Seven nights are over. Sweet dreams!", mood: "good" };
    }
  }
}

/** @param {LetsDreamTable} table @returns {Prompt} */
function nightPrompt(table) {
  const { scene, view } = table;
  if (!table.can("dream")) return waiting(table, `Night ${scene.day}: everyone is dreaming`);
  if (!canDream(table)) {
    const detail =
      scene.day === DAYS ? "Sleep well. This is the last night." : "Sleep well. There are new wishes tomorrow!";
    return { title: "No wish fits your cards", detail };
  }
  const { busy } = scene.players[view.you ?? 0];
  const tired = busy ? ` Your busy day takes ${busy} off each card.` : "";
  if (!dreamSoFar(table).wish) return { title: "Which wish will you dream?", detail: `Tap a glowing wish.${tired}` };
  return { title: "Your dream is ready!", detail: `Add cards to make it stronger, or send it.${tired}` };
}

/** @param {LetsDreamTable} table @param {string} title @returns {Prompt} */
function waiting(table, title) {
  const late = table.scene.players.flatMap(({ ready }, seat) => (ready ? [] : [table.name(seat)]));
  return {
    title,
    detail:
      table.scene.choice && late.length ? `Waiting for ${listed(late)}.` : "Choices stay secret until all are in.",
  };
}
