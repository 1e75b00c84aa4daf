// The one dialog of the table. What it shows is drawn again with each update, for as long as it is open.

import { button, element, fill } from "./dom.js";
import { keepingPlace } from "./keys.js";

/** @typedef {() => {title: string, body: import("./dom.js").Child[]} | null} Contents null closes it */

export class Popup {
  #title = element("h2", { id: "popup-title" });
  #body = element("div", { class: "popup-body" });
  /** @type {Contents[]} Each was opened from the one before, as a card is from a pile. */
  #shown = [];
  /** @type {HTMLDialogElement} */
  element = element(
    "dialog",
    {
      "aria-labelledby": "popup-title",
      cancel: (event) => {
        event.preventDefault();
        this.back();
      },
      close: () => {
        if (!this.isOpen) this.#shown = [];
      },
      click: (event) => event.target === this.element && this.back(),
    },
    element(
      "header",
      {},
      this.#title,
      button("Close", () => this.back(), { class: "quiet", "data-focus": "home" }),
    ),
    this.#body,
  );

  /** @returns {boolean} */
  get isOpen() {
    return this.element.open;
  }

  /** @param {Contents} contents */
  open(contents) {
    this.#shown.push(contents);
    this.redraw();
  }

  back() {
    this.#shown.pop();
    this.redraw();
  }

  close() {
    this.#shown = [];
    this.redraw();
  }

  redraw() {
    const contents = this.#shown.at(-1)?.();
    if (!contents && this.#shown.length > 0) {
      this.back();
    } else if (!contents) {
      this.element.close();
    } else {
      this.#title.textContent = contents.title;
      keepingPlace(this.element, () => fill(this.#body, ...contents.body));
      if (!this.isOpen) this.element.showModal();
    }
  }
}
