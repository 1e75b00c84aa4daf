// The links of the tables that were opened in this browser. The server gives them out once, so they are kept here.

import { button, element } from "./dom.js";

const STORED_AS = "junk_rules tables";
const MOST_KEPT = 40;

/** @returns {Invitation[]} the newest first */
export function invitations() {
  try {
    return JSON.parse(localStorage.getItem(STORED_AS) ?? "[]");
  } catch {
    return []; // A browser may forbid storage.
  }
}

/** @param {Invitation[]} kept */
export function keep(kept) {
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(kept.slice(0, MOST_KEPT)));
  } catch {
    // The links are on show, and work without being kept.
  }
}

/** @param {string} key */
export function invitationWith(key) {
  return invitations().find((each) => each.spectators === key || each.seats.some((seat) => seat.key === key));
}

/** @param {string} key It comes after the `#`, which a browser never sends, so it stands in no proxy's log. */
export function linkTo(key) {
  return new URL(`table#${key}`, location.href).href;
}

/** @param {Invitation} invitation */
export function drawLinks(invitation) {
  const people = [...invitation.seats, { name: "Spectators", key: invitation.spectators }];
  const rows = people.map(({ name, key }) => {
    if (!key) return null;
    const address = element("input", { readonly: true, value: linkTo(key), "aria-label": `The link for ${name}` });
    const copy = button("Copy", async () => {
      address.select();
      // Only a page on https, or on this very computer, may use the clipboard.
      const isCopied = await navigator.clipboard?.writeText(address.value).then(
        () => true,
        () => false,
      );
      copy.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Press Ctrl-C";
    });
    const enter = element(
      "a",
      { class: "button", href: linkTo(key) },
      key === invitation.spectators ? "Watch" : "Sit here",
    );
    return element("li", {}, element("b", {}, name), address, copy, enter);
  });
  return element("ul", { class: "links" }, rows);
}
