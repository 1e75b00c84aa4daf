// The lobby: pick a game, open a table, and get its links.

import { button, element, fill } from "./dom.js";
import { drawLinks, invitations, keep, linkTo } from "./invitations.js";
import { drawForm } from "./lobby_form.js";

const UNREACHABLE = "The server cannot be reached. Try again.";
const COLOURS = ["#d55e00", "#0072b2", "#009e73", "#a8327f", "#b8860b", "#5e3c99"];

const games = element("ul", { class: "games" });
const stage = element("section", { class: "stage" });
const earlier = element("section", { class: "earlier" });
const tagline = element("p", {}, "Pick a game, and send a link to each friend. Bots take the other seats.");
document.body.append(
  element(
    "div",
    { class: "lobby" },
    element("header", {}, element("h1", {}, "junk_rules"), tagline),
    games,
    element("div", {}, stage, earlier),
  ),
);

/** @param {HTMLElement[]} parts */
function show(...parts) {
  fill(stage, parts);
  stage.querySelector("h2")?.focus();
}

/** @param {object} wanted */
async function openTable(wanted) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(wanted) };
  const answer = await fetch("tables", request)
    .then((response) => response.json())
    .catch(() => ({ error: UNREACHABLE }));
  if (answer.error) return answer.error;
  /** @type {Invitation} */
  const invitation = { ...answer, opened: Date.now() };
  keep([invitation, ...invitations()]);
  const keys = invitation.seats.flatMap((seat) => seat.key ?? []);
  if (keys.length < 2) location.href = linkTo(keys[0] ?? invitation.spectators);
  else showLinks(invitation);
  showEarlier();
  return null;
}

/** @param {Invitation} invitation */
function showLinks(invitation) {
  show(
    element("h2", { tabindex: -1 }, `${invitation.title}: the table is open`),
    element(
      "p",
      {},
      "Send each person their own link, and take your seat. Whoever has a link sees that seat's cards, and can come back by it at any time.",
    ),
    drawLinks(invitation),
  );
}

function showEarlier() {
  const rows = invitations().map((invitation) => {
    const when = new Date(invitation.opened).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const who = element("small", {}, `${invitation.seats.map((seat) => seat.name).join(", ")} · ${when}`);
    return element(
      "li",
      {},
      button([element("b", {}, invitation.title), who], () => showLinks(invitation)),
    );
  });
  fill(earlier, rows.length > 0 && [element("h2", {}, "Your tables"), element("ul", {}, rows)]);
}

/**
 * @param {Offering} game
 * @param {number} index
 * @param {number} longestName
 */
function drawGame(game, index, longestName) {
  const { min, max } = game.players;
  const players = element("span", { class: "tag" }, min === max ? `${min} players` : `${min} to ${max} players`);
  const pick = () => {
    for (const other of games.querySelectorAll("button")) other.setAttribute("aria-pressed", String(other === tile));
    show(drawForm(game, longestName, openTable));
  };
  const look = { class: "game", "aria-pressed": "false", "--colour": COLOURS[index % COLOURS.length] };
  /** @type {HTMLButtonElement} */
  const tile = button([element("b", {}, game.title), element("span", {}, game.about), players], pick, look);
  return element("li", {}, tile);
}

showEarlier();
try {
  /** @type {{games: Offering[], longest_name: number, workbench?: boolean}} */
  const listing = await (await fetch("games")).json();
  fill(
    games,
    listing.games.map((game, index) => drawGame(game, index, listing.longest_name)),
  );
  if (listing.workbench)
    tagline.textContent = "The workbench: nothing here is secret, and saving a file reloads its game.";
  if (listing.games.length === 1) games.querySelector("button")?.click();
} catch {
  show(element("p", { class: "trouble", role: "alert" }, UNREACHABLE));
}
