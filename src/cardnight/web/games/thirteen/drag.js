/** Dragging a card to another place in the hand. A drag is never a tap. */

import { set } from "../../ui/dom.js";

/** In pixels. Less is a tap by an unsteady finger. */
const LEAST_DRAG = 12;

/**
 * @param {HTMLElement} hand
 * @param {object} listeners
 * @param {(button: HTMLButtonElement, place: number) => void} listeners.onOver
 * @param {(button: HTMLButtonElement, place: number | null) => void} listeners.onDrop  Null: called off.
 */
export function dragCards(hand, { onOver, onDrop }) {
  /** @type {{button: HTMLButtonElement, down: PointerEvent, slots: DOMRect[], from: number} | null} */
  let press = null;
  /** @type {number | null} Null until the press has become a drag. */
  let place = null;

  hand.addEventListener("pointerdown", (down) => {
    const button = /** @type {Element} */ (down.target).closest("button");
    if (!button || !down.isPrimary || down.button !== 0) return;
    const row = [...hand.querySelectorAll("button")];
    const slots = row.map((each) => each.getBoundingClientRect());
    press = { button, down, slots, from: row.indexOf(button) };
    place = null;
    button.setPointerCapture(down.pointerId);
  });

  hand.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (press?.down.pointerId !== pointerId) return;
    const { button, down, slots, from } = press;
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (place === null && Math.hypot(x, y) < LEAST_DRAG) return;
    const gaps = slots.map((slot) =>
      Math.hypot(slots[from].x + x - slot.x, slots[from].y + y - slot.y),
    );
    place = gaps.indexOf(Math.min(...gaps));
    set(button, { "data-dragged": true, "--drag": `${x}px, ${y}px` });
    onOver(button, place);
  });

  /** @param {PointerEvent} event */
  function release({ pointerId, type }) {
    if (press?.down.pointerId !== pointerId) return;
    const { button } = press;
    press = null;
    if (place === null) return;
    onDrop(button, type === "pointerup" ? place : null);
    // Laid out while it still has no transition, so that it does not slide in from its old place.
    button.getBoundingClientRect();
    set(button, { "data-dragged": false, "--drag": null });
  }
  hand.addEventListener("pointerup", release);
  hand.addEventListener("pointercancel", release);

  hand.addEventListener(
    "click",
    (event) => place !== null && event.detail > 0 && event.stopPropagation(),
    true,
  );
}
