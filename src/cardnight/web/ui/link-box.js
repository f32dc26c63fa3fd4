import { el } from "./dom.js";
import { say } from "./phrases.js";

/**
 * A link to pass on, with buttons that copy and share it.
 * @param {string} label
 * @param {string} url
 * @param {boolean} [isMessage]  `url` has words around it, and all are shown.
 */
export function linkBox(label, url, isMessage = false) {
  const attributes = { readonly: true, "aria-label": label };
  const input = isMessage
    ? el("textarea", attributes, url)
    : el("input", { ...attributes, type: "text", value: url });
  input.addEventListener("focus", () => input.select());
  const outcome = el("p", { class: "link-outcome", role: "status" });
  const button = { class: "button", type: "button" };

  async function copy() {
    input.select();
    outcome.textContent = say((await copied(url)) ? "lobby.link.copied" : "lobby.link.by_hand");
  }

  // Closing the system's sheet rejects, and is no failure.
  const share = () => navigator.share(isMessage ? { text: url } : { url }).catch(() => {});

  return el(
    "div",
    { class: "link-box" },
    input,
    el("button", { ...button, onclick: copy }, say("lobby.link.copy")),
    "share" in navigator && el("button", { ...button, onclick: share }, say("lobby.link.share")),
    outcome,
  );
}

/**
 * Over plain http there is no `navigator.clipboard`, so the selection is copied the old way.
 * @param {string} text
 */
async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
