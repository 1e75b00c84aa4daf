// Draws a player: who they are, their values, and what lies before them.

import { classes, element } from "./dom.js";
import { isEmpty } from "./game.js";
import { playerHandle } from "./handles.js";
import { icon } from "./icons.js";
import { drawValue, inOrder, otherVariables } from "./values.js";
import { drawZone } from "./zones.js";

// Each seat has a shape and a number as well as a colour.
const SHAPES = ["circle", "square", "triangle", "diamond", "star", "drop"];
const COLOURS = ["#ffd166", "#7fd1f7", "#ff9b85", "#b8f18b", "#e0b3ff", "#ffffff", "#9ff0dc"];

/** @param {number} seat */
export function drawPawn(seat, title = "") {
  const look = {
    class: "pawn",
    "--colour": COLOURS[seat % COLOURS.length],
    title: title || null,
    "aria-hidden": "true",
  };
  return element("span", look, icon(SHAPES[seat % SHAPES.length]), element("b", {}, seat + 1));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function valuesOfPlayer(scene, seat) {
  const player = scene.view.players[seat];
  const looks = scene.game.look.player.values;
  return [...inOrder(looks, player.values), ...otherVariables(scene, player.variables, looks)];
}

/**
 * The viewer's own hand, which lies below the question and not with the rest.
 * @param {Scene} scene
 * @param {Zone} zone
 */
export function isOwnHand({ game, view }, zone) {
  const { lie, at } = game.look.zones[zone.name];
  return lie === "fan" && !at && view.seat !== null && zone.owner === view.seat && zone.team === undefined;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function drawPlayer(scene, seat) {
  const { game, view } = scene;
  const player = view.players[seat];
  const hasTheTurn = seat === view.current && !view.result && scene.hasTurns;
  const zones = view.zones.filter((zone) => {
    const { lie, at } = game.look.zones[zone.name];
    return zone.owner === seat && lie !== "away" && !at && !isEmpty(zone) && !isOwnHand(scene, zone);
  });
  const label = (/** @type {Zone} */ zone) =>
    zone.team === undefined ? undefined : `${game.look.zones[zone.name].label} (team)`;
  const values = valuesOfPlayer(scene, seat).filter(({ value }) => value !== false && value !== null);
  // The viewer's own values keep their labels, which explain the icons beside the other players.
  const isBrief = (/** @type {ValueLook} */ look) => Boolean(look.icon) && seat !== view.seat;
  return element(
    "section",
    {
      class: classes("player", seat === view.seat && "own", hasTheTurn && "current", !player.playing && "out"),
      "data-seat": seat,
      "aria-label": player.name,
    },
    element(
      "button",
      { type: "button", class: "who", tabindex: -1, "data-handles": playerHandle(seat) },
      element(
        "span",
        { class: "heading" },
        drawPawn(seat),
        element("b", { class: "player-name" }, player.name),
        tags(scene, seat, hasTheTurn),
      ),
      element(
        "span",
        { class: "values" },
        values.map((shown) =>
          drawValue(scene, shown, { isBrief: isBrief(shown.look), key: `${seat}.${shown.look.name}` }),
        ),
      ),
    ),
    element(
      "div",
      { class: "zones" },
      zones.map((zone) => drawZone(scene, zone, "small", { label: label(zone) })),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {boolean} hasTheTurn
 */
function tags({ game, view, status }, seat, hasTheTurn) {
  const player = view.players[seat];
  const words = [
    seat === view.seat && "you",
    (game.description.teams ?? 0) > 1 && `team ${(player.team ?? 0) + 1}`,
    status.bots[seat] && !/\bbot\b/i.test(player.name) && "bot",
    !status.bots[seat] && !status.present[seat] && "not here",
    player.sitting_out ? "sits out" : !player.playing && "out",
  ];
  return [
    ...words.map((word) => word && element("span", { class: "tag" }, word)),
    seat === view.waiting_for && seat !== view.seat && !hasTheTurn && element("span", { class: "tag" }, "choosing…"),
    hasTheTurn && element("span", { class: "tag turn" }, "▶ turn"),
    view.result?.winners.includes(seat) && element("span", { class: "tag turn" }, "★ wins"),
  ];
}
