// Keeps the game in this browser, so that it outlasts a reload. Each exported page on a host has a place of its own.

const KEY = `junk_rules game at ${new URL(".", location.href).pathname}`;

export function keptGame() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // A browser may forbid storage.
  }
}

/**
 * @param {string} text
 * @returns {boolean} whether it is kept
 */
export function keepGame(text) {
  try {
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} kept It gives null if that is too damaged to have a save in it. */
export function saveIn(kept) {
  try {
    const { save } = JSON.parse(kept);
    return typeof save === "string" ? save : null;
  } catch {
    return null;
  }
}

/** @param {() => void} listener */
export function whenAnotherTabKeepsOne(listener) {
  addEventListener("storage", (event) => event.key === KEY && event.newValue !== null && listener());
}
