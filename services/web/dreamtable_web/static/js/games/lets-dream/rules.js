// The rules that the dream builder must know to show a move before it is sent. The server has the last word.

export const DAYS = 7;
export const STARTING_TOKENS = 3;
export const CALM_PURCHASE = 3;

/** @param {number} value @param {number} paperclips @param {number} busy */
export const worth = (value, paperclips, busy) => Math.max(0, value - paperclips - busy);

/**
 * Gives as many of a wish's tags as possible a card of their own, and prefers earlier cards.
 * @template {{ tags: string[] }} Card
 * @param {string[]} tags @param {Card[]} cards @returns {(Card | null)[]} The card for each tag.
 */
export function assign(tags, cards) {
  /** @type {(Card | null)[]} */
  const places = tags.map(() => null);

  /** A card may take a filled place if the card there can move on. @param {Card} card @param {Set<number>} tried @returns {boolean} */
  function seat(card, tried) {
    return tags.some((tag, place) => {
      if (!card.tags.includes(tag) || tried.has(place)) return false;
      tried.add(place);
      const sitting = places[place];
      if (sitting && !seat(sitting, tried)) return false;
      places[place] = card;
      return true;
    });
  }

  for (const card of cards) seat(card, new Set());
  return places;
}

/** @param {string[]} tags @param {{ tags: string[] }[]} cards */
export const meets = (tags, cards) => assign(tags, cards).every(Boolean);
