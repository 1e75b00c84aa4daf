// Draws the values that a look shows: on a card, beside a player, or for the game.

import { classes, element, inWords, listed } from "./dom.js";
import { own } from "./game.js";

/** @typedef {{look: ValueLook, value: Plain}} Shown */

/**
 * @param {ValueLook[]} looks
 * @param {Values} values
 * @returns {Shown[]} in the look's order
 */
export function inOrder(looks, values) {
  return looks.flatMap((look) => (Object.hasOwn(values, look.name) ? [{ look, value: values[look.name] }] : []));
}

/** @param {Plain} value */
export function isBlank(value) {
  return !value || (Array.isArray(value) && value.length === 0);
}

/**
 * The variables that are shown but are not among the values, such as a trump suit.
 * @param {Scene} scene
 * @param {Values | undefined} variables
 * @param {ValueLook[]} looks
 * @param {boolean} withNumbers A player's and the game's numbers are values already, unless the look has hidden them.
 * @returns {Shown[]}
 */
export function otherVariables({ game, view }, variables, looks, withNumbers = false) {
  return Object.entries(variables ?? {}).flatMap(([name, value]) => {
    const declared = game.description.variables[name];
    const isNumber = declared.kind === "number" && !declared.list && declared.seen_by === "everyone";
    const isNamed = looks.some((look) => look.name === name) || name === game.look.map?.pawn;
    if (!declared.shown || isNamed || (isNumber && !withNumbers)) return [];
    const seats = declared.kind === "player" ? [value].flat().filter((seat) => seat !== null) : null;
    const shown = seats ? seats.map((seat) => view.players[Number(seat)].name) : value;
    return isBlank(shown) ? [] : [{ look: { name, label: inWords(name), icon: null, at: null }, value: shown }];
  });
}

/**
 * @param {Scene} scene
 * @param {Shown} shown
 * @returns {string}
 */
export function valueInWords(scene, { look, value }) {
  if (Array.isArray(value)) return listed(value.map((item) => valueInWords(scene, { look, value: item }))) || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === null) return "none";
  if (look.kind === "player" && typeof value === "number") return scene.view.players[value].name;
  return scene.game.word(value)?.label ?? String(value);
}

/**
 * A flag that holds is just its label, or its icon. A word with an icon of its own is just that, where room is short.
 * @param {Scene} scene
 * @param {Shown} shown
 * @param {{printed?: Plain, isBrief?: boolean, key?: string}} details
 */
export function drawValue(scene, shown, { printed, isBrief = false, key } = {}) {
  const { look, value } = shown;
  const word = scene.game.word(value);
  const words = valueInWords(scene, shown);
  const picture = scene.game.icon(word?.icon ?? look.icon);
  const change = typeof printed === "number" && typeof value === "number" ? Math.sign(value - printed) : 0;
  const title = value === true ? look.label : `${look.label}: ${words}${change ? ` (printed ${printed})` : ""}`;
  const hasLabel = look.label && !(isBrief && (picture || typeof value === "string"));
  const hasNumber = value !== true && !(isBrief && word?.icon && picture);
  return element(
    "span",
    {
      class: classes("value", change && "changed", words.length > 4 && "long", value === 0 && "zero"),
      title,
      "data-value": key,
      "data-shows": key && words,
      "--word": word?.colour,
    },
    picture,
    hasLabel && element("span", { class: "label" }, look.label),
    hasNumber && element("b", {}, words),
    change !== 0 && element("span", { class: "change" }, change > 0 ? "▲" : "▼"),
  );
}

/**
 * Each value in full, with how it comes about if a rule is changing it.
 * @param {Scene} scene
 * @param {Shown[]} values
 * @param {Record<string, string> | undefined} reasons
 */
export function drawValueList(scene, values, reasons) {
  const rows = values.flatMap((shown) => [
    element("dt", {}, scene.game.icon(shown.look.icon), shown.look.label || inWords(shown.look.name)),
    element("dd", {}, element("b", {}, valueInWords(scene, shown)), drawReason(own(reasons, shown.look.name))),
  ]);
  return rows.length > 0 && element("dl", { class: "value-list" }, rows);
}

/** @param {string | undefined} reason such as `3, +2 Sword` */
export function drawReason(reason) {
  return reason && element("span", { class: "reason" }, `from ${reason}`);
}
