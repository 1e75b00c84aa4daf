// The table as one viewer has it. It keeps what the transport has sent, draws that, and sends back what they choose.

import { drawProposal, drawQuestion } from "./asking.js";
import { drawBoard } from "./board.js";
import { Choices } from "./choices.js";
import { all, button, download, element, fill, inWords } from "./dom.js";
import { Game, isEmpty, own } from "./game.js";
import { handlesOf } from "./handles.js";
import { keepingPlace, listenToKeys } from "./keys.js";
import { Log } from "./log.js";
import { Positions, showMoves } from "./motion.js";
import { drawPawn, isOwnHand } from "./players.js";
import { bringIntoSight, light, subjectOf, thingAt } from "./pointing.js";
import { Popup } from "./popup.js";
import { drawMenu, drawStopping } from "./preferences.js";
import { readingOf } from "./reading.js";
import { drawResult, verdict } from "./result.js";
import { drawReason } from "./values.js";
import { drawZone } from "./zones.js";

export class Table {
  /** @type {Scene | null} */
  scene = null;
  popup = new Popup();
  /** @type {((message: Message) => void)[]} Each hears every message, after the table has. */
  listeners = [];
  /** @type {(subject: string) => import("./dom.js").Child} What else to show with something that is read. */
  extraReading = () => null;

