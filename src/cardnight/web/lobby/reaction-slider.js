/** The slider for the bots' reaction time. Its value is null, the level's own, until it is moved. */

import { el, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

const MILLISECONDS = { min: 200, max: 5000, step: 50 };

let slidersMade = 0;

/** @param {number} milliseconds */
export function reactionText(milliseconds) {
  return say("lobby.house.seconds", { count: milliseconds / 1000 });
}

/** @param {() => number} usual  The reaction time of the level that is chosen now. */
export function reactionField(usual) {
  const id = `reaction-${++slidersMade}`;
  const slider = el("input", { id, type: "range", ...MILLISECONDS, oninput, onchange });
  const figure = el("span", { class: "field-figure", "aria-hidden": true });
  const reset = el(
    "button",
    { class: "button", type: "button", onclick: followLevel },
    say("lobby.house.reaction.reset"),
  );
  const element = el(
    "div",
    { class: "field field-slider" },
    el("label", { for: id }, say("lobby.house.reaction.label")),
    figure,
    el("p", { class: "field-help", id: `${id}-help` }, say("lobby.house.reaction.help")),
    set(slider, { "aria-describedby": `${id}-help` }),
    reset,
  );
  /** @type {number | null} */
  let chosen = null;
  let sliding = false;

  function draw() {
    const milliseconds = chosen ?? usual();
    slider.value = String(milliseconds);
    figure.textContent = reactionText(milliseconds);
    set(slider, { "aria-valuetext": figure.textContent });
    reset.disabled = chosen === null;
  }

  function oninput() {
    sliding = true;
    chosen = slider.valueAsNumber;
    draw();
  }

  function onchange() {
    sliding = false;
  }

  function followLevel() {
    chosen = null;
    slider.focus();
    draw();
    slider.dispatchEvent(new Event("change", { bubbles: true }));
  }

  draw();
  return {
    element,
    value: () => chosen,
    /** @param {unknown} value */
    show(value) {
      if (!sliding) chosen = typeof value === "number" ? value : null;
      draw();
    },
  };
}
