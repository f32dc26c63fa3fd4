/** Gets records, and has the server replay them. They stay bytes: it knows their encodings. */

import { fileNameOf, Refusal, request, send } from "../../net/api.js";
import { say } from "../../ui/phrases.js";

const LARGEST_RECORD = 1024 * 1024;
const PATIENCE = 60_000;
const PASSED_FILE = "cardnight.handover";

/**
 * @param {string} code
 * @param {string | null} deal  Null for the last that has finished.
 */
export async function recordAt(code, deal) {
  const query = deal === null ? "" : `?${new URLSearchParams({ deal })}`;
  const url = `api/tables/${encodeURIComponent(code)}/record${query}`;
  const response = await send(url, { signal: AbortSignal.timeout(PATIENCE) });
  return new File([await response.blob()], fileNameOf(response) ?? `${code}.toml`);
}

/**
 * @param {File} record
 * @returns {Promise<import("./replay.js").Replay>}
 */
export async function replayOf(record) {
  const body = await bytesOf(record);
  return request("api/replays", { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
}

/** @param {File} record */
export async function bytesOf(record) {
  if (record.size > LARGEST_RECORD) throw new Refusal(say("replay.open.too_large"));
  return record.arrayBuffer().catch(() => {
    throw new Refusal(say("replay.open.unreadable"));
  });
}

/**
 * Carries an opened file to the next page of this tab, since no address names it.
 * @param {File} record
 * @returns {Promise<() => void>} To call on leaving.
 */
export async function passFileOn(record) {
  const bytes = new Uint8Array(await record.arrayBuffer());
  return () => {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    try {
      sessionStorage.setItem(PASSED_FILE, JSON.stringify({ name: record.name, text }));
    } catch {
      // The next page asks for the file instead.
    }
  };
}

/**
 * Keeps an opened file in this page's entry of the history, for a reload or Back.
 * @param {File} record
 * @param {string} path  Of the page that asks for a file.
 */
export async function keepFile(record, path) {
  const file = { name: record.name, bytes: await bytesOf(record) };
  // At an address of its own, so that a link to `path` leads to a new entry, without the file.
  history.replaceState({ file }, "", `${path}?file`);
}

export function keptFile() {
  const file = history.state?.file;
  return file ? new File([file.bytes], file.name) : null;
}

export function passedFile() {
  try {
    const { name, text } = JSON.parse(sessionStorage.getItem(PASSED_FILE) ?? "");
    sessionStorage.removeItem(PASSED_FILE);
    return new File([Uint8Array.from(String(text), (char) => char.charCodeAt(0))], name);
  } catch {
    return null;
  }
}
