// Draws what is asked of the viewer, or else whom the game waits for, and any undo or rematch that is being decided.

import { drawCard, drawDetails } from "./cards.js";
import { button, classes, element, listed } from "./dom.js";
import { cardHandle, lookUp } from "./handles.js";

/**
 * @typedef {object} Hands What the question can do to the table.
 * @property {(option: Choice) => void} take
 * @property {() => void} redraw
 * @property {() => void} showResult
 * @property {() => void} passOn
 */

const LAST_KINDS = ["pass", "done"];
const MOST_KEYS = 9;

/**
 * @param {Scene} scene
 * @param {import("./choices.js").Choices} choices
 * @param {{listsAll: boolean}} panel
 * @param {Hands} hands
 */
export function drawQuestion(scene, choices, panel, hands) {
  const { view, status } = scene;
  const question = view.question;
  if (status.screen && status.screen !== "table") return drawPassingOn(status, hands);
  if (!question || status.is_answered) return drawWaiting(scene, hands);

  const isSelecting = choices.selected.length > 0;
  const hasNoCard = (/** @type {Choice} */ option) => choices.handlesOf(option).length === 0;
  const inTray =
    isSelecting || panel.listsAll
      ? []
      : choices.options.filter((option) => hasNoCard(option) && isACard(scene, option));
  const needsAButton = (/** @type {Choice} */ option) =>
    isSelecting || panel.listsAll || option.kind === "player" || (hasNoCard(option) && !inTray.includes(option));
  const asButtons = choices.left.filter(needsAButton).toSorted((one, other) => rank(one) - rank(other));
  const onTheTable = choices.options.length - asButtons.length - inTray.length;
  const cancel = () => {
    choices.selected = [];
    hands.redraw();
  };
  const toggleList = () => {
    panel.listsAll = !panel.listsAll;
    hands.redraw();
  };
  return element(
    "div",
    { class: "question", "data-token": question.token },
    drawPrompt(scene, question, !isSelecting && onTheTable > 0),
    isSelecting && drawSelected(scene, choices),
    inTray.length > 0 &&
      element(
        "div",
        { class: "tray" },
        inTray.map((option) => drawAsACard(scene, option, hands)),
      ),
    element(
      "div",
      { class: "options" },
      asButtons.map((option, index) =>
        drawOption(option, asButtons.every((each) => each.kind !== "number") ? index : MOST_KEYS, hands),
      ),
      isSelecting && button("Cancel", cancel, { class: "quiet", "data-key": "Escape" }),
      !isSelecting &&
        (panel.listsAll || onTheTable > 0) &&
        button(panel.listsAll ? "Fewer" : `All ${choices.options.length} choices`, toggleList, {
          class: "quiet",
          "data-key": "a",
          "data-focus": "all",
        }),
    ),
  );
}

/** @param {Choice} option Housekeeping comes after the rest, and to pass comes last. */
const rank = (option) => (LAST_KINDS.includes(option.kind) ? 2 : Number(option.routine));

/**
 * @param {Scene} scene
 * @param {Choice} option
 */
function isACard({ game }, option) {
  return ["card", "face"].includes(option.kind) && game.printed.has(String(option.targets[0].value));
}

/**
 * @param {Scene} scene
 * @param {Question} question
 * @param {boolean} hasLitThings
 */
