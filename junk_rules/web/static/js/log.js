// Tells what has happened: all of it at the side, and the latest above the question.

import { element, fill } from "./dom.js";

const MOST_LINES = 1500;
const SMALL_EVENTS = ["move", "set", "shuffle", "create"];

/** @param {LogEntry} entry A hint that points at no card, as when a player cannot follow suit, is small too. */
function isSmall({ event, args }) {
  return SMALL_EVENTS.includes(event) || (event === "hint" && args.positions?.length === 0);
}

/** @param {LogEntry} entry */
function inWords(entry) {
  const text = entry.event === "move" ? entry.text.replace(/ -> (?!.* -> )/, " → ") : entry.text;
  return entry.event === "tell" ? `(To you) ${text}` : text;
}

export class Log {
  list = element("ol", { class: "log", tabindex: 0, "aria-label": "What has happened" });
  latest = element("p", { class: "latest", role: "status" });
  /** @type {LogEntry[]} */
  #recent = [];

  /**
   * @param {LogEntry[]} entries
   * @param {boolean} isFresh whether they replace all that came before
   */
  add(entries, isFresh) {
    const list = this.list;
    const wasAtTheEnd = isFresh || list.scrollTop + list.clientHeight > list.scrollHeight - 40;
    if (isFresh) {
      list.replaceChildren();
      this.#recent = [];
    }
    for (const entry of entries) {
      const cause = isSmall(entry) && entry.args.cause?.name;
      const look = { class: isSmall(entry) ? "minor" : `of-${entry.event}` };
      list.append(element("li", look, inWords(entry), cause && !entry.text.startsWith(cause) && ` (${cause})`));
    }
    while (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
    if (wasAtTheEnd) this.showTheEnd();
    if (entries.length > 0 || isFresh) this.#tellTheLatest(entries);
  }

  showTheEnd() {
    this.list.scrollTop = this.list.scrollHeight;
  }

  /**
   * Small steps are told only where nothing larger is, as in a game whose every move is to play a card.
   * @param {LogEntry[]} entries
   */
  #tellTheLatest(entries) {
    const larger = entries.filter((entry) => !isSmall(entry) && entry.event !== "turn");
    const moves = entries.filter((entry) => entry.event === "move");
    const firstAndLast = moves.filter((_, index) => index === 0 || index === moves.length - 1);
    this.#recent = [...this.#recent, ...(larger.length ? larger : firstAndLast)].slice(-3);
    fill(
      this.latest,
      this.#recent.map((entry) => element("span", {}, inWords(entry))),
    );
  }
}
