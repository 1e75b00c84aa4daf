// Lets the table be played by keyboard alone.

import { all } from "./dom.js";

const STEPS = new Map(Object.entries({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }));

/**
 * Tab is left to the browser, and reaches what is lit. The arrows reach everything.
 * @param {HTMLElement} root
 * @param {(thing: HTMLElement) => void} read
 */
export function listenToKeys(root, read) {
  document.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    const isBusy = document.querySelector("dialog[open]") || focused?.matches("input, select, textarea, .log, pre");
    if (isBusy || root.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const step = STEPS.get(key);
    const keyed = all(root, "[data-key]").find((each) => each.dataset.key === key);
    if (step) {
      const things = all(root, "[data-handles]").filter((each) => each.checkVisibility());
      const from = focused instanceof HTMLElement ? things.indexOf(focused) : -1;
      things.at(from < 0 ? Math.min(step, 0) : (from + step) % things.length)?.focus();
    } else if (key === "i" && focused instanceof HTMLElement && "handles" in focused.dataset) {
      read(focused);
    } else if (keyed && !event.repeat) {
      keyed.click();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * Drawing again makes new elements. This gives the new ones the focus and the scrolling that the old ones had.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function keepingPlace(root, draw) {
  const focused =
    document.activeElement instanceof HTMLElement && root.contains(document.activeElement)
      ? document.activeElement
      : null;
  const scrolled = new Map(
    all(root, "[data-scrolls]").map((each) => [each.dataset.scrolls, [each.scrollLeft, each.scrollTop]]),
  );
  draw();
  for (const each of all(root, "[data-scrolls]")) {
    const [left, top] = scrolled.get(each.dataset.scrolls) ?? [];
    if (left || top) each.scrollTo(left, top);
  }
  if (!focused || focused.isConnected) return;
  const sameAs = (/** @type {string} */ key) =>
    focused.dataset[key]
      ? all(root, `[data-${key}]`).find((each) => each.dataset[key] === focused.dataset[key])
      : undefined;
  // The focus never moves by itself to another option, where a second press of Enter would take that.
  (sameAs("focus") ?? sameAs("handles") ?? all(root, "[data-focus=home]")[0])?.focus({ preventScroll: true });
}
