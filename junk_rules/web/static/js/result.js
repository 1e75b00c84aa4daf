// Draws how a game came out, and how each score adds up.

import { button, element, listed } from "./dom.js";
import { own } from "./game.js";
import { drawPawn } from "./players.js";
import { isBlank, valueInWords } from "./values.js";

/** @param {Scene} scene */
export function verdict({ game, view }) {
  const { scores, winners } = view.result ?? { scores: [], winners: [] };
  if (game.description.goal === "score" && new Set(scores).size === 1) return `The score is ${scores[0]}`;
  if (winners.length === 0) return "Nobody wins";
  if (winners.length === 1 && winners[0] === view.seat) return "You win!";
  return `${listed(winners.map((seat) => view.players[seat].name))} ${winners.length > 1 ? "win" : "wins"}`;
}

/**
 * If the look does not say what a score is made of, each player's last values stand in for that.
 * @param {Scene} scene
 * @param {(message: object) => void} send
 */
export function drawResult(scene, send) {
  const { game, view } = scene;
  const { scores, winners } = view.result ?? { scores: [], winners: [] };
  const rank = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const seats = [...scores.keys()].sort((one, other) => rank(other) - rank(one) || scores[other] - scores[one]);
  const parts = view.score_parts ?? view.players.map((player) => player.values);
  const looks = (view.score_parts ? game.look.score : game.look.player).values;
  const rows = looks
    .filter((look) => parts.some((values) => !isBlank(own(values, look.name) ?? null)))
    .map((look) => {
      const cells = seats.map((seat) => {
        const value = own(parts[seat], look.name);
        return element("td", {}, value === undefined ? "–" : valueInWords(scene, { look, value }));
      });
      return element("tr", {}, element("th", { scope: "row" }, game.icon(look.icon), look.label), cells);
    });
  const heads = seats.map((seat) =>
    element(
      "th",
      { scope: "col" },
      drawPawn(seat),
      view.players[seat].name,
      winners.includes(seat) && element("span", { class: "tag turn" }, "★ wins"),
    ),
  );
  const total = element(
    "tr",
    {},
    element("th", { scope: "row" }, "Score"),
    seats.map((seat) => element("td", {}, scores[seat])),
  );
  const table = element(
    "table",
    { class: "scores" },
    element("thead", {}, element("tr", {}, element("td"), heads)),
    element("tbody", {}, rows),
    element("tfoot", {}, total),
  );
  const isDeciding = scene.status.proposal?.refused_by === null;
  return [
    element("div", { class: "wide" }, table),
    element(
      "div",
      { class: "options" },
      view.seat !== null &&
        !isDeciding &&
        button("Rematch", () => send({ type: "propose", wish: "rematch" }), { class: "option onward" }),
      button("Download the save", () => send({ type: "save" }), { class: "option" }),
    ),
  ];
}
