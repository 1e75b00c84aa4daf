// The transport to a server. It connects again by itself, and the server then sends the whole table afresh.

import { element } from "./dom.js";
import { drawLinks, invitationWith } from "./invitations.js";

/** By the code with which the server closes: why it is no use to try again. web/pages.py has the codes. */
const LAST_WORDS = new Map([
  [4001, "This link leads to no table. Check that all of it was copied."],
  [4002, "Too many pages are open with this link, or on this server. Close some, and reload."],
  [4003, "This table cannot be opened. Whoever runs the server has been told why."],
]);
const LONGEST_WAIT = 8000;

/**
 * @param {string} key from the link
 * @returns {Transport}
 */
export function socketTransport(key) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 250;
  return {
    open(onMessage, onTrouble) {
      const address = new URL("socket", location.href);
      address.protocol = address.protocol.replace("http", "ws");
      const opened = new WebSocket(address);
      socket = opened;
      let isNew = true;
      opened.onopen = () => opened.send(JSON.stringify({ key }));
      opened.onmessage = (event) => {
        if (isNew) onTrouble(null);
        isNew = false;
        wait = 250;
        onMessage(JSON.parse(event.data));
      };
      opened.onclose = ({ code }) => {
        onTrouble(LAST_WORDS.get(code) ?? "The connection is lost. Trying again…");
        wait = Math.min(2 * wait, LONGEST_WAIT);
        if (!LAST_WORDS.has(code)) setTimeout(() => this.open(onMessage, onTrouble), wait);
      };
    },
    send(message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    drawWaysOut() {
      const invitation = invitationWith(key);
      const lobby = element("a", { href: "." }, "Back to the lobby");
      return [
        ...(invitation ? [element("h3", {}, "Links to send"), drawLinks(invitation)] : []),
        element("p", {}, lobby, ". This page's address brings you back to your seat."),
      ];
    },
  };
}
