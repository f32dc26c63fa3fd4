/** What the app has to say of itself: that it is loading, is ready for no signal, or cannot save. */

import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { loadStylesheet } from "../ui/stylesheets.js";
import { textButton } from "../ui/widgets.js";

const NEWS_STAYS = 5000;

export function appStatus() {
  const bar = el("progress", { max: 1 });
  const line = el("div", { class: "app-status", role: "status" });
  const styles = loadStylesheet("offline/status.css");
  /** @type {Map<string, () => import("../ui/dom.js").Child[]>} The latest is shown. */
  const notices = new Map([["loading", () => [say("app.loading"), bar]]]);
  let [canSpeak, wasSaving, isAtFront] = [false, true, () => false];

  function draw() {
    if (!canSpeak) return;
    fill(line, [...notices.values()].at(-1)?.());
    // Beside the body, whose content each page replaces.
    if (!line.isConnected) document.documentElement.append(line);
    bar.ariaLabel = say("app.loading");
  }

  /**
   * @param {string} name
   * @param {() => import("../ui/dom.js").Child} [action]
   */
  function tell(name, action) {
    const close = { class: "button quiet", type: "button", onclick: () => drop(name) };
    notices.set(name, () => [
      el("p", {}, say(`app.${name}`)),
      action?.(),
      el("button", { ...close, "aria-label": say("evening.notice.dismiss") }, icon("close")),
    ]);
    draw();
  }

  /** @param {string} name */
  function drop(name) {
    notices.delete(name);
    draw();
  }

  return {
    /**
     * Once there are phrases.
     * @param {string | null} unreachable  The path at the server that led here.
     * @param {() => boolean} atFront
     */
    async show(unreachable, atFront) {
      await styles;
      [canSpeak, isAtFront] = [true, atFront];
      const href = `${new URL("../", document.baseURI)}${unreachable}`;
      if (unreachable !== null) {
        tell("no_signal", () => el("a", { class: "button", href }, say("app.try_again")));
        // A table takes the front page's place in the same document.
        const observer = new MutationObserver(() => atFront() || drop("no_signal"));
        observer.observe(document.body, { childList: true });
      }
      draw();
    },

    /** @param {number} share */
    progress(share) {
      // Once all is here, Python still has to start, which takes a time that cannot be told.
      if (share < 1) bar.value = share;
      else bar.removeAttribute("value");
    },

    ready: () => drop("loading"),

    /** @param {unknown} cause */
    failed(cause) {
      console.error(cause);
      notices.delete("loading");
      tell("failed", () => textButton(say("app.try_again"), () => location.reload()));
    },

    /** @param {boolean} isSaving */
    saving(isSaving) {
      if (isSaving === wasSaving) return;
      wasSaving = isSaving;
      if (isSaving) drop("not_saving");
      else tell("not_saving");
    },

    /** @param {boolean} isInstalled */
    async installed(isInstalled) {
      const name = isInstalled ? "installed" : "not_installed";
      if (!isAtFront() || notices.has("failed")) return;
      tell(name);
      setTimeout(drop, NEWS_STAYS, name);
    },
  };
}
