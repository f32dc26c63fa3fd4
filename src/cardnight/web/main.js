/** Starts the client: fetches the games and the phrases, then shows the page that the URL names. */

import { getCatalogue, getPhrases } from "./net/api.js";
import { showFront } from "./pages/front.js";
import { showTable } from "./pages/table.js";
import { setPhrases } from "./shell/phrases.js";

const unreachable = /** @type {HTMLElement} */ (document.getElementById("unreachable"));

async function start() {
  const language = document.documentElement.lang;
  const [catalogue, phrases] = await Promise.all([getCatalogue(), getPhrases(language)]);
  setPhrases(language, phrases);

  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const code = path.match(/^t\/([^/]+)/)?.[1];
  if (code) return showTable(code, catalogue.games).catch(giveUp);

  // Staying in this document means that no part of a deal's opening is spent on loading.
  await showFront(catalogue, (newCode) => {
    history.pushState(null, "", `t/${newCode}`);
    // A browser never asks twice for a module that failed, so only a reload can mend that.
    showTable(newCode, catalogue.games).catch(() => location.reload());
  });
}

/** @param {unknown} cause */
function giveUp(cause) {
  console.error(cause);
  unreachable.hidden = false;
  document.body.replaceChildren(unreachable);
}

unreachable.querySelector("button")?.addEventListener("click", () => location.reload());
addEventListener("popstate", () => location.reload());
start().catch(giveUp);
