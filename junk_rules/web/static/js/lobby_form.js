// The form that opens a table for one game: its seats, its settings, and the pace of its bots.

import { all, element, fill, inWords, menu } from "./dom.js";
import { PACES } from "./preferences.js";

/** @type {[string, string][]} */
const SITTERS = [
  ["", "A person"],
  ["greedy", "A bot"],
  ["random", "A bot that plays at random"],
  ["mcts", "A bot that searches"],
];
const OWN_LIST = "own list";

class Seat {
  /**
   * @param {Offering} game
   * @param {number} index
   * @param {number} longestName
   */
  constructor(game, index, longestName) {
    const usualName = () => `${this.sitter.value ? "Bot" : "Player"} ${index + 1}`;
    const rename = () => {
      if (/^(Bot|Player) \d+$|^$/.test(this.name.value)) this.name.value = usualName();
    };
    const showList = () => {
      this.list.hidden = this.deck?.value !== OWN_LIST;
    };
    /** @type {HTMLSelectElement} */
    this.sitter = menu(SITTERS, index ? "greedy" : "", { change: rename, "aria-label": `Who takes seat ${index + 1}` });
    /** @type {HTMLInputElement} */
    this.name = element("input", {
      value: usualName(),
      required: true,
      maxlength: longestName,
      "aria-label": `The name for seat ${index + 1}`,
    });
    /** @type {[string, string][]} */
    const decks = (game.decks ?? []).map((deck) => [deck, `Deck: ${deck}`]);
    decks.push(["random", "A random deck"], [OWN_LIST, "A list of my own"]);
    const usualDeck = game.decks?.[index % game.decks.length] ?? "random";
    /** @type {HTMLSelectElement | null} */
    this.deck =
      game.decks && menu(decks, usualDeck, { change: showList, "aria-label": `The deck for seat ${index + 1}` });
    /** @type {HTMLTextAreaElement} */
    this.list = element("textarea", {
      hidden: true,
      rows: 5,
      placeholder: "4 Name of a card",
      "aria-label": `The deck list for seat ${index + 1}`,
    });
    const team = (game.teams ?? 0) > 1 && element("span", { class: "tag" }, `team ${(index % (game.teams ?? 1)) + 1}`);
    this.row = element("li", {}, this.name, this.sitter, this.deck, team, this.list);
  }

  get wanted() {
    const deck = this.deck?.value === OWN_LIST ? this.list.value : this.deck?.value;
    return { name: this.name.value, bot: this.sitter.value || null, deck };
  }
}

/**
 * @param {string} name
 * @param {Declared} setting
 */
function drawSetting(name, setting) {
  const { kind, one_of: words, min, max } = setting;
  const usual = setting.default;
  const input = words
    ? menu(
        words.map((word) => [word, inWords(word)]),
        String(usual),
        { name },
      )
    : kind === "flag"
      ? element("input", { name, type: "checkbox", checked: usual === true })
      : element("input", {
          name,
          type: kind === "number" ? "number" : "text",
          value: String(usual ?? ""),
          min,
          max,
          required: kind === "number",
        });
  return element(
    "label",
    { class: "setting" },
    element("b", {}, inWords(name)),
    input,
    element("small", {}, setting.about),
  );
}

/**
 * @param {Offering} game
 * @param {number} longestName
 * @param {(wanted: object) => Promise<string | null>} open gives what is wrong, if anything is
 */
export function drawForm(game, longestName, open) {
  const { min, max } = game.players;
  const seats = Array.from({ length: max }, (_, index) => new Seat(game, index, longestName));
  const list = element("ol", { class: "seats" });
  const taken = () => seats.slice(0, Number(count.value));
  const showSeats = () =>
    fill(
      list,
      taken().map((seat) => seat.row),
    );
  /** @type {[string, string][]} */
  const counts = seats.slice(min - 1).map((_, extra) => [String(min + extra), `${min + extra} players`]);
  /** @type {HTMLSelectElement} */
  const count = menu(counts, String(game.usual_players), {
    change: showSeats,
    "aria-label": "How many play",
    disabled: min === max,
  });
  const settings = element(
    "div",
    {},
    Object.entries(game.settings).map(([name, setting]) => drawSetting(name, setting)),
  );
  const pace = menu(PACES, "normal");
  const fault = element("p", { class: "trouble", role: "alert" });

  const fitScenario = () => {
    const players = game.scenarios?.find((each) => each.name === scenario.value)?.players ?? [];
    for (const [index, name] of players.entries()) seats[index].name.value = name;
    count.value = String(players.length || count.value);
    settings.hidden = players.length > 0;
    showSeats();
  };
  /** @type {HTMLSelectElement} */
  const scenario = menu(
    [["", "A new game"], ...(game.scenarios ?? []).map(({ name }) => /** @type {[string, string]} */ ([name, name]))],
    "",
    { change: fitScenario },
  );
  const seed = element("input", { type: "number", min: 0, max: 10 ** 15, placeholder: "any" });

  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const inputs = /** @type {HTMLInputElement[]} */ (all(settings, "[name]"));
    const chosen = inputs.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]);
    const forAuthors = game.scenarios && { scenario: scenario.value, seed: seed.value ? Number(seed.value) : null };
    const wanted = {
      game: game.name,
      seats: taken().map((seat) => seat.wanted),
      settings: Object.fromEntries(chosen),
      pace: pace.value,
    };
    start.disabled = true;
    fault.textContent = await open({ ...wanted, ...forAuthors });
    start.disabled = false;
  };
  const start = element("button", { class: "option onward" }, "Open the table");
  const labelled = (/** @type {string} */ words, /** @type {HTMLElement} */ input) =>
    element("label", { class: "setting" }, element("b", {}, words), input);
  showSeats();
  return element(
    "form",
    { submit },
    element("h2", { tabindex: -1 }, game.title),
    element("p", {}, game.about),
    game.scenarios && [labelled("Start from", scenario), labelled("Seed", seed)],
    element("h3", {}, "Seats ", count),
    list,
    settings.childElementCount > 0 && element("h3", {}, "Settings"),
    settings,
    labelled("Pace of play", pace),
    fault,
    start,
  );
}
