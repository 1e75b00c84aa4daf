// The table as one viewer has it. It draws what the transport sends, and sends back what they choose.

import { drawProposal, drawQuestion } from "./asking.js";
import { drawBoard } from "./board.js";
import { Choices } from "./choices.js";
import { all, download, element, fill } from "./dom.js";
import { Game, isEmpty } from "./game.js";
import { handlesOf } from "./handles.js";
import { Header } from "./header.js";
import { keepingPlace, listenToKeys } from "./keys.js";
import { Log } from "./log.js";
import { Looking } from "./looking.js";
import { Positions, showMoves, showPassingCards } from "./motion.js";
import { isOwnHand } from "./players.js";
import { bringIntoSight, light, thingAt, untilReleased } from "./pointing.js";
import { Popup } from "./popup.js";
import { drawMenu } from "./preferences.js";
import { drawResult, verdict } from "./result.js";
import { isAsked, nextScene } from "./scene.js";
import { drawZone } from "./zones.js";

const DOUBLE_CLICK = 300; // milliseconds
const FEW_NOTES = 3;
const MOST_BEHIND = 3; // messages, past which the page hurries to catch up

export class Table {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Choices | null} */
  choices = null;
  popup = new Popup();
  /** @type {Looking} */
  looking = new Looking(this);
  /** @type {((message: Message) => void)[]} Each hears every message, after the table has. */
  listeners = [];
  send = (/** @type {object} */ message) => this.#transport.send(message);

  #transport;
  /** @type {Message[]} The first is being shown, which may take a moment. */
  #queue = [];
  /** @type {Game | null} */
  #game = null;
  /** @type {string | null} The token of a question whose answer is on its way. */
  #answered = null;
  #askedAt = 0;
  #panel = { listsAll: false };
  #log = new Log();
  #header = new Header({ send: this.send, toggleLog: () => this.#toggleLog(), openMenu: () => this.#openMenu() });
  #board = element("main", { class: "felt" });
  #notes = element("ul");
  #notesBox = element("details", { class: "notes" }, element("summary", {}, "Notes"), this.#notes);
  #hasHadNotes = false;
  #trouble = element("p", { class: "trouble", role: "alert" }, "Connecting…");
  #proposal = element("div");
  #question = element("div", { class: "asking", tabindex: -1, "data-focus": "home", "aria-live": "polite" });
  #hand = element("div", { class: "hand" });
  side = element("aside", {}, this.looking.glance, this.#notesBox, this.#log.list);
  footer = element("footer", {}, this.#trouble, this.#log.latest, this.#proposal, this.#question, this.#hand);
  root = element("div", { class: "table" }, this.#header.element, this.#board, this.footer, this.side);

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    document.body.append(this.root, this.popup.element);
    this.#listenToThePointer();
    listenToKeys(this.root, (thing) => this.looking.read(thing));
    transport.open(
      (message) => this.#receive(message),
      (text) => this.showTrouble(text),
    );
  }

  #listenToThePointer() {
    // The second half of a double click must not answer a question that came up after the first.
    const isTooSoon = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 && performance.now() - this.#askedAt < DOUBLE_CLICK;
    this.root.addEventListener("click", (event) => isTooSoon(event) && event.stopPropagation(), { capture: true });
    document.addEventListener("click", (event) => this.#click(event));
    document.addEventListener("contextmenu", (event) => {
      const thing = thingAt(event);
      if (!thing) return;
      event.preventDefault();
      this.looking.read(thing);
    });
    this.root.addEventListener(
      "pointerover",
      (event) => event.pointerType === "mouse" && this.looking.glanceAt(thingAt(event)),
    );
    this.root.addEventListener("pointerleave", () => this.looking.glanceAt(null));
    this.root.addEventListener("focusin", (event) => this.looking.glanceAt(thingAt(event)));
  }

  /** @param {string | null} text */
  showTrouble(text) {
    this.#trouble.textContent = text;
    this.#answered = null;
    this.looking.doubtReasons(false, text !== null);
    this.root.removeAttribute("aria-busy");
  }

  /** @param {Message} latest */
  async #receive(latest) {
    if (this.#queue.push(latest) > 1) return;
    while (this.#queue.length > 0) {
      try {
        await this.#show(this.#queue[0]);
      } catch (error) {
        reportError(error);
      }
      this.#queue.shift();
    }
  }

  /** @param {Message} message */
  async #show(message) {
    if (message.type === "game") {
      this.#game = new Game(message);
    } else if (message.type === "update" && this.#game) {
      await untilReleased(); // To draw again under a finger would lose its click.
      const mayLinger = this.scene && !message.fresh && this.#queue.length <= MOST_BEHIND;
      const shown =
        mayLinger && this.scene ? await showPassingCards(this.scene, this.root, this.#board, message.log) : null;
      this.#update(nextScene(this.#game, message.fresh ? null : this.scene, message), message, shown);
    } else if (message.type === "reasons") {
      this.looking.takeReasons(message);
    } else if (message.type === "refused") {
      this.showTrouble(message.text);
    } else if (message.type === "save") {
      download(`${this.#game?.description.name.toLowerCase().replace(/\W+/g, "") || "game"}.save.json`, message.text);
    }
    for (const listener of this.listeners) listener(message);
  }

  /**
   * @param {Scene} scene
   * @param {Update} update
   * @param {Map<number, DOMRect> | null} shown where cards that are passing through have come to so far
   */
  #update(scene, { fresh, log }, shown) {
    const [earlier, view] = [this.scene, scene.view];
    const before = earlier && !fresh && new Positions(this.root, earlier.view, shown);
    const isANewQuestion = fresh || view.question?.token !== earlier?.view.question?.token;
    this.scene = scene;
    if (isANewQuestion) {
      this.#askedAt = performance.now();
      this.#panel.listsAll = false;
      this.showTrouble(null);
    }
    this.looking.doubtReasons(fresh || log.length > 0);
    this.#log.add(scene.game, log, fresh);
    keepingPlace(this.root, () => this.#draw(scene, isANewQuestion ? [] : (this.choices?.selected ?? [])));
    if (isANewQuestion || log.length > 0) bringIntoSight(this.#board, isANewQuestion);
    if (before) showMoves(scene, before, new Positions(this.root, view), log);
    if (Boolean(view.result) !== Boolean(earlier?.view.result)) {
      this.popup.close();
      this.#showResult();
    }
    this.looking.redraw();
  }

  /**
   * @param {Scene} scene
   * @param {string[]} selected
   */
  #draw(scene, selected) {
    const { view } = scene;
    const hands = view.zones.filter((zone) => isOwnHand(scene, zone) && !isEmpty(zone));
    this.#header.draw(scene);
    fill(this.#board, drawBoard(scene, this.looking.reasons));
    fill(
      this.#hand,
      hands.map((zone) => drawZone(scene, zone, "full")),
    );
    this.#drawNotes(view.notes);
    const drawn = [this.#board, this.#hand].flatMap((part) => all(part, "[data-handles]").flatMap(handlesOf));
    this.choices = new Choices(isAsked(scene) ? view : { ...view, question: null }, new Set(drawn));
    this.choices.selected = selected;
    this.#drawQuestion();
  }

  /** @param {string[]} notes Many would crowd out the log, so those start folded. */
  #drawNotes(notes) {
    if (notes.length > 0 && !this.#hasHadNotes) {
      this.#hasHadNotes = true;
      this.#notesBox.open = notes.length <= FEW_NOTES;
    }
    fill(
      this.#notes,
      notes.map((note) => element("li", {}, note)),
    );
  }

  #drawQuestion() {
    const { scene, choices } = this;
    if (!scene || !choices) return;
    const hands = {
      take: (/** @type {Choice} */ option) => this.#take(option),
      redraw: () => keepingPlace(this.root, () => this.#drawQuestion()),
      showResult: () => this.#showResult(),
      passOn: () => this.send({ type: "hand_over", stage: scene.status.screen, seat: scene.view.seat }),
    };
    fill(this.#proposal, drawProposal(scene, this.send));
    fill(this.#question, drawQuestion(scene, choices, this.#panel, hands));
    light(this.root, choices, scene.view.question);
  }

  /** @param {Choice} option */
  #take(option) {
    const token = this.scene?.view.question?.token;
    if (!token || token === this.#answered) return;
    this.#answered = token;
    this.root.setAttribute("aria-busy", "true");
    this.send({ type: "choose", option: option.id, token });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const thing = thingAt(event);
    if (!thing || thing.dataset.option || !this.choices) return;
    if (!thing.matches(".lit")) {
      this.looking.read(thing);
      return;
    }
    const isByFinger = event instanceof PointerEvent && event.pointerType === "touch";
    const option = this.choices.click(handlesOf(thing), isByFinger);
    if (option) this.#take(option);
    else this.#drawQuestion();
  }

  /** For a table that was drawn while it was hidden, and so could not be scrolled. */
  showTheLatest() {
    this.#log.showTheEnd();
    bringIntoSight(this.#board, true);
  }

  #toggleLog() {
    this.root.classList.toggle("shows-side");
    this.#log.showTheEnd();
  }

  #openMenu() {
    this.popup.open(
      () => this.scene && { title: this.scene.game.description.name, body: drawMenu(this.scene, this.#transport) },
    );
  }

  #showResult() {
    this.popup.open(() => {
      const scene = this.scene;
      return scene?.view.result
        ? { title: verdict(scene), body: [...drawResult(scene, this.send), drawProposal(scene, this.send)] }
        : null;
    });
  }
}
