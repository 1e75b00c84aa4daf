// The author's panel beside the table. The server has this file only with --workbench.

import { button, download, element, fill, menu } from "../static/js/dom.js";
import { lookUp } from "../static/js/handles.js";

/** @typedef {import("../static/js/table.js").Table} Table */

const SPECTATOR = "spectator";

/**
 * @param {string} label
 * @param {(isOn: boolean) => void} change
 */
function toggle(label, change) {
  /** @type {HTMLInputElement} */
  const box = element("input", { type: "checkbox", change: () => change(box.checked) });
  return { box, label: element("label", {}, box, label) };
}

/**
 * @param {string} action
 * @param {HTMLElement[]} inputs
 * @param {() => void} act
 */
function form(action, inputs, act) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act();
  };
  return element("form", { submit }, inputs, element("button", {}, action));
}

/** @param {string} line Its indent becomes a margin, so that it keeps its depth when it wraps. */
function drawTraceLine(line) {
  return element("span", { "--indent": line.length - line.trimStart().length }, line.trimStart());
}

class Workbench {
  #table;
  /** @type {object | null} */
  #drawnFor = null;
  #seat = menu([], "", { "aria-label": "Sit as", change: () => this.#sitByHand() });
  #follows = toggle("Follow the question", () => this.#follow());
  #showsAll = toggle("See all cards", (value) => this.#table.send({ type: "show_all", value }));
  #holdsBots = toggle("Hold the bots", (value) => this.#table.send({ type: "hold_bots", value }));
  #names = element("datalist", { id: "card-names" });
  #card = element("input", {
    list: "card-names",
    required: true,
    placeholder: "A card",
    "aria-label": "The card to deal",
  });
  #zone = menu([], "", { "aria-label": "Where to deal it" });
  #about = element("input", {
    list: "card-names",
    required: true,
    placeholder: "A card, or a value",
    "aria-label": "What to ask why of",
  });
  #name = element("input", {
    required: true,
    maxlength: 200,
    placeholder: "A scenario's name",
    "aria-label": "The scenario's name",
  });
  #news = element("p", { role: "status" });
  #faults = element("div", { class: "faults" });
  #failure = element("pre", { class: "error", tabindex: 0 });
  #traceLines = element("pre", { tabindex: 0, "aria-label": "The trace" });
  #trace = element("details", { toggle: () => this.#askForTrace() }, element("summary", {}, "Trace"), this.#traceLines);

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#follows.box.checked = true;
    const deal = () => table.send({ type: "deal", card: this.#card.value, ...JSON.parse(this.#zone.value) });
    const panel = element(
      "section",
      { class: "workbench", "aria-label": "Workbench" },
      element("h2", {}, "Workbench"),
      this.#news,
      element(
        "div",
        { class: "row" },
        element("label", {}, "Sit as ", this.#seat),
        button("Step back", () => table.send({ type: "step_back" })),
      ),
      element("div", { class: "row" }, this.#follows.label, this.#showsAll.label, this.#holdsBots.label),
      form("Deal", [this.#card, this.#zone], deal),
      form("Why not?", [this.#about], () => table.send({ type: "why", about: this.#about.value })),
      form("Save as a scenario", [this.#name], () => table.send({ type: "scenario", name: this.#name.value })),
      this.#trace,
      this.#names,
    );
    table.side.prepend(panel);
    table.footer.prepend(this.#faults, this.#failure);
    table.root.classList.add("with-workbench");
    table.looking.extra = (subject) => {
      const name = table.scene && lookUp(table.scene.view, subject).card?.name;
      return name && button("Why not?", () => table.send({ type: "why", about: name }), { class: "option" });
    };
  }

  /** @param {Message} message */
  receive(message) {
    if (["why", "scenario"].includes(message.type)) this.#table.showTrouble(null);
    if (message.type === "update") {
      this.#update();
    } else if (message.type === "files") {
      this.#showFiles(message.diagnostics, message.steps_lost);
    } else if (message.type === "why") {
      this.#table.popup.open(() => ({ title: "Why", body: [element("pre", { tabindex: 0 }, message.text)] }));
    } else if (message.type === "trace") {
      fill(this.#traceLines, message.lines.map(drawTraceLine));
      this.#traceLines.scrollTop = this.#traceLines.scrollHeight;
    } else if (message.type === "scenario") {
      this.#showScenario(message.text, message.path, message.failure);
    }
  }

  #update() {
    const scene = this.#table.scene;
    const bench = scene?.status.bench;
    if (!scene || !bench) return;
    if (this.#drawnFor !== scene.game) this.#fillMenus(scene);
    this.#seat.value = String(scene.view.seat ?? SPECTATOR);
    this.#showsAll.box.checked = bench.shows_all;
    this.#holdsBots.box.checked = bench.holds_bots;
    this.#failure.textContent = scene.status.is_stuck ? bench.failure : "";
    this.#follow();
    this.#askForTrace();
  }

  /** @param {Scene} scene */
  #fillMenus({ game, view }) {
    this.#drawnFor = game;
    const option = (/** @type {string | number} */ value, /** @type {string} */ label) =>
      element("option", { value }, label);
    fill(
      this.#seat,
      view.players.map((player, seat) => option(seat, player.name)),
      option(SPECTATOR, "a spectator"),
    );
    fill(
      this.#names,
      game.description.cards.map((card) => option(card.name, "")),
    );
    const chosen = this.#zone.value;
    const rank = (/** @type {Zone} */ zone) =>
      zone.owner !== view.seat ? 2 : game.look.zones[zone.name].lie === "fan" ? 0 : 1;
    const zones = view.zones
      .toSorted((one, other) => rank(one) - rank(other) || (one.owner ?? -1) - (other.owner ?? -1))
      .map(({ name, owner }) => {
        const whose = owner === null ? "" : `${view.players[owner].name}: `;
        return option(JSON.stringify({ zone: name, owner }), whose + game.look.zones[name].label);
      });
    fill(this.#zone, zones);
    if (zones.some((zone) => zone.value === chosen)) this.#zone.value = chosen;
  }

  #sitByHand() {
    this.#follows.box.checked = false;
    this.#table.send({ type: "sit", seat: this.#seat.value === SPECTATOR ? null : Number(this.#seat.value) });
  }

  /** Moves to whichever person's seat is asked. While the bots are held, it moves to theirs too. */
  #follow() {
    const scene = this.#table.scene;
    const bench = scene?.status.bench;
    if (!scene || !bench || !this.#follows.box.checked) return;
    const asked = bench.waiting.find((seat) => !scene.status.bots[seat] || bench.holds_bots);
    const isInABotsSeat = scene.view.seat !== null && scene.status.bots[scene.view.seat] && !bench.holds_bots;
    const seat = asked ?? (isInABotsSeat ? scene.status.bots.indexOf(null) : scene.view.seat);
    const mayStay = asked !== undefined && scene.view.question && !isInABotsSeat;
    if (seat !== scene.view.seat && !mayStay) this.#table.send({ type: "sit", seat: seat === -1 ? null : seat });
  }

  #askForTrace() {
    if (this.#trace.open) this.#table.send({ type: "trace" });
  }

  /**
   * @param {{severity: string, text: string}[]} diagnostics
   * @param {number | undefined} stepsLost given if the game has been reloaded
   */
  #showFiles(diagnostics, stepsLost) {
    const lines = diagnostics.map(({ severity, text }) => element("pre", { class: severity, tabindex: 0 }, text));
    const hasErrors = diagnostics.some(({ severity }) => severity === "error");
    const count = `${diagnostics.length} ${diagnostics.length === 1 ? "fault" : "faults"} in the files`;
    fill(this.#faults, lines.length > 0 && element("details", { open: true }, element("summary", {}, count), lines));
    const lost = stepsLost ? ` The last ${stepsLost} choices no longer apply, so the game has gone back.` : "";
    const reloaded = stepsLost === undefined ? null : `Reloaded at ${new Date().toLocaleTimeString()}.${lost}`;
    this.#news.textContent =
      reloaded ??
      (hasErrors ? "The files have errors. The game goes on as it was." : "Saving a file reloads the game.");
  }

  /**
   * @param {string} text
   * @param {string | null} path
   * @param {string} failure
   */
  #showScenario(text, path, failure) {
    const advice = "Put it in a file under scenarios/, or copy it from `scenarios:` on into your card file.";
    const body = [
      element(
        "p",
        {},
        failure
          ? "It does not pass as it stands:"
          : path
            ? `It passes, and is saved in ${path}.`
            : `It passes. ${advice}`,
      ),
      failure && element("pre", { class: "error", tabindex: 0 }, failure),
      element("pre", { tabindex: 0 }, text),
      button("Download", () => download("scenario.yaml", text), { class: "option" }),
    ];
    this.#table.popup.open(() => ({ title: "Scenario", body }));
  }
}

/**
 * @param {Table} table
 * @param {Message[]} missed
 */
export function addWorkbench(table, missed) {
  document.head.append(element("link", { rel: "stylesheet", href: "workbench_page/workbench.css" }));
  const workbench = new Workbench(table);
  for (const message of missed) workbench.receive(message);
  table.listeners.push((message) => workbench.receive(message));
}
