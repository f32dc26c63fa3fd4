/** The pile or the play: its cards, which may be tapped in or typed. */

import { cardText } from "../../cards/card.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

export class Side {
  /** @type {string[]} As last read. */
  cards = [];

  /**
   * @param {"pile" | "play"} name
   * @param {{onChoose: (side: Side) => void, onType: () => void}} listeners
   */
  constructor(name, { onChoose, onType }) {
    const choose = () => onChoose(this);
    this.name = name;
    this.button = el("button", { type: "button", onclick: choose }, say(`judge.${name}`));
    this.input = el("input", {
      type: "text",
      "aria-label": say(`judge.${name}`),
      placeholder: say(`judge.blank.${name}`),
      spellcheck: "false",
      autocomplete: "off",
      autocapitalize: "characters",
      onfocus: choose,
      oninput: onType,
    });
    const attributes = { class: "judge-side", "data-side": name };
    this.element = el("div", attributes, this.button, this.input);
  }

  /** @param {string[]} cards */
  hold(cards) {
    this.cards = cards;
    this.input.value = cards.map(cardText).join(" ");
  }

  /** @param {string} card */
  drop(card) {
    if (this.cards.includes(card)) this.hold(this.cards.filter((held) => held !== card));
  }
}
