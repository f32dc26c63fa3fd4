/** The replay page: of a table's finished deal, or of a file. */

import { explain } from "../net/api.js";
import { fill, set } from "../shell/dom.js";
import { say } from "../shell/phrases.js";
import { proofPanel, replayBar } from "./about.js";
import { acceptDrops, opener } from "./opener.js";
import { recordAt, replayOf } from "./records.js";
import { loadStyles } from "./styles.js";
import { viewer } from "./viewer.js";

/**
 * @param {string} code  Empty to ask for a file.
 * @param {import("../net/api.js").Catalogue} catalogue
 */
export async function showReplay(code, { games }) {
  await loadStyles();
  const asking = opener(openFile);
  let closeViewer = () => {};
  let busy = false;

  /** @param {string} refusal */
  function ask(refusal) {
    closeViewer();
    document.title = say("web.table.title", { game: say("replay.open.title") });
    if (!asking.element.isConnected) fill(document.body, asking.element);
    asking.refusal.textContent = refusal;
  }

  /** @param {File} record */
  async function show(record) {
    const replay = await replayOf(record);
    const [game] = games.filter(({ name }) => name === replay.game);
    const href = URL.createObjectURL(record);
    const bar = replayBar(replay, { href, download: record.name });
    closeViewer();
    const panel = proofPanel(replay);
    const shown = await viewer(replay, { game, parent: document.body, bar, panel });
    document.title = say("replay.title", { game: say(`${game.name}.title`) });
    closeViewer = () => {
      closeViewer = () => {};
      shown.destroy();
      URL.revokeObjectURL(href);
    };
  }

  /** @param {File} record */
  async function openFile(record) {
    if (busy) return;
    busy = true;
    history.replaceState(null, "", "replay");
    asking.refusal.textContent = "";
    set(asking.element, { "aria-busy": true });
    await show(record).catch((error) =>
      ask(say("replay.open.refused", { file: record.name, why: explain(error) })),
    );
    set(asking.element, { "aria-busy": null });
    busy = false;
  }

  if (code) {
    const record = recordAt(code, new URLSearchParams(location.search).get("deal"));
    await record.then(show).catch((error) => ask(explain(error)));
  } else ask("");
  acceptDrops(openFile);
}
