/** The few things that players can say to each other. */

import { el, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { nameOf } from "./names.js";

/** @type {Record<string, string>} */
const FACES = { clap: "👏", laugh: "😄", wow: "😮", ouch: "😖", hurry: "⏳", thanks: "🙏" };
const BUBBLE_STAYS = 3000;
const MARGIN = 6;

/**
 * @param {import("./session.js").Session} session
 * @param {(text: string) => void} refuse
 */
export function reactions(session, refuse) {
  const choices = Object.keys(FACES).map((reaction) => {
    const onclick = async () => {
      showPicker(false);
      const { ok, text } = await session.act("react", { reaction });
      if (!ok) refuse(text);
    };
    return el("button", { class: "button quiet", type: "button", onclick }, wordsFor(reaction));
  });
  const picker = el("div", { id: "reactions", class: "reactions", hidden: true }, choices);
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const opener = {
    "aria-controls": picker.id,
    "aria-expanded": false,
    "aria-label": say("evening.reaction.open"),
    onclick: () => showPicker(Boolean(picker.hidden)),
  };
  const button = el("button", { class: "button quiet bar-icon", ...opener }, icon("smile"));
  /** @type {Map<number, HTMLElement>} */
  const bubbles = new Map();

  /** @param {boolean} open */
  function showPicker(open) {
    if (picker.contains(document.activeElement)) button.focus();
    picker.hidden = !open;
    set(button, { "aria-expanded": open });
  }

  addEventListener("keydown", (event) => {
    if (picker.hidden) return;
    if (event.key === "Escape") showPicker(false);
    // The choices are at the end of the page, but come next after their button.
    if (event.key === "Tab" && !event.shiftKey && event.target === button) {
      event.preventDefault();
      choices[0].focus();
    }
  });
  addEventListener("pointerdown", (event) => {
    const path = event.composedPath();
    if (!path.includes(picker) && !path.includes(button)) showPicker(false);
  });

  return {
    button,
    element: el("div", {}, picker, spoken),

    /**
     * @param {number} seat
     * @param {string} reaction
     */
    show(seat, reaction) {
      const badge = document.querySelector(`.screen .seat[data-seat="${seat}"] .seat-face`);
      if (!badge || !Object.hasOwn(FACES, reaction)) return;
      const name = nameOf(session.info, seat);
      const words = { key: `evening.reaction.${reaction}` };
      spoken.textContent = say("evening.reaction.from", { name, reaction: words });
      const attributes = { class: "bubble", "data-from": seat, "aria-hidden": true };
      const bubble = el("div", attributes, wordsFor(reaction));
      bubbles.get(seat)?.remove();
      bubbles.set(seat, bubble);
      document.body.append(bubble);
      pin(bubble, badge.getBoundingClientRect());
      setTimeout(() => bubble.remove(), BUBBLE_STAYS);
    },
  };
}

/** @param {string} reaction */
function wordsFor(reaction) {
  const face = el("span", { class: "reaction-face", "aria-hidden": true }, FACES[reaction]);
  return [face, say(`evening.reaction.${reaction}`)];
}

/**
 * Above the badge, so that it hides no cards, and within the window.
 * @param {HTMLElement} bubble
 * @param {DOMRect} badge
 */
function pin(bubble, badge) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = badge.x + badge.width / 2;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  bubble.style.setProperty("left", `${left}px`);
  bubble.style.setProperty("top", `${Math.max(0, badge.top - height - MARGIN)}px`);
  bubble.style.setProperty("--tail", `${middle - left}px`);
}
