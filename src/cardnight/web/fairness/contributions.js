/**
 * Notes what a table says of its deals, and answers each commitment with a contribution.
 *
 * @import { TableInfo } from "../table/screen.js"
 */

import { getTable, post, Refusal } from "../net/api.js";
import { amend, partOf } from "./deal-log.js";
import { toHex } from "./hex.js";

const CONTRIBUTION_BYTES = 32;
const FINAL_REFUSALS = ["already_dealt", "already_contributed"];

/** @type {Set<string>} The contributions that are on their way, or refused for good. */
const offered = new Set();

/**
 * Takes in any message from a table's socket.
 * @param {string} code
 * @param {string | null} token  The one that the socket was opened with.
 * @param {any} message
 */
export function noteMessage(code, token, message) {
  if (message.type === "view") seeView(code, token, message);
  if (message.type !== "table") return;
  seeTable(code, message);
  if (token && message.seat !== null && !message.fixture?.fixed_cards)
    contribute(code, token, message);
}

/**
 * Contributes to a deal that starts before the table's page is open.
 * @param {string} code
 * @param {string[]} tokens  Of this device's seats.
 */
export async function contributeAhead(code, tokens) {
  const info = await getTable(code);
  seeTable(code, info);
  await Promise.all(tokens.map((token) => contribute(code, token, info)));
}

/**
 * @param {string} code
 * @param {TableInfo} info
 */
function seeTable(code, info) {
  const bots = info.seats.flatMap((sitter, seat) => (sitter?.bot ? seat : []));
  amend(code, info.deal + 1, (note) => {
    seeCommitment(note, info.next_commitment);
    note.bots = bots;
  });
  if (info.phase === "lobby") return;
  // A bot may take over from someone who contributed, and then left.
  amend(code, info.deal, (note) => {
    note.bots = note.bots?.filter((seat) => bots.includes(seat));
  });
}

/**
 * @param {string} code
 * @param {string | null} token
 * @param {Pick<import("../table/screen.js").Frame, "deal" | "seq" | "view" | "commitment" | "ending">} message
 */
function seeView(code, token, { deal, seq, view, commitment, ending }) {
  amend(code, deal, (note) => {
    // A commitment that first comes with its secret has bound nobody.
    if (!ending || note.commitment) seeCommitment(note, commitment);
    if (!token || view.seat === null) return;
    partOf(note, token).shown ??= { seat: view.seat, seq, hand: view.hand };
  });
}

/**
 * @param {import("./deal-log.js").Note} note
 * @param {string | null | undefined} commitment
 */
function seeCommitment(note, commitment) {
  if (!commitment) return;
  note.commitment ??= commitment;
  if (commitment !== note.commitment) note.changed = true;
}

/**
 * Never rejects: the deal goes on without it, and the end screen says so.
 * @param {string} code
 * @param {string} token
 * @param {TableInfo} info
 */
async function contribute(code, token, info) {
  const deal = info.deal + 1;
  // Noted before it is sent, so that a reload or another tab sends the same one.
  const note = amend(code, deal, (note) => {
    const random = crypto.getRandomValues(new Uint8Array(CONTRIBUTION_BYTES));
    partOf(note, token).contribution ??= toHex(random);
  });
  const { commitment } = note;
  const { contribution, accepted } = partOf(note, token);
  if (!commitment || !contribution || accepted || offered.has(contribution)) return;
  offered.add(contribution);
  try {
    await post(`api/tables/${code}/contributions`, { commitment, contribution }, token);
    amend(code, deal, (note) => {
      Object.assign(partOf(note, token), { contribution, accepted: true });
    });
  } catch (error) {
    if (error instanceof Refusal && FINAL_REFUSALS.includes(error.code ?? "")) return;
  }
  offered.delete(contribution);
}
