import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { showSettings } from "./dialog.js";

/** The way to the settings from a page that has no menu. */
export function settingsButton() {
  const attributes = {
    type: "button",
    class: "button quiet to-settings",
    "aria-haspopup": "dialog",
  };
  const label = el("span", {}, say("comfort.title"));
  return el("button", { ...attributes, onclick: showSettings }, icon("sliders"), label);
}
