/** Your cards, as buttons that stay the same elements from frame to frame. */

import { cardFace, cardName } from "../../cards/card.js";
import { arrowKeys } from "../../ui/arrow-keys.js";
import { el, set } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { say } from "../../ui/phrases.js";
import { dragCards } from "./drag.js";
import { handOrder } from "./order.js";
import { isYourTurn, usableCards } from "./view.js";

const RAISED = "[aria-pressed=true]";
const MOST_IN_A_NARROW_ROW = 7;

/**
 * @param {import("./view.js").Table} table
 * @param {{onChange: () => void, onSubmit: () => void}} listeners
 */
export function handOfCards(table, { onChange, onSubmit }) {
  const order = handOrder(table);
  const element = el("div", {
    class: "hand",
    role: "toolbar",
    "aria-label": say("thirteen.screen.hand"),
    "aria-description": say("thirteen.screen.hand_help"),
    onkeydown: onKey,
  });
  const sortButton = el("button", {
    type: "button",
    class: "button quiet sort",
    onclick: order.sort,
  });
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const buttons = keyedList(element, cardButton);
  const stopAt = arrowKeys(element);
  dragCards(element, { onOver: (button, place) => spread(moved(button, place)), onDrop: move });
  /** @type {string[]} */
  let held = [];

  const inOrder = () => [...element.querySelectorAll("button")];
  const isRaised = (/** @type {Element} */ button) => button.matches(RAISED);
  const cardOf = (/** @type {HTMLButtonElement} */ button) => button.value;

  /** @param {string} card */
  function cardButton(card) {
    const attributes = { class: "card-button", value: card, "aria-pressed": false };
    const button = el("button", attributes, cardFace(card));
    button.addEventListener("click", () => {
      set(button, { "aria-pressed": !isRaised(button) });
      onChange();
    });
    return button;
  }

  function lowerAll() {
    for (const button of inOrder()) set(button, { "aria-pressed": false });
    onChange();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const button = /** @type {HTMLButtonElement} */ (event.target);
    const [at, last] = [inOrder().indexOf(button), held.length - 1];
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (event.shiftKey && to !== undefined) move(button, Math.min(Math.max(to, 0), last));
    else if (event.key === "Escape") lowerAll();
    else if (event.key === "Enter" && isRaised(button)) event.repeat || onSubmit();
    else return;
    event.preventDefault();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {number} place
   */
  function moved(button, place) {
    const others = inOrder().filter((other) => other !== button);
    return others.toSpliced(place, 0, button);
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {number | null} place
   */
  function move(button, place) {
    if (place !== null && place !== inOrder().indexOf(button)) {
      order.arrange(moved(button, place).map(cardOf));
      const details = { card: cardName(cardOf(button)), place: place + 1, cards: held.length };
      spoken.textContent = say("thirteen.screen.moved", details);
    }
    layOut();
  }

  function layOut() {
    buttons.show(order.arranged(held));
    for (const [index, button] of inOrder().entries()) set(button, position(index, held.length));
    sortButton.textContent = say(`thirteen.screen.sort.${order.nextSort()}`);
    sortButton.hidden = !held.length;
  }

  /** @param {import("./view.js").View} view */
  function show(view) {
    const hadFocus = element.contains(document.activeElement);
    const stop = inOrder().findIndex((button) => button.tabIndex === 0);
    held = view.hand;
    // Another player's move must not pull a card from under the finger.
    if (!element.querySelector("[data-dragged]")) layOut();
    else
      buttons.show(
        inOrder()
          .map(cardOf)
          .filter((card) => held.includes(card)),
      );
    const usable = usableCards(view);
    for (const [card, button] of buttons.items) {
      set(button, { "data-idle": isYourTurn(view) && !usable.has(card) });
    }
    const row = inOrder();
    const next = row.find((button) => button.matches("[tabindex='0']"));
    const kept = next ?? row[Math.min(Math.max(stop, 0), row.length - 1)];
    stopAt(kept);
    if (hadFocus) kept?.focus();
  }

  return {
    element,
    extras: [sortButton, spoken],
    show,
    raised: () => held.filter((card) => buttons.items.get(card)?.matches(RAISED)),
    /** Where each card is now. */
    places: () => new Map(inOrder().map((at) => [cardOf(at), at.getBoundingClientRect()])),
  };
}

/**
 * Makes room for a card that is being dragged.
 * @param {HTMLElement[]} row
 */
function spread(row) {
  for (const [index, button] of row.entries()) {
    if (!button.matches("[data-dragged]")) set(button, position(index, row.length));
  }
}

/**
 * Steps from the middle of the hand, in one row and in two. The styles choose between them.
 * @param {number} index
 * @param {number} count
 */
function position(index, count) {
  const above = count > MOST_IN_A_NARROW_ROW ? Math.ceil(count / 2) : 0;
  const [column, length] = index < above ? [index, above] : [index - above, count - above];
  return {
    "--place": index,
    "--across": index - (count - 1) / 2,
    "--narrow-across": column - (length - 1) / 2,
    "--narrow-up": index < above ? 1 : above ? 0 : 0.4,
  };
}
