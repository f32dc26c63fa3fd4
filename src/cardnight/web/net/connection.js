/** Talks to a table. No move is lost or made twice while the line is down. */

import { noteMessage } from "../fairness/contributions.js";
import { word } from "../ui/phrases.js";
import { amendedFrame, nextFrame } from "./frames.js";
import { ReconnectingSocket } from "./socket.js";
import { tokenFor } from "./tokens.js";

/**
 * @import { Answer, Connections, Frame, Hint, TableInfo } from "../table/screen.js"
 *
 * @typedef {object} History  Of the opening, then of each move.
 * @property {any[][]} events
 * @property {import("../table/narration.js").Sentence[][]} news
 *
 * @typedef {object} Listener
 * @property {(info: TableInfo) => void} table
 * @property {(frame: Frame) => void} frame
 * @property {(connected: boolean, cause?: string) => void} link  `cause` is the server's, if any.
 * @property {() => void} gone  There is no such table.
 * @property {(token: string) => void} [unknownToken]
 * @property {(seat: number, reaction: string) => void} [reaction]
 * @property {(seat: number) => void} [timedOut]
 * @property {(connections: Connections) => void} [connections]
 *
 * @typedef {object} Question
 * @property {object} message
 * @property {boolean} repeatable  Whether it is safe to send twice.
 * @property {number} [deal]
 * @property {(reply: any) => void} settle
 */

const ANSWER_IS_LATE = 1500;
/** The server keeps the socket open through these, and sends `table` when they are over. */
const OUTAGES = ["database_down", "broker_down", "interrupted"];

export class Connection {
  #listener;
  #socket;
  /** True once the server has answered `hello`. */
  #greeted = false;
  #inOutage = false;
  /** @type {string | null} */
  #tokenSent = null;
  /** @type {string | undefined} Why the server is about to close the socket. */
  #cause;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Map<string, Question>} */
  #unanswered = new Map();
  // The server remembers ids, so they must differ from another tab's and an earlier visit's.
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #asked = 0;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {() => string | null} [token]
   */
  constructor(code, listener, token = () => tokenFor(code)) {
    this.#listener = listener;
    const url = new URL(`api/tables/${code}/socket`, document.baseURI);
    this.#socket = new ReconnectingSocket(url.href.replace(/^http/, "ws"), {
      hello: () => {
        this.#tokenSent = token();
        return { type: "hello", token: this.#tokenSent ?? undefined, screen: true, narrate: true };
      },
      message: (message) => {
        noteMessage(code, this.#tokenSent, message);
        this.#receive(message);
      },
      lost: (turnedAway) => {
        this.#interrupt();
        listener.link(false, turnedAway ? this.#cause : undefined);
      },
      gone: listener.gone,
    });
    this.#socket.open();
  }

  /** @param {string} move */
  play(move) {
    return this.#ask({ type: "move", seq: this.#frame?.seq ?? 0, move }, true).then(answerOf);
  }

  /** @param {string} move */
  check(move) {
    return this.#ask({ type: "check", move }, true).then(answerOf);
  }

  /** @returns {Promise<Answer & {hint: Hint | null}>} */
  async hint() {
    const reply = this.#greeted ? await this.#ask({ type: "hint" }, false) : OFFLINE;
    return { ...answerOf(reply), hint: reply.type === "hint" ? reply : null };
  }

  /**
   * An action is never sent twice, so it is refused if the line is down or goes down.
   * @param {string} type
   * @param {object} [fields]
   */
  async act(type, fields = {}) {
    return answerOf(this.#greeted ? await this.#ask({ ...fields, type }, false) : OFFLINE);
  }

  /** @returns {Promise<History | null>} */
  async history() {
    const reply = await this.#ask({ type: "history" }, true);
    return reply.type === "history" ? reply : null;
  }

  /** Connects afresh, after the token has changed. */
  reopen() {
    this.#interrupt();
    this.#socket.open();
  }

  close() {
    this.#interrupt();
    this.#socket.close();
  }

  /**
   * @param {object} question
   * @param {boolean} repeatable
   * @returns {Promise<any>}
   */
  #ask(question, repeatable) {
    const id = `${this.#idPrefix}-${++this.#asked}`;
    const message = { ...question, id };
    setTimeout(() => this.#unanswered.has(id) && this.#socket.probe(), ANSWER_IS_LATE);
    return new Promise((settle) => {
      this.#unanswered.set(id, { message, repeatable, deal: this.#frame?.deal, settle });
      if (this.#greeted) this.#socket.send(message);
    });
  }

  /** @param {any} message */
  #receive(message) {
    switch (message.type) {
      case "table":
        if (message.phase === "lobby") this.#frame = null;
        if (!this.#greeted) this.#resume(message.deal);
        else if (this.#inOutage) this.#listener.link(true);
        this.#inOutage = false;
        return this.#listener.table(message);
      case "view":
        return this.#show(nextFrame(this.#frame, message));
      case "nudge":
      case "lockout":
        return this.#show(amendedFrame(this.#frame, message));
      case "connections":
        return this.#listener.connections?.(message);
      case "reaction":
        return this.#listener.reaction?.(message.seat, message.reaction);
      case "timed_out":
        return this.#listener.timedOut?.(message.seat);
      case "refused":
        if (message.code === "unknown_token") this.#listener.unknownToken?.(this.#tokenSent ?? "");
        else if (message.id === null) this.#noteCause(message);
        return this.#settle(message.id, message);
      case "accepted":
      case "checked":
      case "hint":
      case "history":
        return this.#settle(message.id, message);
    }
  }

  /** @param {any} refused  One that answers no question. */
  #noteCause(refused) {
    this.#cause = answerOf(refused).text;
    if (!OUTAGES.includes(refused.code)) return;
    this.#inOutage = true;
    this.#listener.link(false, this.#cause);
  }

  /** @param {Frame | null} frame */
  #show(frame) {
    if (!frame) return;
    this.#frame = frame;
    this.#listener.frame(frame);
  }

  #interrupt() {
    this.#greeted = false;
    for (const [id, { repeatable }] of this.#unanswered) if (!repeatable) this.#settle(id, OFFLINE);
  }

  /** @param {number} currentDeal */
  #resume(currentDeal) {
    this.#greeted = true;
    this.#listener.link(true);
    for (const [id, { message, deal }] of this.#unanswered) {
      if (deal === currentDeal) this.#socket.send(message);
      else this.#settle(id, GAME_OVER);
    }
  }

  /**
   * @param {string} id
   * @param {object} reply
   */
  #settle(id, reply) {
    this.#unanswered.get(id)?.settle(reply);
    this.#unanswered.delete(id);
  }
}

const OFFLINE = { type: "refused", code: "offline", phrase: { key: "evening.link.offline" } };
const GAME_OVER = { type: "refused", code: "game_over", phrase: { key: "core.refusal.game_over" } };

/**
 * @param {any} reply
 * @returns {Answer}
 */
function answerOf({ type, code, name, phrase }) {
  if (type === "refused") return { ok: false, code, text: word(phrase) };
  return { ok: true, code: null, text: name ? word(name) : "" };
}
