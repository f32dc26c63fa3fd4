/** The player's cards. Each keeps its button, and so its place and focus, while it is held. */

import { cardFace, cardName } from "../../cards/card.js";
import { arrowKeys } from "../../ui/arrow-keys.js";
import { el, set } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { rearrange } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";

/** @typedef {{card: string, button: HTMLButtonElement, tag: HTMLElement}} Held */

/**
 * @param {import("./view.js").StaticData} staticData
 * @param {(card: string | undefined, byKey: boolean) => void} onChoose
 */
export function hand({ jacks }, onChoose) {
  const label = say("sequence.screen.hand");
  const element = el("div", { class: "hand", role: "group", "aria-label": label });
  const buttons = keyedList(element, (/** @type {Held} */ entry) => entry.button);
  const stopAt = arrowKeys(element);
  /** @type {Held[]} */
  let held = [];
  /** @type {Held | undefined} Of two alike, the one that the player means. */
  let touched;

  /** @param {string} card */
  function hold(card) {
    const tag = el("span", { class: "hand-tag" });
    const button = el("button", { type: "button", class: "card-button" }, cardFace(card), tag);
    const entry = { card, button, tag };
    button.addEventListener("click", (event) => {
      touched = entry;
      const wasChosen = button.getAttribute("aria-pressed") === "true";
      onChoose(wasChosen ? undefined : card, event.detail === 0);
    });
    return entry;
  }

  /** @param {string | undefined} card */
  function find(card) {
    const alike = held.filter((entry) => entry.card === card);
    return alike.find((entry) => entry === touched) ?? alike.at(0);
  }

  /**
   * Returns the buttons of the cards that are new.
   * @param {string[]} cards
   */
  function deal(cards) {
    const missing = [...cards];
    /** @type {Held[]} */
    const gone = [];
    for (const entry of held.toSorted((a, b) => Number(a === touched) - Number(b === touched))) {
      if (missing.includes(entry.card)) missing.splice(missing.indexOf(entry.card), 1);
      else gone.push(entry);
    }
    const drawn = missing.map(hold);
    const hadFocus = gone.some(({ button }) => button === document.activeElement);
    held = [...held.filter((entry) => !gone.includes(entry)), ...drawn];
    set(element, {
      "--cards": held.length,
      "data-long": held.length > 5,
      "--row": Math.ceil(held.length / 2),
    });
    rearrange(element, () => buttons.show(held));
    if (hadFocus) focus();
    stopAt(held.find(({ button }) => button === document.activeElement)?.button ?? held[0]?.button);
    return drawn.map(({ button }) => button);
  }

  /**
   * @param {import("./view.js").View} view
   * @param {string | undefined} chosen
   */
  function update(view, chosen) {
    for (const entry of held) {
      const kind = view.dead.includes(entry.card) ? "dead" : jacks[entry.card];
      const card = cardName(entry.card);
      entry.tag.textContent = kind ? say(`sequence.screen.tag.${kind}`) : "";
      set(entry.button, {
        "aria-label": kind ? say(`sequence.screen.card.${kind}`, { card }) : card,
        "aria-pressed": entry === find(chosen),
        "data-kind": kind,
      });
    }
  }

  function focus() {
    held[0]?.button.focus();
  }

  /** @param {string} card */
  const placeOf = (card) => find(card)?.button.getBoundingClientRect();

  return { element, deal, update, focus, placeOf };
}