function drawPrompt({ view }, question, hasLitThings) {
  const asker = question.source ? lookUp(view, cardHandle(question.source)).card : undefined;
  const { min, max, picked } = question;
  const howMany =
    max !== null && max > 1 && (min === max ? `Pick ${max}` : min ? `Pick ${min} to ${max}` : `Pick up to ${max}`);
  const notes = [
    asker && `Asked by ${asker.name}`,
    howMany && `${howMany}, one at a time`,
    picked.length > 0 && `So far: ${listed(picked.map(String))}`,
    hasLitThings && "What you can choose is lit",
  ];
  return element(
    "p",
    { class: "prompt" },
    element("strong", {}, question.prompt),
    element("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

/**
 * On a phone, this is where a card can be read before it is played.
 * @param {Scene} scene
 * @param {import("./choices.js").Choices} choices
 */
function drawSelected(scene, choices) {
  const { card } = lookUp(scene.view, choices.selected.at(-1) ?? "");
  return (
    card &&
    scene.game.printedOn(card)?.text &&
    element("div", { class: "selected-card" }, drawDetails(scene, card, null))
  );
}

/**
 * @param {Choice} option
 * @param {number} index
 * @param {Hands} hands
 */
function drawOption(option, index, hands) {
  const isLast = LAST_KINDS.includes(option.kind);
  const key = isLast ? "p" : index < MOST_KEYS ? String(index + 1) : null;
  const words = ["card", "face"].includes(option.kind) ? `Choose ${option.label}` : option.label;
  const label = [key && element("kbd", { "aria-hidden": "true" }, key.toUpperCase()), words];
  const look = classes("option", isLast && "onward", option.routine && !isLast && "routine");
  return button(label, () => hands.take(option), {
    class: look,
    "data-option": option.id,
    "data-key": key,
    "aria-keyshortcuts": key,
  });
}

/**
 * For a card to choose that is not in sight, such as one deep in a pile.
 * @param {Scene} scene
 * @param {Choice} option
 * @param {Hands} hands
 */
function drawAsACard(scene, option, hands) {
  const [target] = option.targets;
  const onTheTable = target.ref ? lookUp(scene.view, cardHandle(target.ref)).card : undefined;
  const drawn = drawCard(scene, [{ ...(onTheTable ?? scene.game.asPrinted(String(target.value))), ref: null }], "full");
  drawn.classList.add("lit");
  drawn.tabIndex = 0;
  drawn.title = option.label;
  drawn.dataset.option = option.id;
  drawn.addEventListener("click", () => hands.take(option));
  return drawn;
}

/**
 * @param {Status} status
 * @param {Hands} hands
 */
function drawPassingOn({ screen, news = [] }, hands) {
  const words = screen === "notice" ? "Nothing is asked of you now." : "The screen is to be passed on.";
  const look = { class: "option onward", "data-key": "h", "aria-keyshortcuts": "h" };
  const label = [element("kbd", { "aria-hidden": "true" }, "H"), "Hide my cards"];
  return element(
    "div",
    { class: "question passing" },
    news.map((line) => element("p", { class: "prompt" }, element("strong", {}, `(To you) ${line}`))),
    element("p", { class: "prompt" }, element("strong", {}, words)),
    element("div", { class: "options" }, button(label, hands.passOn, look)),
  );
}

/**
 * @param {Scene} scene
 * @param {Hands} hands
 */
function drawWaiting({ view, status }, hands) {
  if (view.result) {
    return element(
      "div",
      { class: "question over" },
      element("p", { class: "prompt" }, element("strong", {}, "The game is over.")),
      element("div", { class: "options" }, button("Show the result", hands.showResult, { class: "option onward" })),
    );
  }
  const absent = view.players
    .filter((_, seat) => !status.bots[seat] && !status.present[seat])
    .map((player) => player.name);
  const awaited = view.waiting_for !== null && view.waiting_for !== view.seat && view.players[view.waiting_for].name;
  const whatNow = status.screen
    ? "Download the save from the menu, for the designer."
    : "Whoever runs the server has been told why.";
  const words = status.is_stuck
    ? `A rule of the game has failed, so this table has stopped. ${whatNow}`
    : view.question
      ? `${view.question.prompt}: answering for you…`
      : `Waiting for ${awaited || (view.seat === null ? "the players" : "the others")}…`;
  const note = absent.length > 0 && `${listed(absent)} ${absent.length > 1 ? "are" : "is"} not here.`;
  return element(
    "div",
    { class: "question waiting" },
    element("p", { class: "prompt" }, element("strong", {}, words), element("small", {}, note)),
  );
}

/**
 * @param {Scene} scene
 * @param {(message: object) => void} send
 */
export function drawProposal({ view, status }, send) {
  const proposal = status.proposal;
  if (!proposal) return null;
  const name = (/** @type {number} */ seat) => view.players[seat].name;
  const vote = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    button(label, () => send({ type: "vote", agree }));
  const isOwn = proposal.by === view.seat;
  const wish = proposal.wish === "undo" ? `to take back ${isOwn ? "your" : "their"} last choice` : "for a rematch";
  const asking = `${isOwn ? "You have" : `${name(proposal.by)} has`} asked ${wish}.`;
  if (proposal.refused_by !== null) {
    return element("div", { class: "proposal", role: "status" }, `${asking} ${name(proposal.refused_by)} said no.`);
  }
  const mustVote = view.seat !== null && proposal.undecided.includes(view.seat);
  return element(
    "div",
    { class: "proposal", role: "alert" },
    mustVote ? asking : `${asking} Waiting for ${listed(proposal.undecided.map(name))}.`,
    mustVote && [vote("Agree", true), vote("Refuse", false)],
    isOwn && vote("Never mind", false),
  );
}
