/** The answer to "what just happened, and whose turn is it?", for eyes and screen readers. */

import { el, set } from "../ui/dom.js";

const REFUSAL_STAYS = 4500;

export function statusLine() {
  const news = el("p", { class: "status-news" });
  const line = el("p", { class: "status-prompt" });
  const element = el("div", { class: "status", role: "status", "aria-atomic": false }, news, line);
  let prompted = { text: "", urgent: false };
  let refusalTimer = 0;

  function showPrompt() {
    clearTimeout(refusalTimer);
    line.textContent = prompted.text;
    set(element, { "data-tone": prompted.urgent && "urgent" });
  }

  return {
    element,

    /** @param {string} text */
    announce(text) {
      news.textContent = text;
    },

    /**
     * The same prompt again is not read out twice, and leaves a refusal standing.
     * @param {string} text
     */
    prompt(text, { urgent = false } = {}) {
      if (text === prompted.text && urgent === prompted.urgent) return;
      prompted = { text, urgent };
      showPrompt();
    },

    /** @param {string} text */
    refuse(text) {
      clearTimeout(refusalTimer);
      line.textContent = text;
      set(element, { "data-tone": "refusal" });
      refusalTimer = setTimeout(showPrompt, REFUSAL_STAYS);
    },

    dismissRefusal() {
      if (element.dataset.tone === "refusal") showPrompt();
    },
  };
}
