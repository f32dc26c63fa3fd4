/** Your cards, as buttons that stay the same elements from frame to frame. */

import { cardFace } from "../../cards/card.js";
import { el, set } from "../../shell/dom.js";
import { say } from "../../shell/phrases.js";
import { arranged } from "./order.js";
import { isYourTurn, usableCards } from "./view.js";

const MOST_IN_A_NARROW_ROW = 7;

/** @param {{onChange: () => void, onSubmit: () => void}} listeners */
export function handOfCards({ onChange, onSubmit }) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  const element = el("div", {
    class: "hand",
    role: "toolbar",
    "aria-label": say("thirteen.screen.hand"),
    onkeydown: onKey,
    onfocusin: (event) => makeTabStop(event.target),
  });

  const inOrder = () => [...element.querySelectorAll("button")];
  const isRaised = (/** @type {Element} */ button) => button.matches("[aria-pressed=true]");

  /** @param {string} card */
  function addButton(card) {
    const button = el("button", { class: "card-button", "aria-pressed": false }, cardFace(card));
    button.addEventListener("click", () => {
      set(button, { "aria-pressed": !isRaised(button) });
      onChange();
    });
    buttons.set(card, button);
    return button;
  }

  /** @param {Element | undefined} stop */
  function makeTabStop(stop) {
    for (const button of buttons.values()) button.tabIndex = button === stop ? 0 : -1;
  }

  function lowerAll() {
    for (const button of buttons.values()) set(button, { "aria-pressed": false });
    onChange();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const row = inOrder();
    const at = row.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) row.at(to % row.length)?.focus();
    else if (event.key === "Escape") lowerAll();
    else if (event.key === "Enter" && isRaised(row[at])) event.repeat || onSubmit();
    else return;
    event.preventDefault();
  }

  /** @param {import("./view.js").View} view */
  function show(view) {
    const hadFocus = element.contains(document.activeElement);
    const stop = inOrder().findIndex((button) => button.tabIndex === 0);
    for (const [card, button] of buttons) {
      if (view.hand.includes(card)) continue;
      button.remove();
      buttons.delete(card);
    }
    const usable = usableCards(view);
    const cards = arranged(view.hand);
    const row = cards.map((card, index) => {
      const button = buttons.get(card) ?? addButton(card);
      if (element.children[index] !== button) element.insertBefore(button, element.children[index]);
      const idle = isYourTurn(view) && !usable.has(card);
      return set(button, { "data-idle": idle, ...position(index, cards.length) });
    });
    const next = row.find((button) => button.matches("[tabindex='0']"));
    const kept = next ?? row[Math.min(Math.max(stop, 0), row.length - 1)];
    makeTabStop(kept);
    if (hadFocus) kept?.focus();
  }

  return {
    element,
    show,
    raised: () => [...buttons].filter(([, button]) => isRaised(button)).map(([card]) => card),
    /** Where each card is now. */
    places: () => new Map([...buttons].map(([card, at]) => [card, at.getBoundingClientRect()])),
  };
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
    "--across": index - (count - 1) / 2,
    "--narrow-across": column - (length - 1) / 2,
    "--narrow-up": index < above ? 1 : above ? 0 : 0.4,
  };
}
