/** A player's devices, and the ways to add one. */

import { ask, post, request } from "../../net/api.js";
import { el, fill } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { say } from "../../ui/phrases.js";
import { forget } from "../../ui/storage.js";
import { action, dateText, note, panel, weightyAction } from "./frame.js";

/** @typedef {{id: string, kind: string, added_at: number, current: boolean}} Device */

const NAMES = new Map(
  Object.entries({
    iphone: "iPhone",
    ipad: "iPad",
    android: "Android",
    windows: "Windows",
    mac: "Mac",
    linux: "Linux",
  }),
);

export async function devicePanels() {
  /** @type {{devices: Device[], has_phrase: boolean}} */
  const { devices, has_phrase: hasPhrase } = await request("api/players/me/devices");
  const list = el("ul", { class: "players-devices", tabindex: -1 }, devices.map(row));
  const other = el("a", { href: "me/sign-in" }, say("progress.devices.other_player"));
  return [panel(say("progress.devices.title"), list, addDevice(), other), phrasePanel(hasPhrase)];
}

/** Once this device is no longer the player's. */
export function forgetPlayer() {
  forget("name");
  location.assign(new URL("me", document.baseURI));
}

/** @param {Device} device */
function row({ id, kind, added_at: date, current }) {
  const name = NAMES.get(kind) ?? say(`progress.devices.${kind}`);
  const about = current
    ? say("progress.devices.this")
    : say("progress.devices.since", { date: dateText(date) });
  const label = say("progress.devices.sign_out");
  const warning = say(`progress.devices.${current ? "warning_this" : "warning"}`);
  const signOut = weightyAction(label, { warning, confirm: label }, async () => {
    await ask("DELETE", `api/players/me/devices/${id}`);
    if (current) return forgetPlayer();
    item.remove();
  });
  const item = el("li", {}, el("div", {}, el("strong", {}, name), note(about)), signOut);
  return item;
}

function addDevice() {
  const shown = el("div", { class: "players-secret" });
  const button = action(say("progress.devices.add"), async () => {
    const { url, reachable, seconds, qr } = await post("api/players/me/links", {});
    const drawing = new DOMParser().parseFromString(qr, "image/svg+xml").documentElement;
    const picture = { class: "invite-qr", role: "img", "aria-label": say("progress.devices.qr") };
    fill(
      shown,
      reachable
        ? el("div", picture, drawing)
        : el("p", { class: "invite-hint" }, say("progress.devices.use_lan")),
      note(say("progress.devices.link_help", { minutes: seconds / 60 })),
      linkBox(say("progress.devices.link"), url),
    );
    shown.querySelector("button")?.focus();
  });
  return el("div", {}, button, shown);
}

/** @param {boolean} hasPhrase */
function phrasePanel(hasPhrase) {
  const element = el("div", { class: "players-secret" });

  async function make() {
    const { phrase } = await post("api/players/me/phrase", {});
    const words = el("p", { class: "players-phrase", tabindex: -1, translate: "no" }, phrase);
    fill(element, words, note(say("progress.phrase.keep")));
    words.focus();
  }

  const words = {
    warning: say("progress.phrase.warning"),
    confirm: say("progress.phrase.replace"),
  };
  fill(
    element,
    hasPhrase
      ? weightyAction(words.confirm, words, make)
      : action(say("progress.phrase.make"), make),
  );
  return panel(say("progress.phrase.title"), note(say("progress.phrase.help")), element);
}
