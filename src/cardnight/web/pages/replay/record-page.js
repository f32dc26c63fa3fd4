/** A page that shows one record: a table's finished deal, or a file that is chosen or dropped. */

import { explain } from "../../net/api.js";
import { watchForNextDeal } from "../../table/next-deal.js";
import { fill, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { acceptDrops, filePicker } from "./file-picker.js";
import { keepFile, keptFile, passedFile, recordAt } from "./records.js";

/**
 * @callback Show
 * @param {File} record
 * @param {{href: string, download: string}} file  A link that saves it.
 * @param {boolean} ofTable
 * @returns {Promise<{destroy: () => void}>}
 */

/**
 * @param {string} path  Of the page, when it shows a file.
 * @param {string} code  Empty to ask for a file.
 * @param {{title: string, about: string}} words
 * @param {Show} draw
 */
export async function recordPage(path, code, words, draw) {
  await loadStylesheet("pages/replay/style.css");
  const asking = filePicker(words, openFile);
  let close = () => {};
  let busy = false;

  /** @param {string} refusal */
  function ask(refusal) {
    document.title = say("web.table.title", { game: words.title });
    if (!asking.element.isConnected) fill(document.body, asking.element);
    asking.refusal.textContent = refusal;
  }

  /** @param {File} record */
  async function show(record, ofTable = false) {
    close();
    const href = URL.createObjectURL(record);
    close = () => URL.revokeObjectURL(href);
    const shown = await draw(record, { href, download: record.name }, ofTable);
    close = () => {
      shown.destroy();
      URL.revokeObjectURL(href);
    };
  }

  /** @param {File} record */
  async function openFile(record) {
    if (busy) return;
    busy = true;
    asking.refusal.textContent = "";
    set(asking.element, { "aria-busy": true });
    try {
      await keepFile(record, path);
      await show(record);
    } catch (error) {
      history.replaceState(null, "", path);
      ask(say("replay.open.refused", { file: record.name, why: explain(error) }));
    }
    set(asking.element, { "aria-busy": null });
    busy = false;
  }

  if (code) {
    watchForNextDeal(code);
    await recordAt(code, new URLSearchParams(location.search).get("deal"))
      .then((record) => show(record, true))
      .catch((error) => ask(explain(error)));
  } else {
    ask("");
    const record = keptFile() ?? passedFile();
    if (record) await openFile(record);
  }
  acceptDrops(openFile);
}
