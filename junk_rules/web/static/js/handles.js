// A handle names something on the table that can be clicked. An element lists its own in `data-handles`.

import { cardsIn } from "./game.js";

/** @param {number} ref */
export const cardHandle = (ref) => `card:${ref}`;

/** @param {number} seat */
export const playerHandle = (seat) => `player:${seat}`;

/** @param {Where} where */
export const zoneHandle = (where) =>
  `zone:${encodeURIComponent(where.name ?? "")}:${where.owner ?? ""}:${where.on ?? ""}`;

/** @param {HTMLElement} clickable */
export const handlesOf = (clickable) => (clickable.dataset.handles ?? "").split(" ").filter(Boolean);

/**
 * The same for two cards in one zone just if nothing shows a difference between them.
 * @param {Card} card
 */
export function looksOf(card) {
  const { ref, from_top, ...shown } = card;
  return card.attached ? `${ref}:${from_top}` : JSON.stringify(shown);
}

/**
 * What a handle stands for in a view.
 * @param {View} view
 * @param {string} handle
 * @returns {{card?: Card, zone?: Zone, seat?: number}}
 */
export function lookUp(view, handle) {
  if (handle.startsWith("player:")) return { seat: Number(handle.split(":")[1]) };
  const zone = view.zones.find((each) => zoneHandle(each) === handle);
  if (zone) return { zone };
  for (const { card } of cardsIn(view.zones)) {
    if (card.ref !== null && cardHandle(card.ref) === handle) return { card };
    const attached = card.attached?.find((each) => zoneHandle({ ...each, on: card.ref }) === handle);
    if (attached) return { zone: attached };
  }
  return {};
}
