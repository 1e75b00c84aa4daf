// Shows what the viewer looks at: beside the table for a glance, and in the dialog for a closer look.

import { all, element, fill } from "./dom.js";
import { own } from "./game.js";
import { subjectOf } from "./pointing.js";
import { readingOf } from "./reading.js";
import { drawReason } from "./values.js";

/**
 * @typedef {object} Surroundings
 * @property {HTMLElement} root
 * @property {import("./popup.js").Popup} popup
 * @property {(message: object) => void} send
 * @property {Scene | null} scene
 * @property {import("./choices.js").Choices | null} choices
 */

export class Looking {
  glance = element("div", { class: "glance", "aria-hidden": "true" });
  /** @type {Reasons | null} Why values are what they are. */
  reasons = null;
  /** @type {(subject: string) => import("./dom.js").Child} What else to show with something that is read. */
  extra = () => null;

  #table;
  /** @type {"stale" | "asked" | "current"} */
  #reasonsAre = "stale";
  /** @type {string | null} What the pointer or the focus is on. */
  #subject = null;

  /** @param {Surroundings} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {HTMLElement} thing */
  read(thing) {
    const subject = subjectOf(thing);
    if (!subject) return;
    this.#table.popup.open(() => {
      const reading = this.#table.scene && readingOf(this.#table.scene, subject, this.reasons);
      return reading && { ...reading, body: [...reading.body, this.extra(subject)] };
    });
    this.#askForReasons();
  }

  /** @param {HTMLElement | null} thing */
  glanceAt(thing) {
    const subject = thing && subjectOf(thing, true);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#drawGlance();
    this.#askForReasons();
  }

  /**
   * @param {boolean} hasChanged whether anything has happened in the game
   * @param {boolean} isReplyLost whether a request that is on its way will get no answer
   */
  doubtReasons(hasChanged, isReplyLost = false) {
    if (hasChanged) this.reasons = null;
    if (isReplyLost || this.#reasonsAre === "current") this.#reasonsAre = "stale";
  }

  /** @param {Reasons} reasons */
  takeReasons(reasons) {
    this.reasons = reasons;
    this.#reasonsAre = "current";
    for (const place of all(this.#table.root, "[data-reason]")) {
      fill(place, drawReason(own(reasons.game, place.dataset.reason ?? "")));
    }
    this.redraw();
  }

  redraw() {
    this.#drawGlance();
    if (!document.activeElement?.matches("dialog select, dialog input")) this.#table.popup.redraw();
    this.#askForReasons();
  }

  #drawGlance() {
    const { scene, choices } = this.#table;
    const subject = this.#subject?.startsWith("zone:") ? null : this.#subject;
    const reading = scene && subject ? readingOf(scene, subject, this.reasons) : null;
    const options = subject ? (choices?.about([subject]) ?? []) : [];
    const doings = options.slice(0, 6).map((option) => element("p", { class: "doing" }, `▶ ${option.label}`));
    fill(this.glance, reading?.title && element("h3", {}, reading.title), reading?.body[0], doings);
  }

  /** They cost the server as much as a view, so they are fetched only while something shows them. */
  #askForReasons() {
    const { root, popup, send } = this.#table;
    const areOnShow = this.#subject || popup.isOpen || root.querySelector("[data-reason]");
    if (this.#reasonsAre === "stale" && areOnShow) {
      this.#reasonsAre = "asked";
      // Not at once, since moves may come faster than the server lets a page ask.
      setTimeout(() => send({ type: "reasons" }), 120);
    }
  }
}
