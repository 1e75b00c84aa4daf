// Draws a board: its places, the links between them with what they cost, the tokens that lie there, and the pawns.

import { cardInWords, valuesOn } from "./cards.js";
import { classes, element, shape } from "./dom.js";
import { inkOn, own } from "./game.js";
import { cardHandle, zoneHandle } from "./handles.js";
import { curveBetween, layOut } from "./map_geometry.js";
import { drawLegend, drawTokens } from "./map_marks.js";
import { drawPawn } from "./players.js";
import { drawValue } from "./values.js";

/** @typedef {import("./map_geometry.js").Point} Point */
/** @typedef {{card: Card, curve: import("./map_geometry.js").Curve, isOneWay: boolean, ends: string[]}} Link */

const ARROW_FROM_END = 0.47; // in cells

/**
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {MapLook} look
 */
export function drawMap(scene, zone, look) {
  const { game, view } = scene;
  const places = zone.cards.filter((card) => game.isA(game.printedOn(card), look.places));
  const { points, width, height } = layOut(places.map((card) => game.printedOn(card) ?? { x: null, y: null }));
  const links = linksIn(scene, zone, look, new Map(places.map((card, index) => [card.name, points[index]])));
  const here = view.seat === null || !look.pawn ? null : own(view.players[view.seat].variables, look.pawn);
  const label = game.look.zones[zone.name].label;
  const board = element(
    "div",
    { class: "map-board", "--width": width, "--height": height },
    shape(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      links.flatMap((link) => drawLink(link, leadsOutOf(link, String(here)))),
    ),
    links.map((link) => drawCosts(scene, link)),
    places.map((card, index) => drawPlace(scene, card, points[index], look, links)),
  );
  return element(
    "section",
    { class: "map", "data-zone": zoneHandle(zone), "aria-label": label, "--width": width, "--height": height },
    element("div", { class: "map-window", "data-scrolls": zoneHandle(zone) }, board),
    drawLegend(
      scene,
      [...places, ...links.map((link) => link.card)],
      links.some((link) => link.isOneWay),
    ),
  );
}

/**
 * A link that joins more than two places is drawn from its first to each of the others.
 * @param {Scene} scene
 * @param {Zone} zone
 * @param {MapLook} look
 * @param {Map<string, Point>} points
 */
function linksIn({ game }, zone, look, points) {
  /** @type {Link[]} */
  const links = [];
  for (const card of zone.cards.filter((each) => game.isA(game.printedOn(each), look.links))) {
    const fields = game.printedOn(card)?.fields;
    const [first, ...rest] = [own(fields, look.joins ?? "") ?? []].flat().map(String);
    for (const other of rest) {
      const [from, to] = [points.get(first), points.get(other)];
      if (!from || !to) continue;
      const curve = curveBetween(
        from,
        to,
        [...points.values()],
        links.map((link) => link.curve),
      );
      links.push({ card, curve, ends: [first, other], isOneWay: own(fields, look.one_way ?? "") === true });
    }
  }
  return links;
}

/**
 * @param {Link} link
 * @param {string} place
 */
function leadsOutOf({ ends, isOneWay }, place) {
  return ends[0] === place || (ends[1] === place && !isOneWay);
}

/**
 * @param {Link} link
 * @param {boolean} isAnExit whether it leads out of the place where the viewer's pawn is
 */
function drawLink({ curve, isOneWay }, isAnExit) {
  const line = shape("path", { d: curve.path, class: classes("link", isAnExit && "exit", isOneWay && "one-way") });
  if (!isOneWay) return [line];
  const along = Math.max(0.5, 1 - ARROW_FROM_END / curve.length);
  const { x, y } = curve.at(along);
  const transform = `translate(${x} ${y}) rotate(${curve.degreesAt(along)})`;
  return [line, shape("path", { class: "arrowhead", d: "M.12 0L-.16 .12L-.09 0L-.16 -.12z", transform })];
}

/**
 * @param {Scene} scene
 * @param {Link} link
 */
function drawCosts(scene, { card, curve, isOneWay }) {
  const values = valuesOn(scene, card).filter(({ look }) => look.at);
  const { x, y } = curve.at(isOneWay && curve.length < 1.6 ? 0.42 : 0.5);
  const costs = values.map((shown) => drawValue(scene, shown, { isBrief: true }));
  return costs.length > 0 && element("span", { class: "costs", "--x": x, "--y": y }, costs);
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Point} point
 * @param {MapLook} look
 * @param {Link[]} links
 */
function drawPlace(scene, card, { x, y }, look, links) {
  const { game, view } = scene;
  const colour = game.colourOf(/** @type {Printed} */ (game.printedOn(card)), card.values);
  const seats = [...view.players.keys()].filter(
    (seat) => own(view.players[seat].variables, look.pawn ?? "") === card.name,
  );
  const exits = links
    .filter((link) => leadsOutOf(link, card.name))
    .map((link) => `to ${link.ends.find((end) => end !== card.name)} by ${cardInWords(scene, link.card)}`);
  const words = [cardInWords(scene, card), ...seats.map((seat) => `${view.players[seat].name} is here`), ...exits];
  const marks = valuesOn(scene, card).filter(({ look }) => look.at);
  const pawns = seats.map((seat) => drawPawn(seat, view.players[seat].name));
  for (const [index, pawn] of pawns.entries()) pawn.dataset.pawn = String(seats[index]);
  return element(
    "div",
    { class: classes("place", seats.includes(view.seat ?? -1) && "here"), "--x": x, "--y": y },
    element(
      "button",
      {
        type: "button",
        class: "room",
        tabindex: -1,
        "data-handles": card.ref && cardHandle(card.ref),
        "aria-label": words.join("; "),
        "--colour": colour,
        "--ink": inkOn(colour),
      },
      element(
        "span",
        { class: "marks" },
        marks.map((shown) => drawValue(scene, shown, { isBrief: true })),
      ),
      element("span", { class: "name" }, labelOf(card.name)),
    ),
    element(
      "span",
      { class: "tokens" },
      (card.attached ?? []).flatMap((zone) => drawTokens(scene, zone, card.ref)),
    ),
    element("span", { class: "pawns" }, pawns),
  );
}

/** @param {string} name A place has little room, so `Cave 12` is marked `12`. Pointing at it shows the rest. */
const labelOf = (name) => /\s(\S*\d\S*)$/.exec(name)?.[1] ?? name;
