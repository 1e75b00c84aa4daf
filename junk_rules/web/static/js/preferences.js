// Draws the table's menu: when to be stopped, how fast bots play, the ways out, and the keys.

import { element, listed, menu } from "./dom.js";

/** @type {[string, string][]} */
export const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "No waiting"],
];
const KEYS = [
  ["Tab", "go to the next thing that is lit"],
  ["← →", "go to any card, pile or player"],
  ["Enter", "choose it, or read it"],
  ["I", "read it, even if it is lit; so does a right click"],
  ["1 to 9", "take that option"],
  ["P", "pass, or say done"],
  ["A", "list all the choices"],
  ["Esc", "cancel, or close"],
];

/**
 * @param {Scene} scene
 * @param {(message: object) => void} send
 */
export function drawStopping({ game, status }, send) {
  const waking = listed(
    game.description.wake_on.map((phase) => phase.replaceAll("_", " ")),
    "or",
  );
  /** @type {[string, string][]} */
  const choices = [
    ["always", "at every question"],
    ["usually", "when I can do something"],
    ["seldom", waking ? `not until ${waking}, or my turn` : "not until my turn"],
  ];
  if (waking) choices.push(["rarely", `not until ${waking}, even in my turn`]);
  const change = (/** @type {{target: HTMLSelectElement}} */ event) =>
    send({ type: "stopping", value: event.target.value });
  return element(
    "label",
    { class: "stopping" },
    "Stop me ",
    menu(choices, status.stopping ?? "", { change, "data-focus": "stopping" }),
  );
}

/**
 * @param {Scene} scene
 * @param {Transport} transport
 */
export function drawMenu(scene, transport) {
  const { game, view, status } = scene;
  const send = (/** @type {object} */ message) => transport.send(message);
  const change = (/** @type {{target: HTMLSelectElement}} */ event) =>
    send({ type: "pace", value: event.target.value });
  const keys = KEYS.flatMap(([key, meaning]) => [
    element("dt", {}, element("kbd", {}, key)),
    element("dd", {}, meaning),
  ]);
  return [
    element("p", {}, game.description.about),
    view.seat !== null && element("p", {}, drawStopping(scene, send)),
    view.seat !== null &&
      element(
        "p",
        {},
        element("label", {}, "Pace of play ", menu(PACES, status.pace, { change, "data-focus": "pace" })),
      ),
    transport.drawWaysOut(),
    element("h3", {}, "Keys"),
    element("dl", { class: "value-list" }, keys),
  ];
}
