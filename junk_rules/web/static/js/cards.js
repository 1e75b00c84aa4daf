// Draws one card: its face, its back, or all that there is to read on it.

import { classes, element } from "./dom.js";
import { inkOn, own } from "./game.js";
import { cardHandle } from "./handles.js";
import { drawValue, drawValueList, inOrder, isBlank, otherVariables, valueInWords } from "./values.js";

/** @typedef {"full" | "small"} Size */

/**
 * A 0 or a `no` is left off a card, unless a rule has made it so.
 * @param {Scene} scene
 * @param {Card} card
 */
export function valuesOn(scene, card) {
  const printed = scene.game.printedOn(card);
  const looks = printed ? scene.game.typeOf(printed).values : [];
  const isWorthShowing = (/** @type {import("./values.js").Shown} */ { look, value }) =>
    !isBlank(value) || (value === 0 && Boolean(own(printed?.fields, look.name)));
  return [...inOrder(looks, card.values).filter(isWorthShowing), ...otherVariables(scene, card.variables, looks, true)];
}

/**
 * For a screen reader.
 * @param {Scene} scene
 * @param {Card} card
 */
export function cardInWords(scene, card) {
  const values = valuesOn(scene, card).map((shown) => `${shown.look.label} ${valueInWords(scene, shown)}`);
  return [card.position && `Card ${card.position}`, card.name, ...values, card.hint].filter(Boolean).join(", ");
}

/**
 * @param {Scene} scene
 * @param {Card[]} alike cards that look the same, which are drawn as one
 * @param {Size} size
 * @param {{count?: number | null, handles?: string[]}} extras
 */
export function drawCard(scene, alike, size, { count = alike.length, handles = [] } = {}) {
  const [card] = alike;
  const printed = scene.game.printedOn(card);
  const isFaceUp = printed || card.pending !== undefined;
  const colour = printed ? scene.game.colourOf(printed, card.values) : scene.game.colourOfBack(card.back);
  const refs = alike.flatMap((each) => (each.ref === null ? [] : [cardHandle(each.ref)]));
  const isSeveral = count === null || count > 1;
  return element(
    "button",
    {
      type: "button",
      class: classes("card", size, !isFaceUp && "back", scene.game.isPlain && "plain", isSeveral && "several"),
      tabindex: -1,
      "data-handles": [...refs, ...handles].join(" "),
      "data-name": printed?.name,
      "aria-label": cardInWords(scene, card) + (count && count > 1 ? `, ${count} of them` : ""),
      "--colour": colour,
      "--ink": inkOn(colour),
    },
    isFaceUp ? face(scene, card, printed, size) : element("span", { class: "back-name" }, card.back),
    card.position && element("span", { class: "position" }, card.position),
    count !== null && count > 1 && element("span", { class: "count" }, count),
  );
}

/** @param {{hint?: string}} hinted A hint that rules nothing out is not worth its room. */
export function hintOn(hinted) {
  return hinted.hint === "any face" ? undefined : hinted.hint;
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Printed | undefined} printed Undefined for a pending effect.
 * @param {Size} size
 */
function face(scene, card, printed, size) {
  const { game, view } = scene;
  const owner = card.owner !== undefined && element("span", { class: "owner" }, view.players[card.owner].name);
  if (!printed) {
    return [
      element("span", { class: "name" }, "Waiting to happen"),
      element("span", { class: "text" }, card.name),
      owner,
    ];
  }
  const type = game.typeOf(printed);
  const values = valuesOn(scene, card);
  const at = (/** @type {(string | null)[]} */ ...places) =>
    values
      .filter(({ look }) => places.includes(look.at))
      .map((shown) => drawValue(scene, shown, { printed: own(printed.fields, shown.look.name), isBrief: true }));
  const row = (/** @type {string} */ edge) =>
    element(
      "span",
      { class: `edge ${edge}` },
      element("span", {}, at(`${edge}_left`)),
      element("span", {}, at(`${edge}_right`)),
    );
  const name = element(
    "span",
    { class: "name" },
    !game.isPlain && game.icon(type.icon),
    element("span", {}, card.name),
  );
  if (size === "small" && !game.isPlain) {
    return [
      name,
      type.icon && element("span", { class: "watermark" }, game.icon(type.icon)),
      values.length > 0 &&
        element(
          "span",
          { class: "others" },
          at("top_left", "top_right", "middle", null, "bottom_left", "bottom_right"),
        ),
      printed.text && element("span", { class: "text" }, printed.text),
      owner,
    ];
  }
  const picture = game.picture(printed.art, "art");
  const art = picture ?? game.icon(type.icon);
  return [
    name,
    row("top"),
    art && element("span", { class: picture ? "picture" : "watermark" }, art),
    at("middle").length > 0 && element("span", { class: "middle" }, at("middle")),
    at(null).length > 0 && element("span", { class: "others" }, at(null)),
    element("span", { class: "text" }, printed.text),
    row("bottom"),
    owner || (!game.isPlain && element("span", { class: "type" }, type.label)),
  ];
}

/**
 * All that there is to read on a card, with nothing cut short.
 * @param {Scene} scene
 * @param {Card} card
 * @param {Reasons | null} reasons
 */
export function drawDetails(scene, card, reasons) {
  const { game } = scene;
  const printed = game.printedOn(card);
  const colour = printed ? game.colourOf(printed, card.values) : game.colourOfBack(card.back);
  const type = printed && game.typeOf(printed);
  return element(
    "article",
    { class: "details", "--colour": colour, "--ink": inkOn(colour) },
    element("h3", {}, game.icon(type?.icon ?? null), card.name),
    type && element("p", { class: "type" }, type.label),
    printed && game.picture(printed.art, "art"),
    printed?.text && element("p", { class: "text" }, printed.text),
    drawValueList(scene, valuesOn(scene, card), own(reasons?.cards, String(card.ref))),
    hintOn(card) && element("p", {}, `Told of it: ${card.hint}`),
    printed?.flavor && element("p", { class: "flavor" }, printed.flavor),
  );
}
