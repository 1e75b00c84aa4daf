// Shows moves. It notes where everything lies, and after the table has been drawn again, flies each card to its place.

import { drawCard } from "./cards.js";
import { all, element } from "./dom.js";
import { cardsIn } from "./game.js";
import { cardHandle, handlesOf, zoneHandle } from "./handles.js";
import { faceDown } from "./zones.js";

const MOST_FLIGHTS = 14;
const MOST_PASSING = 6;
const MILLISECONDS = new Map(Object.entries({ slow: 600, normal: 450, fast: 250, instant: 180 }));
const EASING = "cubic-bezier(.3, .1, .2, 1)";

/** Where everything was drawn at one moment. */
export class Positions {
  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {Map<number, DOMRect> | null} onTheWay by ref: cards that have been shown somewhere else since
   */
  constructor(root, view, onTheWay = null) {
    this.onTheWay = onTheWay;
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
    if (ref !== null && this.onTheWay?.has(ref)) return this.onTheWay.get(ref);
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
      if (ref !== null && before.onTheWay?.has(ref) && args.target?.name && game.look.zones[args.target.name].at)
        continue;
      if (!args.source || !args.target || (ref !== null && flights.some(({ card }) => card.ref === ref))) continue;
      const seen = ref === null ? undefined : (after.lying.get(ref) ?? before.lying.get(ref))?.card;
      const card = seen ?? (game.printed.has(name) ? game.asPrinted(name) : faceDown(""));
      flights.push({ card, from: before.boxOf(ref, args.source), to: after.boxOf(ref, args.target) });
    }
  }
  return flights.flatMap(({ card, from, to }) => (from && to ? [{ card, from, to }] : [])).slice(0, MOST_FLIGHTS);
}

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A copy of a card that lies above all else, so that no frame cuts it off.
 * @param {Scene} scene
 * @param {Card} card
 * @param {import("./cards.js").Size} size
 */
function ghostOf(scene, card, size) {
  return document.body.appendChild(
    element("div", { class: "flying", inert: true }, drawCard(scene, [{ ...card, ref: null }], size)),
  );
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
  if (isStill()) return;
  const duration = MILLISECONDS.get(scene.status.pace) ?? 0;
  const timing = { duration, easing: EASING };
  const flights = flightsBetween(scene, before, after, news);
  for (const [index, { card, from, to }] of flights.entries()) {
    const size = Math.max(from.height, to.height) > 120 ? "full" : "small";
    const ghost = ghostOf(scene, card, size);
    const delay = (index * duration) / (2 * flights.length);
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

/**
 * Shows the cards that come face up to the middle and are gone again in one update, as the last card of a trick is.
 * @param {Scene} scene as it was before the update
 * @param {HTMLElement} root
 * @param {HTMLElement} board
 * @param {LogEntry[]} news
 * @returns {Promise<Map<number, DOMRect>>} by ref: where each of them was shown
 */
export async function showPassingCards(scene, root, board, news) {
  const passing = scene.status.pace === "instant" || document.hidden ? [] : passingIn(scene, news);
  if (passing.length === 0) return new Map();
  const now = new Positions(root, scene.view);
  const duration = MILLISECONDS.get(scene.status.pace) ?? 0;
  const middle = board.getBoundingClientRect();
  const ghosts = passing.map(({ ref, name, source, target }, index) => {
    const ghost = ghostOf(scene, now.lying.get(ref)?.card ?? scene.game.asPrinted(name), "full");
    const { width, height } = ghost.getBoundingClientRect();
    const beside = now.zones.get(zoneHandle(target))?.box;
    const left = beside ? beside.right + 6 : middle.x + (middle.width - passing.length * width) / 2;
    const top = beside ? beside.bottom - height : middle.y + (middle.height - height) / 2;
    const to = new DOMRect(Math.min(left + index * (width + 6), innerWidth - width), top, width, height);
    const from = isStill() ? to : (now.boxOf(ref, source) ?? to);
    ghost.animate({ translate: [centreOf(from), centreOf(to)] }, { duration, easing: EASING, fill: "both" });
    now.cards.get(cardHandle(ref))?.drawn.classList.add("gone");
    return { ref, ghost, to };
  });
  await new Promise((resolve) => setTimeout(resolve, 2.6 * duration));
  for (const { ghost } of ghosts) ghost.remove();
  return new Map(ghosts.map(({ ref, to }) => [ref, to]));
}

/**
 * @param {Scene} scene
 * @param {LogEntry[]} news
 */
function passingIn({ game }, news) {
  const moves = news.filter((entry) => entry.event === "move").map((entry) => entry.args);
  const found = moves.flatMap(({ cards, refs, source, target }, index) => {
    if (!source || !target?.name || !game.look.zones[target.name].at) return [];
    const leaving = moves
      .slice(index + 1)
      .filter((later) => later.source && zoneHandle(later.source) === zoneHandle(target));
    return refs.flatMap((ref, place) => {
      const name = cards?.[place] ?? "";
      return ref !== null && game.printed.has(name) && leaving.some((later) => later.refs.includes(ref))
        ? [{ ref, name, source, target }]
        : [];
    });
  });
  return found.slice(0, MOST_PASSING);
}
