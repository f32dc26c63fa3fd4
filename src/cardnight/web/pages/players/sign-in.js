/** Carrying on as a player from another device, by its link or by a recovery phrase. */

import { post } from "../../net/api.js";
import { currentPlayer } from "../../net/player.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el } from "../../ui/dom.js";
import { switchField, textField } from "../../ui/fields.js";
import { say } from "../../ui/phrases.js";
import { saveText } from "../../ui/storage.js";
import { note, showFrame } from "./frame.js";

/** @param {string} text */
const secretIn = (text) => text.match(/#link=([\w-]+)/)?.[1];

export function showSignIn() {
  // The secret must not stay in sight, but a reload still needs it.
  const link = secretIn(location.hash) ?? history.state?.link;
  history.replaceState({ ...history.state, link }, "", "me/sign-in");
  addEventListener("hashchange", () => location.reload());
  return showFrame(say("progress.sign_in.title"), async () => [
    form(link, Boolean(await currentPlayer())),
  ]);
}

/**
 * A link is used only at a press, since a chat's preview or a stranger may have led here.
 * @param {string | undefined} link
 * @param {boolean} hasPlayer
 */
function form(link, hasPlayer) {
  const typed = textField(say("progress.sign_in.field"), {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
  });
  const [label, help] = ["bring", "bring_help"].map((part) => say(`progress.sign_in.${part}`));
  const bring = switchField({ label, help, chosen: true });
  const { refusal, attempt } = buttonRequests();
  const button = el("button", { class: "button primary" }, say("progress.sign_in.go"));

  async function signIn() {
    const secret = link ?? secretIn(typed.input.value);
    const proof = secret ? { link: secret } : { phrase: typed.input.value };
    const { name } = await post("api/sign-ins", { ...proof, bring_games: bring.value() });
    saveText("name", name ?? "");
    location.replace(new URL("me", document.baseURI));
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, signIn);
  }

  return el(
    "form",
    { class: "players-panel", onsubmit },
    el("p", {}, say(`progress.sign_in.${link ? "by_link" : "by_phrase"}`)),
    !link && typed.element,
    hasPlayer && [note(say("progress.sign_in.has_player")), bring.element],
    refusal,
    button,
  );
}
