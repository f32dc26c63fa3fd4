/** A cover is a game's picture on the front page. `games/NAME/cover.js` exports `cover()`. */

import { el } from "../../ui/dom.js";

/**
 * Places something by its centre, in card widths from the middle of the cover.
 * @param {Element} thing
 * @param {number} x
 * @param {number} y
 * @param {number} [degrees]
 */
export function placed(thing, x, y, degrees = 0) {
  return el("div", { class: "placed", "--x": x, "--y": y, "--tilt": `${degrees}deg` }, thing);
}
