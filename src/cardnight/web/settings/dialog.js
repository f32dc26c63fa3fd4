/** The settings dialog. Each change takes effect at once. */

import { cardFace } from "../cards/card.js";
import { el } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { sound } from "../ui/sounds.js";
import { dismissibleDialog, showDialog } from "../ui/widgets.js";
import { languagePicker } from "./language.js";
import { CHOICES, changeSetting, setting } from "./settings.js";

/** @typedef {import("./settings.js").Name} Name */

/** @type {Name[]} */
const SWITCHES = ["sound", "deck", "hand", "motion", "auto_pass", "tracker"];
const SAMPLE = ["AS", "KC", "QD", "JH"];

export function showSettings() {
  if (document.querySelector("dialog.settings")) return;
  const sample = el("div", { class: "settings-sample", "aria-hidden": true }, SAMPLE.map(cardFace));
  const form = el(
    "form",
    { method: "dialog" },
    el("header", {}, el("h2", { id: "settings-title" }, say("comfort.title")), sample),
    el("div", { class: "fields" }, languageField(), themeField(), SWITCHES.map(switchFor)),
    el("footer", {}, el("button", { class: "button primary" }, say("comfort.done"))),
  );
  const dialog = dismissibleDialog(
    { class: "options settings", "aria-labelledby": "settings-title" },
    form,
  );
  showDialog(dialog);
}

function languageField() {
  return el("label", { class: "field field-select" }, say("language.label"), languagePicker());
}

function themeField() {
  const { element, value } = choiceField({
    label: say("comfort.theme.label"),
    choices: CHOICES.theme,
    chosen: setting("theme"),
    wordFor: (choice) => say(`comfort.theme.choice.${choice}`),
  });
  element.addEventListener("change", () => changeSetting("theme", value()));
  return element;
}

/** @param {Name} name */
function switchFor(name) {
  const [off, on] = typeof setting(name) === "boolean" ? [false, true] : CHOICES[name];
  const { element, value } = switchField({
    label: say(`comfort.${name}.label`),
    help: say(`comfort.${name}.help`),
    chosen: setting(name) === on,
  });
  element.addEventListener("change", () => {
    changeSetting(name, value() ? on : off);
    if (name === "sound") sound("turn");
  });
  return element;
}
