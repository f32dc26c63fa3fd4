/** Motion for a move that has just been made, and is already drawn. */

import { animate, arrive } from "../../ui/motion.js";

const TRAVEL = { duration: 480 };
const RIPPLE = 90;
const SWELL = { duration: 900, easing: "ease-in-out" };

/**
 * @param {any} event
 * @param {object} places
 * @param {(space: string) => Element} places.space
 * @param {Element} places.discards
 * @param {Element | DOMRect} places.player  Where the mover's card and chip come from.
 */
export function enact(event, { space, discards, player }) {
  const motions = [];
  const card = discards.lastElementChild;
  if (event.card && card) motions.push(arrive(card, player, TRAVEL));

  const chip = event.space && space(event.space).querySelector(".chip");
  if (event.kind === "placed" && chip) {
    motions.push(arrive(chip, player, TRAVEL));
    const face = space(event.space).querySelector(".space-face");
    if (face) motions.push(animate(face, [{ opacity: 0, offset: 0 }], { delay: 200 }));
  }
  if (event.kind === "removed" && chip) {
    const lift = [
      { opacity: 1, scale: 1, offset: 0 },
      { opacity: 1, scale: 1.6, offset: 0.5 },
    ];
    motions.push(animate(chip, lift, SWELL));
  }

  if (event.kind === "sequence") {
    for (const [step, name] of event.spaces.entries()) {
      const pace = { ...SWELL, delay: 400 + step * RIPPLE };
      for (const part of space(name).children) {
        motions.push(animate(part, [{ scale: 1.3, offset: 0.35 }], pace));
      }
    }
  }
  return Promise.all(motions);
}
