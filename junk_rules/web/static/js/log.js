// Tells what has happened: all of it at the side, and the latest above the question.

import { element, fill } from "./dom.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_LINES = 1500;
const SMALL_EVENTS = ["move", "set", "shuffle", "create", "come_back"];
const AUTHORS_OWN = ["say", "tell"];
const MOST_NEWS = 3;

/** @param {LogEntry} entry A hint that points at no card, as when a player cannot follow suit, is small too. */
function isSmall({ event, args }) {
  return SMALL_EVENTS.includes(event) || (event === "hint" && args.positions?.length === 0);
}

/**
 * @param {Game} game
 * @param {LogEntry} entry
 */
function inWords(game, { text, event, args }) {
  const arrow = event === "move" ? text.lastIndexOf(" -> ") : -1;
  if (arrow < 0) return event === "tell" ? `(To you) ${text}` : text;
  const [from, to] = [text.slice(0, arrow), text.slice(arrow + " -> ".length)];
  return `${withLabel(game, from, args.source)} → ${withLabel(game, to, args.target)}`;
}

/**
 * The log has the name that the rules give a zone, and players know it by its label on the table.
 * @param {Game} game
 * @param {string} text that ends in that name
 * @param {Where | undefined} where
 */
function withLabel(game, text, where) {
  if (!where?.name) return text;
  const [name, { label }] = [where.name.replaceAll("_", " "), game.look.zones[where.name]];
  return text.endsWith(name) && label.toLowerCase() !== name ? text.slice(0, -name.length) + label : text;
}

export class Log {
  list = element("ol", { class: "log", tabindex: 0, "aria-label": "What has happened" });
  latest = element("p", { class: "latest", role: "status" });
  /** @type {LogEntry[]} */
  #recent = [];
  #follows = true;

  constructor() {
    // Only scrolling up stops it following. The list also ends up short of its end whenever its box shrinks.
    const list = this.list;
    let top = 0;
    list.addEventListener("scroll", () => {
      const isAtTheEnd = list.scrollTop + list.clientHeight > list.scrollHeight - 40;
      this.#follows = isAtTheEnd || (this.#follows && list.scrollTop >= top);
      top = list.scrollTop;
    });
    new ResizeObserver(() => this.#follows && this.showTheEnd()).observe(list);
  }

  /**
   * @param {Game} game
   * @param {LogEntry[]} entries
   * @param {boolean} isFresh whether they replace all that came before
   */
  add(game, entries, isFresh) {
    const list = this.list;
    if (isFresh) {
      list.replaceChildren();
      this.#recent = [];
    }
    for (const entry of entries) {
      const cause = isSmall(entry) && entry.args.cause?.name;
      const look = { class: isSmall(entry) ? "minor" : `of-${entry.event}` };
      list.append(element("li", look, inWords(game, entry), cause && !entry.text.startsWith(cause) && ` (${cause})`));
    }
    while (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
    if (isFresh || this.#follows) this.showTheEnd();
    if (entries.length > 0 || isFresh) this.#tellTheLatest(game, entries);
  }

  showTheEnd() {
    this.#follows = true;
    this.list.scrollTop = this.list.scrollHeight;
  }

  /**
   * Small steps are told only where nothing larger is, as in a game whose every move is to play a card.
   * Where much has happened at once, as at the end of a round, what the rules say in their own words comes first.
   * @param {Game} game
   * @param {LogEntry[]} entries
   */
  #tellTheLatest(game, entries) {
    const larger = entries.filter((entry) => !isSmall(entry) && entry.event !== "turn");
    const moves = entries.filter((entry) => entry.event === "move");
    const firstAndLast = moves.filter((_, index) => index === 0 || index === moves.length - 1);
    const said = larger.length > MOST_NEWS ? larger.filter((entry) => AUTHORS_OWN.includes(entry.event)) : [];
    const news = [said, larger, firstAndLast].find((each) => each.length > 0) ?? [];
    this.#recent = [...this.#recent, ...news].slice(-MOST_NEWS);
    fill(
      this.latest,
      this.#recent.map((entry) => element("span", {}, inWords(game, entry))),
    );
  }
}
