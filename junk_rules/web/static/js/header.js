// The bar above the table: whose turn it is, and the viewer's tools.

import { button, element, fill, inWords } from "./dom.js";
import { drawPawn } from "./players.js";
import { drawStopping } from "./preferences.js";
import { verdict } from "./result.js";
import { isAsked } from "./scene.js";

export class Header {
  #title = element("h1");
  #turn = element("p", { class: "turn-banner" });
  #tools = element("div", { class: "tools" });
  element = element("header", {}, this.#title, this.#turn, this.#tools);
  #does;

  /** @param {{send: (message: object) => void, toggleLog: () => void, openMenu: () => void}} does */
  constructor(does) {
    this.#does = does;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { game, view, status } = scene;
    const { send, toggleLog, openMenu } = this.#does;
    const whose = view.current === view.seat ? "Your turn" : `${view.players[view.current].name}'s turn`;
    const phase = view.phases.filter((name) => name !== "turn").at(-1);
    const isAskedOutOfTurn = isAsked(scene) && !(scene.hasTurns && view.current === view.seat);
    const moment = view.result ? [verdict(scene)] : [scene.hasTurns && whose, phase && inWords(phase)];
    document.title = `${isAsked(scene) ? "● Your move · " : ""}${game.description.name}`;
    this.#title.textContent = game.description.name;
    fill(
      this.#turn,
      scene.hasTurns && !view.result && drawPawn(view.current),
      element("span", {}, moment.filter(Boolean).join(" · ")),
      isAskedOutOfTurn && element("span", { class: "tag turn" }, "your move"),
    );
    // A menu that is open would snap shut if it were drawn again.
    const isChoosing = this.#tools.contains(document.activeElement) && document.activeElement?.matches("select");
    const stopping = isChoosing ? this.#tools.firstElementChild : null;
    const undo = () => send({ type: "propose", wish: "undo" });
    const buttons = [
      view.seat !== null && button("Undo", undo, { disabled: !status.may_undo, "data-focus": "undo" }),
      button("Log", toggleLog, { class: "log-toggle", "data-focus": "log" }),
      button("Menu", openMenu, { "data-focus": "menu" }),
    ];
    if (!stopping) {
      fill(
        this.#tools,
        view.seat === null ? element("span", { class: "tag" }, "watching") : drawStopping(scene, send),
        element("span"),
      );
    }
    if (this.#tools.lastElementChild) fill(this.#tools.lastElementChild, buttons);
  }
}