  #transport;
  /** @type {Game | null} */
  #game = null;
  /** @type {Choices | null} */
  #choices = null;
  /** @type {Reasons | null} */
  #reasons = null;
  /** @type {"stale" | "asked" | "current"} */
  #reasonsAre = "stale";
  /** @type {string | null} What the pointer or the focus is on. */
  #glance = null;
  /** @type {string | null} The token of a question whose answer is on its way. */
  #answered = null;
  #panel = { listsAll: false };
  #log = new Log();
  #parts = {
    turn: element("p", { class: "turn-banner" }),
    tools: element("div", { class: "tools" }),
    title: element("h1"),
    board: element("main", { class: "felt" }),
    glance: element("div", { class: "glance", "aria-hidden": "true" }),
    notes: element("ul"),
    trouble: element("p", { class: "trouble", role: "alert" }, "Connecting…"),
    proposal: element("div"),
    question: element("div", { class: "asking", tabindex: -1, "data-focus": "home", "aria-live": "polite" }),
    hand: element("div", { class: "hand" }),
  };
  side = element(
    "aside",
    {},
    this.#parts.glance,
    element("details", { class: "notes" }, element("summary", {}, "Notes"), this.#parts.notes),
    this.#log.list,
  );
  root = element(
    "div",
    { class: "table" },
    element("header", {}, this.#parts.title, this.#parts.turn, this.#parts.tools),
    this.#parts.board,
    element(
      "footer",
      {},
      this.#parts.trouble,
      this.#log.latest,
      this.#parts.proposal,
      this.#parts.question,
      this.#parts.hand,
    ),
    this.side,
  );

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    document.body.append(this.root, this.popup.element);
    document.addEventListener("click", (event) => this.#click(event));
    document.addEventListener("contextmenu", (event) => {
      const thing = thingAt(event);
      if (thing) event.preventDefault();
      if (thing) this.#read(thing);
    });
    this.root.addEventListener(
      "pointerover",
      (event) => event.pointerType === "mouse" && this.#glanceAt(thingAt(event)),
    );
    this.root.addEventListener("focusin", (event) => this.#glanceAt(thingAt(event)));
    listenToKeys(this.root, (thing) => this.#read(thing));
    transport.open(
      (message) => this.#receive(message),
      (text) => this.#showTrouble(text),
    );
  }

  send = (/** @type {object} */ message) => this.#transport.send(message);

  /** @param {string | null} text */
  #showTrouble(text) {
    this.#parts.trouble.textContent = text;
    this.#answered = null;
    this.#reasonsAre = "stale";
    this.root.removeAttribute("aria-busy");
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "game") {
      this.#game = new Game(message.description, message.art);
    } else if (message.type === "update" && this.#game) {
      this.#update(this.#game, message);
    } else if (message.type === "reasons") {
      this.#takeReasons(message);
    } else if (message.type === "refused") {
      this.#showTrouble(message.text);
    } else if (message.type === "save") {
      download(`${this.#game?.description.name.toLowerCase().replace(/\W+/g, "") || "game"}.save.json`, message.text);
    }
    for (const listener of this.listeners) listener(message);
  }

  /**
   * @param {Game} game
   * @param {Update} update
   */
  #update(game, update) {
    const earlier = update.fresh ? null : this.scene;
    const before = earlier && new Positions(this.root, earlier.view);
    const zones = Object.assign([...(earlier?.view.zones ?? [])], update.zones);
    const view = /** @type {View} */ ({ ...earlier?.view, ...update.view, zones });
    const everFilled = new Set([
      ...(earlier?.everFilled ?? []),
      ...zones.filter((zone) => !isEmpty(zone)).map((zone) => zone.name),
    ]);
    const hasTurns =
      Boolean(earlier?.hasTurns) || view.phases.includes("turn") || update.log.some((entry) => entry.event === "turn");
    const isANewQuestion = view.question?.token !== earlier?.view.question?.token;
    const wasOver = Boolean(this.scene?.view.result);
    const scene = { game, view, status: update.status, everFilled, hasTurns };
    this.scene = scene;
    if (isANewQuestion) this.#showTrouble(null);
    if (this.#reasonsAre === "current") this.#reasonsAre = "stale";
    if (update.fresh || update.log.length > 0) this.#reasons = null;
    this.#log.add(update.log, update.fresh);
    this.#draw(scene, isANewQuestion ? [] : (this.#choices?.selected ?? []));
    if (isANewQuestion || update.log.length > 0) bringIntoSight(this.#parts.board, isANewQuestion);
    if (before) showMoves(scene, before, new Positions(this.root, view), update.log);
    if (Boolean(view.result) !== wasOver) this.popup.close();
    if (view.result && !wasOver) this.#showResult();
    this.#drawReadings();
  }

  /**
   * @param {Scene} scene
   * @param {string[]} selected
   */
  #draw(scene, selected) {
    const { view } = scene;
    const parts = this.#parts;
    keepingPlace(this.root, () => {
      this.#drawHeader(scene);
      fill(parts.board, drawBoard(scene, this.#reasons));
      const hands = view.zones.filter((zone) => isOwnHand(scene, zone) && !isEmpty(zone));
      fill(
        parts.hand,
        hands.map((zone) => drawZone(scene, zone, "full")),
      );
      fill(
        parts.notes,
        view.notes.map((note) => element("li", {}, note)),
      );
      const drawn = [parts.board, parts.hand].flatMap((part) => all(part, "[data-handles]").flatMap(handlesOf));
      this.#choices = new Choices(scene.status.is_answered ? { ...view, question: null } : view, new Set(drawn));
      this.#choices.selected = selected;
      this.#drawQuestion();
    });
  }

  #drawQuestion() {
    const [scene, choices] = [this.scene, this.#choices];
    if (!scene || !choices) return;
    const hands = {
      take: (/** @type {Choice} */ option) => this.#take(option),
      redraw: () => keepingPlace(this.root, () => this.#drawQuestion()),
      showResult: () => this.#showResult(),
    };
    fill(this.#parts.proposal, drawProposal(scene, this.send));
    fill(this.#parts.question, drawQuestion(scene, choices, this.#panel, hands));
    light(this.root, choices, scene.view.question);
  }

  /** @param {Scene} scene */
  #drawHeader(scene) {
    const { game, view, status } = scene;
    const whose = view.current === view.seat ? "Your turn" : `${view.players[view.current].name}'s turn`;
    const phase = view.phases.filter((name) => name !== "turn").at(-1);
    const moment = view.result ? [verdict(scene)] : [scene.hasTurns && whose, phase && inWords(phase)].filter(Boolean);
    document.title = `${view.question && !status.is_answered ? "● Your move · " : ""}${game.description.name}`;
    this.#parts.title.textContent = game.description.name;
    fill(this.#parts.turn, scene.hasTurns && !view.result && drawPawn(view.current), moment.join(" · "));
    if (this.#parts.tools.contains(document.activeElement) && document.activeElement?.matches("select")) return;
    const undo = () => this.send({ type: "propose", wish: "undo" });
    const toggleLog = () => {
      this.root.classList.toggle("shows-side");
      this.#log.showTheEnd();
    };
    const openMenu = () =>
      this.popup.open(() => ({ title: game.description.name, body: drawMenu(this.scene ?? scene, this.send) }));
    fill(
      this.#parts.tools,
      view.seat === null ? element("span", { class: "tag" }, "watching") : drawStopping(scene, this.send),
      view.seat !== null && button("Undo", undo, { disabled: !status.may_undo, "data-focus": "undo" }),
      button("Log", toggleLog, { class: "log-toggle", "data-focus": "log" }),
      button("Menu", openMenu, { "data-focus": "menu" }),
    );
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
    if (!thing || thing.dataset.option || !this.#choices) return;
    if (!thing.matches(".lit")) {
      this.#read(thing);
      return;
    }
    const isByFinger = event instanceof PointerEvent && event.pointerType === "touch";
    const option = this.#choices.click(handlesOf(thing), isByFinger);
    if (option) this.#take(option);
    else this.#drawQuestion();
  }

  // Looking at things

  /** @param {HTMLElement} thing */
  #read(thing) {
    const subject = subjectOf(thing);
    if (!subject) return;
    this.popup.open(() => {
      const reading = this.scene && readingOf(this.scene, subject, this.#reasons);
      return reading && { ...reading, body: [...reading.body, this.extraReading(subject)] };
    });
    this.#askForReasons();
  }

  /** @param {HTMLElement | null} thing */
  #glanceAt(thing) {
    const subject = thing && subjectOf(thing, true);
    if (subject === this.#glance) return;
    this.#glance = subject;
    this.#drawGlance();
    this.#askForReasons();
  }

  #drawGlance() {
    const subject = this.#glance?.startsWith("zone:") ? null : this.#glance;
    const reading = this.scene && subject ? readingOf(this.scene, subject, this.#reasons) : null;
    const options = subject ? (this.#choices?.about([subject]) ?? []) : [];
    const doings = options.slice(0, 6).map((option) => element("p", { class: "doing" }, `▶ ${option.label}`));
    fill(this.#parts.glance, reading?.title && element("h3", {}, reading.title), reading?.body[0], doings);
  }

  #drawReadings() {
    this.#drawGlance();
    // A menu that is open would snap shut if it were drawn again.
    if (!document.activeElement?.matches("dialog select, dialog input")) this.popup.redraw();
    this.#askForReasons();
  }

  /** They cost the server as much as a view, so they are fetched only while something shows them. */
  #askForReasons() {
    const areOnShow = this.#glance || this.popup.isOpen || this.root.querySelector(".tally .main");
    if (this.#reasonsAre === "stale" && areOnShow) {
      this.#reasonsAre = "asked";
      this.send({ type: "reasons" });
    }
  }

  /** @param {Reasons} reasons */
  #takeReasons(reasons) {
    this.#reasons = reasons;
    this.#reasonsAre = "current";
    for (const place of all(this.root, "[data-reason]"))
      fill(place, drawReason(own(reasons.game, place.dataset.reason ?? "")));
    this.#drawReadings();
  }

  #showResult() {
    this.popup.open(() => {
      const scene = this.scene;
      if (!scene?.view.result) return null;
      const proposal = drawProposal(scene, this.send);
      return { title: verdict(scene), body: [...drawResult(scene, this.send), proposal] };
    });
  }
}
