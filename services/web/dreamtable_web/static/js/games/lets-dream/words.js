// The API speaks of requests, tokens and tips. Children read of wishes and coins.

import { capitalised } from "../../ui/words.js";

/** @type {Record<string, string>} */
const PLAIN_WORDS = {
  request: "wish",
  requests: "wishes",
  token: "coin",
  tokens: "coins",
  tip: "prize",
  tips: "prizes",
};
const API_WORD = new RegExp(`\\b(${Object.keys(PLAIN_WORDS).join("|")})\\b`, "gi");

/** @param {string} text */
export function reword(text) {
  return text.replace(API_WORD, (word) => PLAIN_WORDS[word] ?? capitalised(PLAIN_WORDS[word.toLowerCase()]));
}
