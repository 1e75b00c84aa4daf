// Draws the built-in icons, and a package's own pictures.

import { element, shape } from "./dom.js";

/** @type {Map<string, {path: string, isSolid: boolean}>} */
const builtIn = new Map();

/** @param {Introduction["icons"]} icons They come with the game, so that printed cards have the very same. */
export function learnIcons({ outlines, solids }) {
  for (const [name, path] of Object.entries(outlines)) builtIn.set(name, { path, isSolid: false });
  for (const [name, path] of Object.entries(solids)) builtIn.set(name, { path, isSolid: true });
}

/**
 * Words always stand beside an icon or in its title, so a screen reader passes over it.
 * @param {string} name of a built-in icon
 */
export function icon(name) {
  const found = builtIn.get(name);
  if (!found) return null;
  const look = { class: found.isSolid ? "icon solid" : "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return shape("svg", look, shape("path", { d: found.path }));
}

/**
 * One that cannot be loaded leaves no gap.
 * @param {string} src
 * @param {string} className
 */
export function picture(src, className) {
  return element("img", {
    class: className,
    src,
    alt: "",
    draggable: "false",
    error: (event) => event.target.remove(),
  });
}
