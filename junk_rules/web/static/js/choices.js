// Ties the options of a question to the things on the table, so that a choice is made by clicking those.
//
// Each click narrows the options to those that are about what was clicked. Once one is left, and all that it is about
// has been clicked, it is taken.

import { cardsIn } from "./game.js";
import { cardHandle, looksOf, playerHandle, zoneHandle } from "./handles.js";

/** @param {Choice} option */
function handlesIn(option) {
  // Of a pick or a menu, the source is the card that asks, and to click that chooses nothing.
  const refs = option.kind === "action" && option.source ? [option.source, ...option.refs] : option.refs;
  const handles = option.kind === "menu" ? [] : refs.map(cardHandle);
  for (const { kind, value, zone, owner, on, ref } of option.targets) {
    if (kind === "player") handles.push(playerHandle(Number(value)));
    else if (kind === "zone" || (kind === "card" && ref === null && zone))
      handles.push(zoneHandle({ name: zone, owner, on }));
  }
  return new Set(handles);
}

export class Choices {
  /** @type {string[]} The handles that have been clicked so far. */
  selected = [];
  /** @type {Map<string, string>} Twins share one option, which has the handle of one of them. */
  #twins = new Map();
  /** @type {Map<Choice, string[]>} */
  #handles = new Map();

  /**
   * @param {View} view
   * @param {Set<string>} drawn the handles of all that is on the table
   */
  constructor(view, drawn) {
    this.options = view.question?.options ?? [];
    const named = new Set(this.options.flatMap((option) => [...handlesIn(option)]));
    const picked = new Set(view.question?.picked_refs);
    const byZone = Map.groupBy(cardsIn(view.zones), ({ zone }) => zone);
    for (const cards of byZone.values()) {
      const unpicked = cards.map(({ card }) => card).filter((card) => card.ref !== null && !picked.has(card.ref));
      for (const alike of Map.groupBy(unpicked, looksOf).values()) {
        const handles = alike.map((card) => cardHandle(card.ref ?? 0));
        const first = handles.find((handle) => named.has(handle));
        for (const handle of handles) if (first && !named.has(handle)) this.#twins.set(handle, first);
      }
    }
    const within = new Set([...drawn].map((handle) => this.#meant(handle)));
    for (const option of this.options) {
      this.#handles.set(
        option,
        [...handlesIn(option)].filter((handle) => within.has(handle)),
      );
    }
  }

  /** @param {string} handle */
  #meant(handle) {
    return this.#twins.get(handle) ?? handle;
  }

  /** @param {Choice} option */
  handlesOf(option) {
    return this.#handles.get(option) ?? [];
  }

  /** The options that are about all that has been clicked. */
  get left() {
    return this.options.filter((option) => this.selected.every((handle) => this.handlesOf(option).includes(handle)));
  }

  /**
   * The options that a click would lead to.
   * @param {string[]} handles of one thing on the table
   */
  about(handles) {
    const meant = handles.map((handle) => this.#meant(handle));
    return this.left.filter((option) => this.handlesOf(option).some((handle) => meant.includes(handle)));
  }

  /** @param {string[]} handles */
  isSelected(handles) {
    return handles.some((handle) => this.selected.includes(this.#meant(handle)));
  }

  /**
   * @param {string[]} handles of something that is lit
   * @param {boolean} mustConfirm A finger cannot hover, so its first tap only shows what a second would do.
   * @returns {Choice | null} the option to take, if the click has settled it
   */
  click(handles, mustConfirm) {
    const meant = handles.map((handle) => this.#meant(handle));
    if (this.isSelected(handles)) {
      if (this.left.length === 1) return this.left[0];
      this.selected = this.selected.filter((handle) => !meant.includes(handle));
      return null;
    }
    // A pile stands both for its top card and for itself.
    const wanted = new Set(this.about(handles).flatMap((option) => this.handlesOf(option)));
    const fitting = meant.filter((handle) => wanted.has(handle));
    const widest = (/** @type {string} */ handle) => this.about([handle]).length;
    this.selected.push(fitting.toSorted((one, other) => widest(other) - widest(one))[0]);
    const [only, another] = this.left;
    const isSettled = !another && this.handlesOf(only).length === this.selected.length;
    return isSettled && !mustConfirm ? only : null;
  }
}
