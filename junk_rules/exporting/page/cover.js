// Draws what hides the table while one person hands the screen to the next.

import { button, element } from "../../web/static/js/dom.js";

const TOO_SOON = 400; // milliseconds in which a click was surely meant for the screen before

/**
 * @param {Cover} cover
 * @param {(message: object) => void} send
 */
export function drawCover({ stage, seat, name, lines }, send) {
  const goOn = button(
    stage === "cover" ? `I am ${name}` : "Pass the screen on",
    () => send({ type: "hand_over", stage, seat }),
    { class: "option onward", disabled: true },
  );
  setTimeout(() => {
    goOn.disabled = false;
    goOn.focus();
  }, TOO_SOON);
  if (stage === "cover") {
    return [element("h2", {}, `Pass the screen to ${name}`), element("p", {}, "Everyone else, look away."), goOn];
  }
  const news = lines.map((line) => element("li", {}, line));
  return [element("h2", {}, name), element("ul", {}, news), element("p", {}, "Nothing is asked of you now."), goOn];
}
