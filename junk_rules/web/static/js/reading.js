// Draws all that the viewer knows of one thing on the table: a card, a zone, a player or the game.

import { valuesOfGame } from "./board.js";
import { drawCard, drawDetails } from "./cards.js";
import { element, inWords } from "./dom.js";
import { looksOf, lookUp } from "./handles.js";
import { valuesOfPlayer } from "./players.js";
import { drawValueList } from "./values.js";
import { drawHints } from "./zones.js";

const MOST_CARDS = 400;

/**
 * @param {Scene} scene
 * @param {string} handle or `name:` and a card's name, for one as it is printed
 * @param {Reasons | null} reasons
 * @returns {{title: string, body: import("./dom.js").Child[]} | null} null if it is no longer there
 */
export function readingOf(scene, handle, reasons) {
  const { game, view } = scene;
  if (handle === "game") {
    const settings = Object.entries(view.settings).map(([name, value]) => ({
      look: { name, label: inWords(name), icon: null, at: null },
      value,
    }));
    const body = [
      drawValueList(scene, valuesOfGame(scene), reasons?.game),
      settings.length > 0 && element("h3", {}, "Settings"),
      drawValueList(scene, settings, undefined),
    ];
    return { title: game.description.name, body };
  }
  const { card, zone, seat } = handle.startsWith("name:")
    ? { card: game.asPrinted(handle.slice(5)) }
    : lookUp(view, handle);
  if (seat !== undefined) {
    return {
      title: view.players[seat].name,
      body: [drawValueList(scene, valuesOfPlayer(scene, seat), reasons?.players[seat])],
    };
  }
  if (card) {
    const attached = (card.attached ?? []).flatMap((inner) => [
      element("h3", {}, game.look.zones[inner.name].label),
      ...contentsOf(scene, inner),
    ]);
    return { title: "", body: [drawDetails(scene, card, reasons), attached] };
  }
  if (!zone) return null;
  const owner = zone.owner === null ? "" : `${view.players[zone.owner].name}: `;
  const about = element("p", {}, game.description.zones[zone.name].about);
  return { title: owner + game.look.zones[zone.name].label, body: [about, contentsOf(scene, zone)] };
}

/**
 * From the top down.
 * @param {Scene} scene
 * @param {Zone} zone
 */
function contentsOf(scene, zone) {
  const unknown = Object.entries(zone.unknown).map(([back, count]) => `${count} ${back ? `${back} ` : ""}face down`);
  const size =
    zone.count === null ? "Nobody may count these cards" : `${zone.count} ${zone.count === 1 ? "card" : "cards"}`;
  const order = zone.cards.length > 1 && scene.game.look.zones[zone.name].lie === "pile" && "the top one first";
  /** @type {Card[][]} Cards that are alike and lie together are drawn as one. */
  const runs = [];
  for (const card of zone.cards.toReversed()) {
    const last = runs.at(-1);
    if (last && looksOf(last[0]) === looksOf(card) && !card.from_top) last.push(card);
    else runs.push([card]);
  }
  const cards = runs.slice(0, MOST_CARDS).map((alike) => {
    const drawn = drawCard(scene, alike, "full");
    drawn.tabIndex = 0;
    return element(
      "div",
      { class: "slot" },
      drawn,
      alike[0].from_top && element("small", {}, `${alike[0].from_top} from the top`),
    );
  });
  return [
    element("p", {}, [size, ...unknown, order].filter(Boolean).join(" · ")),
    ...drawHints(zone),
    element("div", { class: "contents" }, cards),
  ];
}
