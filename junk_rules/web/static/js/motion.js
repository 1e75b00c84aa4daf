// Shows moves. It notes where everything lies, and after the table has been drawn again, flies each card to its place.

import { drawCard } from "./cards.js";
import { all, element } from "./dom.js";
import { cardsIn } from "./game.js";
import { cardHandle, handlesOf, zoneHandle } from "./handles.js";
import { faceDown } from "./zones.js";

const MOST_FLIGHTS = 14;
const MILLISECONDS = new Map(Object.entries({ slow: 600, normal: 450, fast: 250, instant: 180 }));
const EASING = "cubic-bezier(.3, .1, .2, 1)";

/** Where everything was drawn at one moment. */
export class Positions {
  /**
   * @param {HTMLElement} root
   * @param {View} view
   */
  constructor(root, view) {
    const by = (/** @type {string} */ selector, /** @type {(drawn: HTMLElement) => string[]} */ keys) =>
      new Map(
        all(root, selector).flatMap((drawn) => {
          const found = { drawn, box: drawn.getBoundingClientRect(), shows: drawn.dataset.shows };
          return keys(drawn).map((key) => [key, found]);
        }),
      );
    this.cards = by(".card[data-handles], .token", handlesOf);
    this.zones = by("[data-zone]", (drawn) => [drawn.dataset.zone ?? ""]);
    this.seats = by("[data-seat]", (drawn) => [drawn.dataset.seat ?? ""]);
    this.pawns = by("[data-pawn]", (drawn) => [drawn.dataset.pawn ?? ""]);
    this.values = by("[data-value]", (drawn) => [drawn.dataset.value ?? ""]);
    this.lying = new Map(
      [...cardsIn(view.zones)].map(({ card, zone, on }) => [card.ref, { card, where: { ...zone, on } }]),
    );
  }

  /**
   * A card that is not drawn is taken to be in the middle of its zone, or failing that, of its owner's place.
   * @param {number | null} ref
   * @param {Where} where
   */
  boxOf(ref, where) {
    const isThere = ref !== null && zoneHandle(this.lying.get(ref)?.where ?? where) === zoneHandle(where);
    const found = (isThere && this.cards.get(cardHandle(ref))) || this.zones.get(zoneHandle(where));
    return (found ?? this.seats.get(String(where.owner)))?.box;
  }
}

/**
 * Cards that both views have go by their refs. Any others, such as those that are drawn face down, go by the log.
 * @param {Scene} scene
 * @param {Positions} before
 * @param {Positions} after
 * @param {LogEntry[]} news
 */
function flightsBetween({ game }, before, after, news) {
  /** @type {{card: Card, from?: DOMRect, to?: DOMRect}[]} */
  const flights = [];
  for (const [ref, { card, where }] of after.lying) {
    const earlier = ref === null ? undefined : before.lying.get(ref)?.where;
    if (earlier && zoneHandle(earlier) !== zoneHandle(where)) {
      flights.push({ card, from: before.boxOf(ref, earlier), to: after.boxOf(ref, where) });
    }
  }
  for (const { args } of news.filter((entry) => entry.event === "move")) {
    for (const [index, name] of (args.cards ?? []).slice(0, 5).entries()) {
      const ref = args.refs[index];
      if (!args.source || !args.target || (ref !== null && flights.some(({ card }) => card.ref === ref))) continue;
      const seen = ref === null ? undefined : (after.lying.get(ref) ?? before.lying.get(ref))?.card;
      const card = seen ?? (game.printed.has(name) ? game.asPrinted(name) : faceDown(""));
      flights.push({ card, from: before.boxOf(ref, args.source), to: after.boxOf(ref, args.target) });
    }
  }
  return flights.flatMap(({ card, from, to }) => (from && to ? [{ card, from, to }] : [])).slice(0, MOST_FLIGHTS);
}

/** @param {DOMRect} box */
const centreOf = (box) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;

/**
 * @param {Scene} scene
 * @param {Positions} before
 * @param {Positions} after
 * @param {LogEntry[]} news
 */
export function showMoves(scene, before, after, news) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const duration = MILLISECONDS.get(scene.status.pace) ?? 0;
  const timing = { duration, easing: EASING };
  const flights = flightsBetween(scene, before, after, news);
  for (const [index, { card, from, to }] of flights.entries()) {
    const size = Math.max(from.height, to.height) > 120 ? "full" : "small";
    const ghost = element("div", { class: "flying", inert: true }, drawCard(scene, [{ ...card, ref: null }], size));
    const delay = (index * duration) / (2 * flights.length);
    document.body.append(ghost);
    const flight = ghost.animate({ translate: [centreOf(from), centreOf(to)] }, { ...timing, delay, fill: "both" });
    flight.onfinish = flight.oncancel = () => ghost.remove();
    const landing = card.ref === null ? undefined : after.cards.get(cardHandle(card.ref))?.drawn;
    if (landing && !landing.matches(".several")) landing.animate({ opacity: [0, 0, 0, 0, 1] }, duration + delay);
  }
  const flown = new Set(flights.map(({ card }) => cardHandle(card.ref ?? 0)));
  const staying = [...after.cards].filter(([handle]) => handle.startsWith("card:") && !flown.has(handle));
  for (const [key, { drawn, box }] of [...staying, ...after.pawns]) {
    const earlier = (before.cards.get(key) ?? before.pawns.get(key))?.box;
    if (earlier && (earlier.x !== box.x || earlier.y !== box.y) && drawn.getAnimations().length === 0) {
      drawn.animate({ translate: [`${earlier.x - box.x}px ${earlier.y - box.y}px`, "0 0"] }, timing);
    }
  }
  for (const [key, { drawn, shows }] of after.values) {
    const earlier = before.values.get(key)?.shows;
    if (earlier !== undefined && earlier !== shows) drawn.animate({ scale: [1, 1.45, 1] }, 1.5 * duration);
  }
}
