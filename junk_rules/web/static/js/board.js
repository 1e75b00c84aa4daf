// Lays out the table: the others, what is shared, what is being fought over in the middle, and the viewer's own place.

import { classes, element } from "./dom.js";
import { isEmpty, own } from "./game.js";
import { drawMap } from "./map.js";
import { drawPlayer } from "./players.js";
import { drawReason, drawValue, inOrder, isBlank, otherVariables, valueInWords } from "./values.js";
import { drawZone } from "./zones.js";

/** @param {Scene} scene */
export function valuesOfGame(scene) {
  const looks = scene.game.look.game.values;
  return [...inOrder(looks, scene.view.values), ...otherVariables(scene, scene.view.variables, looks)];
}

/**
 * @param {Scene} scene
 * @param {Reasons | null} reasons
 */
export function drawBoard(scene, reasons) {
  const { game, view } = scene;
  const seats = view.players.map((_, index) => (index + (view.seat ?? -1) + 1) % view.players.length);
  const others = seats.filter((seat) => seat !== view.seat).map((seat) => drawPlayer(scene, seat));
  const isAMap = (/** @type {Zone} */ zone) => game.look.zones[zone.name].lie === "map" && game.look.map !== null;
  const maps = view.zones.filter((zone) => isAMap(zone) && zone.owner === null && zone.cards.length > 0);
  const shared = view.zones.filter((zone) => {
    const { lie, at } = game.look.zones[zone.name];
    const isKeptWhenEmpty = lie === "pile" && scene.everFilled.has(zone.name);
    return zone.owner === null && lie !== "away" && !at && !isAMap(zone) && (!isEmpty(zone) || isKeptWhenEmpty);
  });
  const values = valuesOfGame(scene).filter(({ look, value }) => !look.at && value !== false && value !== null);
  return element(
    "div",
    { class: classes("board", maps.length && "with-map") },
    maps.length > 0 &&
      element(
        "div",
        { class: "maps" },
        maps.map((zone) => game.look.map && drawMap(scene, zone, game.look.map)),
      ),
    element("div", { class: "opponents" }, others),
    element(
      "section",
      { class: "shared", "aria-label": "The middle of the table" },
      values.length > 0 &&
        element(
          "button",
          { type: "button", class: "values", tabindex: -1, "data-handles": "game" },
          values.map((shown) => drawValue(scene, shown, { key: shown.look.name })),
        ),
      element(
        "div",
        { class: "zones" },
        shared.map((zone) => drawZone(scene, zone, sizeFor(scene, zone))),
        drawMiddle(scene, reasons),
      ),
    ),
    view.seat !== null && drawPlayer(scene, view.seat),
  );
}

/**
 * A deck or a heap of discards needs little room. A pile of one card over and over is there to be read.
 * @param {Scene} scene
 * @param {Zone} zone
 */
function sizeFor({ game }, zone) {
  if (game.look.zones[zone.name].lie !== "pile" || game.isPlain) return "full";
  const isSupply = zone.cards.length > 1 && zone.cards.every((card) => card.name === zone.cards[0].name);
  return isSupply && zone.cards.length === zone.count ? "full" : "small";
}

/**
 * @param {Scene} scene
 * @param {Reasons | null} reasons
 */
function drawMiddle(scene, reasons) {
  const parts = /** @type {const} */ (["left", "middle", "right"]).map((at) => drawPart(scene, at, reasons));
  const isAContest = parts[0] && parts[2];
  const versus = isAContest && !parts[1] && element("span", { class: "versus" }, "against");
  return (
    parts.some(Boolean) &&
    element("div", { class: classes("centre", isAContest && "contest") }, parts[0], parts[1] || versus, parts[2])
  );
}

/**
 * At either side, the first value is the one that counts, and is drawn large.
 * @param {Scene} scene
 * @param {"left" | "middle" | "right"} at
 * @param {Reasons | null} reasons
 */
function drawPart(scene, at, reasons) {
  const { game, view } = scene;
  const zones = view.zones.filter((zone) => game.look.zones[zone.name].at === at && !isEmpty(zone));
  const values = valuesOfGame(scene).filter(({ look, value }) => look.at === at && (!isBlank(value) || value === 0));
  if (zones.length + values.length === 0) return null;
  const main = at === "middle" ? undefined : values.shift();
  const label = (/** @type {Zone} */ zone) =>
    zone.owner === null ? undefined : `${view.players[zone.owner].name}: ${game.look.zones[zone.name].label}`;
  return element(
    "div",
    { class: `part ${at}` },
    (main || values.length > 0) &&
      element(
        "button",
        { type: "button", class: "tally", tabindex: -1, "data-handles": "game" },
        main && element("span", { class: "label" }, main.look.label),
        main &&
          element(
            "b",
            { class: "main", "data-value": main.look.name, "data-shows": valueInWords(scene, main) },
            game.icon(main.look.icon),
            valueInWords(scene, main),
          ),
        main && element("span", { "data-reason": main.look.name }, drawReason(own(reasons?.game, main.look.name))),
        values.map((shown) => drawValue(scene, shown, { key: shown.look.name })),
      ),
    zones.map((zone) => drawZone(scene, zone, "full", { label: label(zone) })),
  );
}
