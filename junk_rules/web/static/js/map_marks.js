// The tokens that lie on a board, and the legend of those and of its other marks.

import { cardInWords, valuesOn } from "./cards.js";
import { element } from "./dom.js";
import { inkOn } from "./game.js";
import { cardHandle, looksOf, zoneHandle } from "./handles.js";

/**
 * A token shows its type's icon and its first number.
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {number | null} on
 */
export function drawTokens(scene, zone, on) {
  const { game } = scene;
  const handle = zoneHandle({ ...zone, on });
  const token = (/** @type {string} */ words, /** @type {string} */ colour, /** @type {string} */ handles) =>
    element("button", {
      type: "button",
      class: "token",
      tabindex: -1,
      title: words,
      "aria-label": words,
      "data-handles": handles,
      "data-zone": handle,
      "--colour": colour,
      "--ink": inkOn(colour),
    });
  const known = [...Map.groupBy(zone.cards, looksOf).values()].map((alike) => {
    const printed = game.printedOn(alike[0]);
    const colour = printed ? game.colourOf(printed, alike[0].values) : game.colourOfBack(alike[0].back);
    const made = token(cardInWords(scene, alike[0]), colour, alike.map((each) => cardHandle(each.ref ?? 0)).join(" "));
    const number = valuesOn(scene, alike[0]).find(({ value }) => typeof value === "number")?.value;
    made.append(game.icon(printed ? game.typeOf(printed).icon : null) ?? "", String(number ?? ""));
    if (alike.length > 1) made.append(element("small", {}, `×${alike.length}`));
    return made;
  });
  const unknown = Object.entries(zone.unknown).map(([back, count]) => {
    const made = token(`${count} ${back} face down`, game.colourOfBack(back), handle);
    made.append(
      element("span", { class: "initials" }, shortFor(back)),
      count > 1 ? element("small", {}, `×${count}`) : "",
    );
    return made;
  });
  return [...known, ...unknown];
}

/** @param {string} back Its start, since two backs may well have the same initials. */
const shortFor = (back) => `${[...back].slice(0, 3).join("")}?`;

/**
 * Says what each icon on the map means.
 * @param {Scene} scene
 * @param {Card[]} cards
 * @param {boolean} hasOneWayLinks
 */
export function drawLegend(scene, cards, hasOneWayLinks) {
  const { game } = scene;
  /** @type {Map<string, WordLook>} */
  const meanings = new Map();
  for (const { look, value } of cards.flatMap((card) => valuesOn(scene, card))) {
    const word = game.word(value) ?? { label: look.label, icon: look.at && look.icon, colour: null };
    if (word.icon || word.colour) meanings.set(word.label, word);
  }
  const attached = cards.flatMap((card) => card.attached ?? []);
  for (const printed of attached.flatMap((zone) => zone.cards.map((card) => game.printedOn(card)))) {
    if (printed) meanings.set(game.typeOf(printed).label, game.typeOf(printed));
  }
  if (hasOneWayLinks) meanings.set("One way", { label: "One way", icon: "arrow", colour: null });
  const items = [...meanings.values()].map(({ label, icon, colour }) =>
    element(
      "li",
      {},
      element("span", { class: "swatch", "--colour": colour, "--ink": colour && inkOn(colour) }, game.icon(icon)),
      label,
    ),
  );
  const backs = new Set(attached.flatMap((zone) => Object.keys(zone.unknown)));
  const faceDown = [...backs].map((back) => element("li", {}, element("b", {}, shortFor(back)), `${back} face down`));
  return element("ul", { class: "legend" }, items, faceDown);
}
