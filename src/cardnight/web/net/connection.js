/** A table's socket. It comes back by itself, and no move is lost or made twice meanwhile. */

import { say, word } from "../shell/phrases.js";
import { nextFrame } from "./frames.js";
import { tokenFor } from "./tokens.js";

/**
 * @typedef {import("../shell/screen.js").Answer} Answer
 * @typedef {import("../shell/screen.js").Frame} Frame
 *
 * @typedef {object} Listener
 * @property {(info: import("../shell/screen.js").TableInfo) => void} table
 * @property {(frame: Frame) => void} frame
 * @property {(connected: boolean) => void} link
 * @property {() => void} gone  There is no such table.
 */

const NO_SUCH_TABLE = 4404;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

export class Connection {
  #code;
  #listener;
  /** @type {WebSocket | null} Set once the server has answered `hello`. */
  #socket = null;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Map<string, {message: object, deal?: number, settle: (answer: Answer) => void}>} */
  #unanswered = new Map();
  #failures = 0;
  // The server remembers ids, so they must differ from another tab's and an earlier visit's.
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #asked = 0;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.#open();
  }

  /** @param {string} move */
  play(move) {
    return this.#ask({ type: "move", seq: this.#frame?.seq ?? 0, move });
  }

  /** @param {string} move */
  check(move) {
    return this.#ask({ type: "check", move });
  }

  /**
   * @param {object} question
   * @returns {Promise<Answer>}
   */
  #ask(question) {
    const id = `${this.#idPrefix}-${++this.#asked}`;
    const message = { ...question, id };
    return new Promise((settle) => {
      this.#unanswered.set(id, { message, deal: this.#frame?.deal, settle });
      if (this.#socket) send(this.#socket, message);
    });
  }

  #open() {
    const url = new URL(`api/tables/${this.#code}/socket`, document.baseURI);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    const token = tokenFor(this.#code) ?? undefined;
    socket.onopen = () => send(socket, { type: "hello", token });
    socket.onmessage = ({ data }) => this.#receive(socket, JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.#socket = null;
      if (code === NO_SUCH_TABLE) return this.#listener.gone();
      this.#listener.link(false);
      const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
      setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    };
  }

  /**
   * @param {WebSocket} socket
   * @param {any} message
   */
  #receive(socket, message) {
    const { type, id } = message;
    if (type === "ping") {
      send(socket, { type: "pong", id });
    } else if (type === "table") {
      if (!this.#socket) this.#resume(socket, message.deal);
      this.#listener.table(message);
    } else if (type === "view") {
      const frame = nextFrame(this.#frame, message);
      if (!frame) return;
      this.#frame = frame;
      this.#listener.frame(frame);
    } else if (type === "accepted" || type === "checked") {
      this.#settle(id, { ok: true, code: null, text: message.name ? word(message.name) : "" });
    } else if (type === "refused") {
      const text = message.phrase ? word(message.phrase) : message.message;
      this.#settle(id, { ok: false, code: message.code, text });
    }
  }

  /**
   * @param {WebSocket} socket
   * @param {number} currentDeal
   */
  #resume(socket, currentDeal) {
    this.#socket = socket;
    this.#failures = 0;
    this.#listener.link(true);
    for (const [id, { message, deal }] of this.#unanswered) {
      if (deal === currentDeal) send(socket, message);
      else this.#settle(id, { ok: false, code: "game_over", text: say("core.refusal.game_over") });
    }
  }

  /**
   * @param {string} id
   * @param {Answer} answer
   */
  #settle(id, answer) {
    this.#unanswered.get(id)?.settle(answer);
    this.#unanswered.delete(id);
  }
}

/**
 * @param {WebSocket} socket
 * @param {object} message
 */
function send(socket, message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}
