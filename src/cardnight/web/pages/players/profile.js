/** A player's name, what others may see, whom they avoid, and their data. */

import { ask, request } from "../../net/api.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";
import { say } from "../../ui/phrases.js";
import { savedSwitch } from "../../ui/saved-switch.js";
import { saveText } from "../../ui/storage.js";
import { refusalLine } from "../../ui/widgets.js";
import { devicePanels, forgetPlayer } from "./devices.js";
import { nameOrNobody, note, panel, weightyAction } from "./frame.js";

/** @import { Player } from "../../net/player.js" */

const ME = "api/players/me";
const SHOWN = ["ratings", "statistics", "leaderboard", "daily"];

/** @param {Player} player */
export async function myProfile(player) {
  const [devices, blocking] = await Promise.all([devicePanels(), blockPanel()]);
  const barred = player.banned && refusalLine(say("players.refusal.banned"));
  return [barred, namePanel(player), ...devices, publicPanel(player), blocking, dataPanel()];
}

/** @param {Player} player */
export function namePanel({ name }) {
  const field = textField(say("lobby.you.name"), {
    value: name,
    autocomplete: "nickname",
    dir: "auto",
  });
  const { refusal, attempt } = buttonRequests();
  const button = el("button", { class: "button" }, say("lobby.you.save"));
  const saved = el("p", { class: "players-note", role: "status" });

  async function save() {
    saved.textContent = "";
    field.input.value = (await ask("PATCH", ME, { name: field.input.value })).name ?? "";
    saveText("name", field.input.value);
    saved.textContent = say("progress.saved");
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, save);
  }

  const form = el("form", { class: "players-form", onsubmit }, field.element, button);
  return el("section", { class: "players-panel" }, form, refusal, saved);
}

/** @param {Player} player */
function publicPanel({ id, shows }) {
  let shown = new Set(shows);
  const link = el("a", { href: `player/${id}`, hidden: !shown.size }, say("progress.public.see"));
  const switches = SHOWN.map((name) => {
    const [label, help] = ["label", "help"].map((part) => say(`progress.public.${name}.${part}`));
    return savedSwitch({ label, help, chosen: shown.has(name) }, async (isOn) => {
      const others = [...shown].filter((each) => each !== name);
      shown = new Set(isOn ? [...others, name] : others);
      // After a failure the other switches must not send this one's change.
      await ask("PATCH", ME, { shows: [...shown] }).catch((error) => {
        if (isOn) shown.delete(name);
        else shown.add(name);
        throw error;
      });
      link.hidden = !shown.size;
    }).element;
  });
  return panel(say("progress.public.title"), note(say("progress.public.help")), switches, link);
}

/** Everyone whom the player has met or blocked. Nothing, if there is nobody. */
async function blockPanel() {
  const [{ blocks }, { rivals }] = await Promise.all([
    request(`${ME}/blocks`),
    request(`${ME}/progress`),
  ]);
  /** @type {{id: string | null, name: string | null}[]} */
  const people = [...blocks, ...Object.values(rivals).flat()];
  const names = new Map(people.flatMap(({ id, name }) => (id ? [[id, name]] : [])));
  const switches = [...names].map(([id, name]) => {
    const label = say("progress.block.label", { name: nameOrNobody(name) });
    const chosen = blocks.some((/** @type {{id: string}} */ each) => each.id === id);
    return savedSwitch({ label, help: "", chosen }, (isOn) =>
      ask(isOn ? "PUT" : "DELETE", `${ME}/blocks/${id}`),
    ).element;
  });
  return (
    names.size > 0 && panel(say("progress.block.title"), note(say("progress.block.help")), switches)
  );
}

function dataPanel() {
  const words = { warning: say("progress.data.warning"), confirm: say("progress.data.confirm") };
  const download = { class: "button", href: `${ME}/export`, download: true };
  const buttons = [
    el("a", download, say("progress.data.download")),
    weightyAction(say("progress.data.delete"), words, () => ask("DELETE", ME).then(forgetPlayer)),
  ];
  return panel(say("progress.data.title"), el("div", { class: "players-row" }, buttons));
}
