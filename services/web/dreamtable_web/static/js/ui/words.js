// Small pieces of English.

const lists = new Intl.ListFormat("en-GB");

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) => lists.format(items);

/** "You are" or "Ana is". @param {Table} table @param {number} seat @param {string} yours @param {string} theirs */
export const does = (table, seat, yours, theirs) => `${table.name(seat)} ${seat === table.view.you ? yours : theirs}`;
