// Puts updates together into all that the page draws from.

import { isEmpty } from "./game.js";

/**
 * @param {import("./game.js").Game} game
 * @param {Scene | null} earlier null for an update that is fresh
 * @param {Update} update It has only the keys of the view, and the zones, that have changed.
 * @returns {Scene}
 */
export function nextScene(game, earlier, update) {
  const zones = Object.assign([...(earlier?.view.zones ?? [])], update.zones);
  const kept = Object.entries(earlier?.view ?? {}).filter(([key]) => !update.gone.includes(key));
  const view = /** @type {View} */ ({ ...Object.fromEntries(kept), ...update.view, zones });
  const filled = zones.filter((zone) => !isEmpty(zone)).map((zone) => zone.name);
  const turnHasCome = view.phases.includes("turn") || update.log.some((entry) => entry.event === "turn");
  const everFilled = new Set([...(earlier?.everFilled ?? []), ...filled]);
  return { game, view, status: update.status, everFilled, hasTurns: Boolean(earlier?.hasTurns) || turnHasCome };
}

/** @param {Scene} scene Whether the viewer has a question, which is not being answered for them. */
export function isAsked({ view, status }) {
  return view.question !== null && !status.is_answered && status.screen !== "pass_on";
}
