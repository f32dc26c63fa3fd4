import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { say } from "../shell/phrases.js";
import { openSettings } from "./settings.js";

/** The way to the settings from a page that has no menu. */
export function settingsButton() {
  const attributes = {
    type: "button",
    class: "button quiet to-settings",
    "aria-haspopup": "dialog",
  };
  const label = el("span", {}, say("comfort.title"));
  return el("button", { ...attributes, onclick: openSettings }, icon("sliders"), label);
}
