// Lights what can be chosen, and turns clicks on the table into choices, or into a closer look.

import { all } from "./dom.js";
import { cardHandle, handlesOf } from "./handles.js";

/**
 * @param {HTMLElement} root
 * @param {import("./choices.js").Choices} choices
 * @param {Question | null} question
 */
export function light(root, choices, question) {
  const picked = (question?.picked_refs ?? []).map((ref) => cardHandle(ref ?? 0));
  for (const thing of all(root, "[data-handles]:not([data-option])")) {
    const handles = handlesOf(thing);
    const options = choices.about(handles);
    const isSelected = choices.isSelected(handles);
    thing.classList.toggle("lit", options.length > 0);
    thing.classList.toggle("only-routine", options.length > 0 && options.every((option) => option.routine));
    thing.classList.toggle("selected", isSelected);
    thing.classList.toggle(
      "picked",
      handles.some((handle) => picked.includes(handle)),
    );
    thing.classList.toggle("asker", Boolean(question?.source) && handles.includes(cardHandle(question?.source ?? 0)));
    thing.tabIndex = options.length > 0 ? 0 : -1;
    if (options.length > 0) {
      thing.setAttribute(
        "aria-description",
        options
          .slice(0, 4)
          .map((option) => option.label)
          .join("; "),
      );
      thing.setAttribute("aria-pressed", String(isSelected));
    } else {
      thing.removeAttribute("aria-description");
      thing.removeAttribute("aria-pressed");
    }
  }
}

/**
 * What to show of something that is looked at. A click on a pile looks through it, and a hover shows its top card.
 * @param {HTMLElement} thing
 * @param {boolean} isAGlance
 */
export function subjectOf(thing, isAGlance = false) {
  const handles = handlesOf(thing);
  const printed = thing.dataset.name && `name:${thing.dataset.name}`;
  return (thing.matches(".top-of-pile") && !isAGlance ? handles.at(-1) : handles[0]) || printed || null;
}

/** @param {Event} event */
export function thingAt(event) {
  const found = event.target instanceof Element ? event.target.closest("[data-handles]") : null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * If nothing that is lit can be seen, it scrolls to the first. On a map it keeps the viewer's own place in sight.
 * @param {HTMLElement} board
 * @param {boolean} isAsked
 */
export function bringIntoSight(board, isAsked) {
  for (const here of all(board, ".place.here")) {
    const frame = here.closest(".map-window");
    const [inner, outer] = [here.getBoundingClientRect(), frame?.getBoundingClientRect()];
    if (frame && outer && (inner.left < outer.left + inner.width || inner.right > outer.right - inner.width)) {
      frame.scrollLeft += inner.x + inner.width / 2 - (outer.x + outer.width / 2);
    }
  }
  const frame = board.getBoundingClientRect();
  const isInSight = (/** @type {HTMLElement} */ thing) => {
    const { top, bottom } = thing.getBoundingClientRect();
    return top >= frame.top - 20 && bottom <= frame.bottom + 20;
  };
  const wanted = [...all(board, ".contest"), ...(isAsked ? all(board, ".lit:not(.only-routine)") : [])];
  if (wanted.length > 0 && !wanted.some(isInSight)) wanted[0].scrollIntoView({ block: "nearest" });
}

const LONGEST_PRESS = 400; // milliseconds
let pressedAt = -LONGEST_PRESS;
addEventListener("pointerdown", () => {
  pressedAt = performance.now();
});
for (const ending of ["click", "pointercancel"]) {
  addEventListener(ending, () => {
    pressedAt = -LONGEST_PRESS;
  });
}

/** Waits while a button or a finger is down. */
export async function untilReleased() {
  while (performance.now() - pressedAt < LONGEST_PRESS) await new Promise((resolve) => setTimeout(resolve, 15));
}
