// Draws a zone as its look says that it lies: as a pile, a row or a fan.

import { drawCard, hintOn } from "./cards.js";
import { classes, element } from "./dom.js";
import { isEmpty } from "./game.js";
import { looksOf, zoneHandle } from "./handles.js";

/** @typedef {import("./cards.js").Size} Size */

const DEEPEST_ATTACHMENT = 4;

/**
 * @param {string} back
 * @returns {Card}
 */
export function faceDown(back) {
  return { name: `${back || "A"} card, face down`, back, ref: null, values: {} };
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {Size} size
 * @param {{on?: number | null, label?: string, depth?: number}} where `on` is the ref of the card that it lies on.
 * @returns {HTMLElement}
 */
export function drawZone(scene, zone, size, { on, label, depth = 0 } = {}) {
  const look = scene.game.look.zones[zone.name];
  const handle = zoneHandle({ ...zone, on });
  const name = label ?? look.label;
  const showsCount = look.lie === "fan" && zone.count;
  return element(
    "div",
    { class: classes("zone", look.lie, depth && "attached"), "data-zone": handle, role: "group", "aria-label": name },
    element(
      "button",
      {
        type: "button",
        class: "zone-name",
        tabindex: -1,
        "data-handles": handle,
        title: scene.game.description.zones[zone.name].about,
      },
      name,
      showsCount ? ` · ${zone.count}` : "",
    ),
    element(
      "div",
      { class: "cards", "data-scrolls": handle },
      look.lie === "pile" ? drawPile(scene, zone, size, handle) : drawSpread(scene, zone, size, handle, depth),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {Size} size
 * @param {string} handle
 */
function drawPile(scene, zone, size, handle) {
  if (isEmpty(zone)) {
    return element("span", { class: classes("card gap", size, scene.game.isPlain && "plain") });
  }
  const last = zone.cards.at(-1);
  const top = last && (last.from_top ?? 1) === 1 && last.position === undefined ? last : undefined;
  const backs = Object.keys(zone.unknown);
  const card = top ?? faceDown(backs.length === 1 ? backs[0] : "");
  const drawn = drawCard(scene, [card], size, { count: zone.count, handles: [handle] });
  drawn.classList.add("top-of-pile");
  return drawn;
}

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {Size} size
 * @param {string} handle
 * @param {number} depth
 */
function drawSpread(scene, zone, size, handle, depth) {
  const known = arranged(scene, zone).map((alike) => {
    const attached = depth < DEEPEST_ATTACHMENT ? (alike[0].attached ?? []) : [];
    const onIt = attached.map((inner) => drawZone(scene, inner, "small", { on: alike[0].ref, depth: depth + 1 }));
    const hint = hintOn(alike[0]) && element("span", { class: "hint", "aria-hidden": "true" }, hintOn(alike[0]));
    return element("div", { class: classes("slot", onIt.length && "host") }, drawCard(scene, alike, size), hint, onIt);
  });
  const counts = zone.count === null && !known.length ? [["", null]] : Object.entries(zone.unknown);
  const unknown = /** @type {[string, number | null][]} */ (counts).map(([back, count]) =>
    element("div", { class: "slot" }, drawCard(scene, [faceDown(back)], size, { count, handles: [handle] })),
  );
  return [...known, ...unknown, ...drawHints(zone)];
}

/** @param {Zone} zone */
export function drawHints(zone) {
  const hints = (zone.hints ?? []).filter(hintOn);
  return hints.map((each) => element("p", { class: "told" }, `${each.count} with ${each.hint}`));
}

/**
 * A hand is sorted, and in a row the cards that are alike lie on each other. An order that matters is kept.
 * @param {Scene} scene
 * @param {Zone} zone
 * @returns {Card[][]}
 */
function arranged({ game }, zone) {
  const { ordered } = game.description.zones[zone.name];
  if (ordered || zone.cards.some((card) => card.pending !== undefined || card.owner !== undefined)) {
    return zone.cards.map((card) => [card]);
  }
  if (game.look.zones[zone.name].lie === "fan") {
    const place = (/** @type {Card} */ card) => game.order.get(card.name) ?? 0;
    return zone.cards.toSorted((one, other) => place(one) - place(other)).map((card) => [card]);
  }
  return [...Map.groupBy(zone.cards, looksOf).values()];
}
