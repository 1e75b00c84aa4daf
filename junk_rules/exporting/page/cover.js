// Draws what hides the table while one person hands the screen to the next.

import { button, element } from "../../web/static/js/dom.js";

const TOO_SOON = 400; // milliseconds in which a click was surely meant for the screen before

/**
 * @param {Cover} cover
 * @param {(message: object) => void} send
 */
export function drawCover({ seat, name }, send) {
  const take = () => send({ type: "hand_over", stage: "cover", seat });
  const goOn = button(`I am ${name}`, take, { class: "option onward", disabled: true });
  setTimeout(() => {
    goOn.disabled = false;
    goOn.focus();
  }, TOO_SOON);
  return [element("h2", {}, `Pass the screen to ${name}`), element("p", {}, "Everyone else, look away."), goOn];
}
