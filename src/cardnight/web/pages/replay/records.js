/** Gets records, and has the server replay them. They stay bytes: it knows their encodings. */

import { Refusal } from "../../net/api.js";
import { say, word } from "../../ui/phrases.js";

const LARGEST_RECORD = 1024 * 1024;
const PATIENCE = 60_000;

/**
 * @param {string} code
 * @param {string | null} deal  Null for the last that has finished.
 */
export async function recordAt(code, deal) {
  const query = deal === null ? "" : `?${new URLSearchParams({ deal })}`;
  const response = await send(`api/tables/${encodeURIComponent(code)}/record${query}`);
  const [, name] = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/) ?? [];
  return new File([await response.blob()], name ?? `${code}.toml`);
}

/**
 * @param {File} record
 * @returns {Promise<import("./replay.js").Replay>}
 */
export async function replayOf(record) {
  return (await send("api/replays", { method: "POST", body: await bytesOf(record) })).json();
}

/** @param {File} record */
export async function bytesOf(record) {
  if (record.size > LARGEST_RECORD) throw new Refusal(say("replay.open.too_large"));
  return record.arrayBuffer().catch(() => {
    throw new Refusal(say("replay.open.unreadable"));
  });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function send(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE) });
  if (response.ok) return response;
  throw await refusalIn(response);
}

/** @param {Response} response */
export async function refusalIn(response) {
  const { phrase, message, code } = await response.json();
  return new Refusal(phrase ? word(phrase) : message, code);
}
