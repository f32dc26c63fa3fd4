/** Form controls. Each gives its element, and functions that read its value and show another. */

import { el } from "./dom.js";

let fieldsMade = 0;

/**
 * @template Value
 * @param {object} field
 * @param {string} field.label
 * @param {string} [field.help]
 * @param {Value[]} field.choices
 * @param {Value} field.chosen
 * @param {(choice: Value) => string} field.wordFor
 */
export function choiceField({ label, help, choices, chosen, wordFor }) {
  const name = `field-${++fieldsMade}`;
  const radios = choices.map((each) =>
    el("input", { type: "radio", name, checked: each === chosen }),
  );
  const labels = choices.map((each, index) => el("label", {}, radios[index], wordFor(each)));
  const element = el(
    "fieldset",
    { class: "field", "aria-describedby": help && name },
    el("legend", {}, label),
    help && el("p", { class: "field-help", id: name }, help),
    el("div", { class: "choices" }, labels),
  );
  return {
    element,
    value: () => choices[radios.findIndex((radio) => radio.checked)],
    /** @param {unknown} value */
    show(value) {
      for (const [index, radio] of radios.entries()) radio.checked = choices[index] === value;
    },
  };
}

/** @param {{label: string, help: string, chosen: boolean}} field */
export function switchField({ label, help, chosen }) {
  const id = `field-${++fieldsMade}`;
  const input = el("input", {
    id,
    type: "checkbox",
    role: "switch",
    checked: chosen,
    "aria-describedby": `${id}-help`,
  });
  const element = el(
    "div",
    { class: "field field-switch" },
    el("label", { for: id }, label),
    el("p", { class: "field-help", id: `${id}-help` }, help),
    input,
  );
  return {
    element,
    value: () => input.checked,
    /** @param {unknown} value */
    show(value) {
      input.checked = value === true;
    },
  };
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes} [attributes]  Of the input.
 */
export function textField(label, attributes = {}) {
  const input = el("input", { type: "text", spellcheck: "false", ...attributes });
  return { element: el("label", { class: "text-field" }, el("span", {}, label), input), input };
}
