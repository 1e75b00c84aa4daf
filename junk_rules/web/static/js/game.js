// What never changes in a game, and the questions that the drawing code asks of it.

import { icon, learnIcons, picture } from "./icons.js";

/**
 * Any name may be an author's, such as `constructor`, so only an object's own keys count.
 * @template T
 * @param {Record<string, T> | undefined} table
 * @param {string} key
 */
export function own(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export class Game {
  /** @param {Introduction} introduction */
  constructor({ description, icons, pictures }) {
    learnIcons(icons);
    this.description = description;
    this.look = description.look;
    this.pictures = pictures;
    this.printed = new Map(description.cards.map((card) => [card.name, card]));
    this.order = new Map(description.cards.map((card, index) => [card.name, index]));
    /** Cards with nothing to read, as in a common deck, are drawn narrower. */
    this.isPlain = description.cards.every((card) => !card.text && !card.art);
  }

  /** @param {string | null} name */
  icon(name) {
    return name ? (icon(name) ?? this.picture(name, "icon")) : null;
  }

  /**
   * @param {string} name of a picture in the package
   * @param {string} className
   */
  picture(name, className) {
    const address = own(this.pictures, name);
    return address ? picture(address, className) : null;
  }

  /** @param {Card} card A hidden card goes by its back, and a pending effect by its label. */
  printedOn(card) {
    return card.pending === undefined ? this.printed.get(card.name) : undefined;
  }

  /** @param {Printed} printed */
  typeOf(printed) {
    return this.look.types[printed.type];
  }

  /**
   * @param {Printed | undefined} printed
   * @param {string | null} type
   */
  isA(printed, type) {
    if (!printed || !type) return false;
    return printed.type === type || this.description.types[printed.type].extends.includes(type);
  }

  /** @param {Plain | undefined} value */
  word(value) {
    return typeof value === "string" ? own(this.look.words, value.toLowerCase()) : undefined;
  }

  /**
   * The first of its values that is a word with a colour says it, and otherwise its type does.
   * @param {Printed} printed
   * @param {Values} values
   */
  colourOf(printed, values) {
    const type = this.typeOf(printed);
    return type.values.map((each) => this.word(own(values, each.name))?.colour).find(Boolean) ?? type.colour;
  }

  /** @param {string} back */
  colourOfBack(back) {
    return (own(this.look.backs, back) ?? this.look.backs[""]).colour;
  }

  /**
   * A card that is not on the table, as it is printed.
   * @param {string} name
   * @returns {Card}
   */
  asPrinted(name) {
    const printed = this.printed.get(name);
    const fields = Object.entries(printed?.fields ?? {});
    const plain = fields.filter(([, value]) => typeof value !== "string" || this.word(value));
    return { name, back: "", ref: null, values: Object.fromEntries(plain) };
  }
}

/**
 * Black or white, whichever can be read on this colour.
 * @param {string} colour as #rrggbb
 */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#14100a" : "#ffffff";
}

/**
 * Every card in these zones, and in the zones on those cards.
 * @param {Zone[]} zones
 * @returns {Generator<{card: Card, zone: Zone, on: number | null | undefined}>}
 */
export function* cardsIn(zones) {
  /** @type {{zone: Zone, on: number | null | undefined}[]} */
  const toVisit = zones.map((zone) => ({ zone, on: undefined }));
  for (const { zone, on } of toVisit) {
    for (const card of zone.cards) {
      yield { card, zone, on };
      toVisit.push(...(card.attached ?? []).map((inner) => ({ zone: inner, on: card.ref })));
    }
  }
}

/** @param {Zone} zone */
export function isEmpty(zone) {
  return zone.count === 0;
}
