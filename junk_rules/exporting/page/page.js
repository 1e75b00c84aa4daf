// An exported page. It shows one of three things: the form for a new game, the table, or a cover.

import { button, download, element, fill } from "../../web/static/js/dom.js";
import { drawForm } from "../../web/static/js/lobby_form.js";
import { Table } from "../../web/static/js/table.js";
import { drawCover } from "./cover.js";
import { keepGame, keptGame, saveIn, whenAnotherTabKeepsOne } from "./keeping.js";

const NOT_KEPT = "This browser does not keep the game, so a reload would lose it. The menu has its save.";
const OUTDATED = "This game began with an earlier version. New game, in the menu, has the latest.";

class Page {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #send = (/** @type {object} */ message) => this.#worker.postMessage(message);
  /** @type {(message: Message) => void} */
  #toTheTable = () => {};
  /** @type {((fault: string | null) => void) | null} Hears how a request for a new game has ended. */
  #onStarted = null;
  #isCovered = false;
  #title;
  #table;

  #progress = element("progress", { "aria-label": "Loading" });
  #progressWords = element("span", {}, "Fetching the game");
  #loading = element("p", { class: "loading", role: "status" }, this.#progress, this.#progressWords);
  #trouble = element("p", { class: "trouble", role: "alert" });
  #form = element("section", { class: "stage" });
  #backToTheGame = element(
    "p",
    { hidden: true },
    button("Back to the game", () => this.#goBack()),
    " A new one replaces it.",
  );
  #start = element("div", { class: "alone" }, this.#loading, this.#trouble, this.#form, this.#backToTheGame);
  #cover = element("div", { class: "alone cover" });
  #remark = element("p", { class: "remark", role: "status" });

  /** @param {string} text of game.json */
  constructor(text) {
    const { offering, longest_name: longestName } = /** @type {Exported} */ (JSON.parse(text));
    this.#title = offering.title;
    this.#table = new Table({
      open: (onMessage) => {
        this.#toTheTable = onMessage;
      },
      send: this.#send,
      drawWaysOut: () => this.#drawWaysOut(),
    });
    this.#table.footer.prepend(this.#remark);
    this.#table.listeners.push((message) => this.#afterTheTable(message));
    document.body.append(this.#start, this.#cover);
    fill(
      this.#form,
      drawForm(offering, longestName, (wanted) => this.#startAGame(wanted)),
      element("small", {}, "Several people share this one screen, and pass it on."),
    );
    this.#show(this.#start);

    this.#worker.addEventListener("message", (event) => this.#receive(event.data));
    this.#worker.addEventListener("error", () => this.#stop("The engine could not be started in this browser."));
    whenAnotherTabKeepsOne(() => this.#stop("This game has gone on in another tab."));
    this.#send({ type: "load", text });
    const kept = keptGame();
    this.#form.hidden = kept !== null;
    if (kept !== null) {
      this.#loading.prepend(element("b", {}, `${offering.title}: going back to your game`));
      this.#send({ type: "resume", kept });
    }
  }

  /** @param {HTMLElement} wanted */
  #show(wanted) {
    for (const part of [this.#start, this.#table.root, this.#cover]) part.hidden = part !== wanted;
    if (wanted === this.#table.root) return;
    this.#table.popup.close();
    this.#table.looking.glanceAt(null);
    document.title = this.#title; // The table's own says whether its seat is asked.
  }

  /**
   * @param {object} wanted
   * @returns {Promise<string | null>} what is wrong, if anything is
   */
  #startAGame(wanted) {
    this.#send({ ...wanted, type: "start" });
    this.#loading.scrollIntoView({ block: "nearest" });
    return new Promise((resolve) => {
      this.#onStarted = resolve;
    });
  }

  /** @param {FromTheWorker} news */
  #receive(news) {
    if (news.type === "progress") {
      this.#progressWords.textContent = `${news.words}…`;
      if (news.part === null) this.#progress.removeAttribute("value");
      else this.#progress.value = news.part;
    } else if (news.type === "ready") {
      this.#progressWords.textContent = "Setting up the table…";
      this.#loading.hidden = !this.#form.hidden;
    } else if (news.type === "broken") {
      this.#stop(`The game cannot go on. ${news.text}`);
    } else {
      this.#takeAnswer(news);
    }
  }

  /** @param {FromTheWorker & {type: "answer"}} answer */
  #takeAnswer({ asked, messages, keep }) {
    const refusal = messages.find((message) => message.type === "refused");
    const isOpening = asked === "start" || asked === "resume";
    const isKept = keep === undefined || keepGame(keep);
    if (asked === "start") this.#onStarted?.(refusal?.text ?? null);
    if (asked === "resume" && refusal) this.#showFault(`Your last game cannot be opened. ${refusal.text}`);
    if (isOpening) {
      this.#loading.hidden = true;
      this.#form.hidden = !refusal;
    }
    for (const message of messages) {
      if (message.type === "game") this.#remark.textContent = message.outdated ? OUTDATED : "";
      // A cover waits its turn behind the table's updates, or one of those would lift it again.
      if (!(isOpening && message === refusal)) this.#toTheTable(/** @type {Message} */ (message));
    }
    if (!isKept) this.#remark.textContent = NOT_KEPT;
  }

  /** @param {Message | Cover} message */
  #afterTheTable(message) {
    if (!this.#form.hidden) this.#table.popup.close(); // The last game may end behind the form for the next.
    if (message.type === "cover") fill(this.#cover, drawCover(message, this.#send));
    else if (message.type !== "update" || !message.fresh) return;
    this.#isCovered = message.type === "cover";
    if (this.#form.hidden) this.#goBack();
  }

  #goBack() {
    this.#form.hidden = true;
    this.#show(this.#isCovered ? this.#cover : this.#table.root);
    if (!this.#isCovered) this.#table.showTheLatest();
  }

  #drawWaysOut() {
    const newGame = () => {
      fill(this.#trouble);
      this.#form.hidden = this.#backToTheGame.hidden = false;
      this.#show(this.#start);
    };
    return [
      element(
        "div",
        { class: "options" },
        button("Download the save", () => this.#send({ type: "save" }), { class: "option" }),
        button("New game", newGame, { class: "option" }),
      ),
      element("p", {}, "This browser keeps your game. Its save is for the designer, and shows every secret."),
    ];
  }

  /**
   * It comes with the save of the game that is kept, so that this is never lost.
   * @param {string} text
   * @param {HTMLElement[]} more
   */
  #showFault(text, ...more) {
    const save = saveIn(keptGame() ?? "");
    fill(
      this.#trouble,
      text,
      " ",
      more,
      " ",
      save && button("Download its save", () => download("game.save.json", save)),
    );
  }

  /** @param {string} reason */
  #stop(reason) {
    this.#worker.terminate();
    this.#table.listeners = [];
    this.#loading.hidden = this.#form.hidden = this.#backToTheGame.hidden = true;
    this.#showFault(
      reason,
      button("Reload", () => location.reload()),
    );
    this.#show(this.#start);
  }
}

const before = /** @type {HTMLElement} */ (document.getElementById("before"));
try {
  const response = await fetch("table/game.json", { cache: "no-cache" });
  if (!response.ok) throw new Error(`The host does not have table/game.json (${response.status}).`);
  new Page(await response.text());
  before.remove();
} catch (error) {
  fill(before, element("p", { class: "trouble", role: "alert" }, `The game cannot be loaded. ${error}`));
}
