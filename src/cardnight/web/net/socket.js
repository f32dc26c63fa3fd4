/** A socket that comes back by itself, even when it has died without a word. */

import { transport } from "./transport.js";

const NO_SUCH_TABLE = 4404;
const TRY_AGAIN = 1013;
const TOO_SLOW = 4429;
const TOO_MANY = 4430;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
const LONGEST_SILENCE = 15_000;
const PATIENCE = 4000;
// Doubled after each failure, so that a very slow network gets through in the end.
const LONGEST_PATIENCE = 16_000;

/**
 * @typedef {object} Listener
 * @property {() => object} hello  The first message on each new socket.
 * @property {(message: any) => void} message
 * @property {(turnedAway: boolean) => void} lost  `turnedAway`: the server has said why.
 * @property {() => void} gone
 */

export class ReconnectingSocket {
  #url;
  #listener;
  /** @type {import("./transport.js").Socket | null} */
  #socket = null;
  #failures = 0;
  /** In milliseconds, from the last refusal of the socket itself. */
  #waitAsked = 0;
  /** The one thing due next: a ping, giving up on an answer, or another try. */
  #timer = 0;
  #awaitingAnswer = false;
  #closing = new AbortController();

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    const { signal } = this.#closing;
    const wake = () => {
      if (document.hidden) return;
      if (this.#socket) this.probe();
      else this.open();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["online", "pageshow"]) addEventListener(event, wake, { signal });
  }

  /** Connects afresh. */
  open() {
    this.#hangUp();
    if (this.#closing.signal.aborted) return;
    const socket = transport.socket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === TOO_MANY) return this.#retry(true, this.#waitAsked);
      if (code !== NO_SUCH_TABLE) return this.#retry(code === TRY_AGAIN || code === TOO_SLOW);
      this.close();
      this.#listener.gone();
    };
    this.#awaitAnswer();
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Asks for a sign of life, and starts over if none comes. */
  probe() {
    if (!this.#socket || this.#awaitingAnswer) return;
    this.send({ type: "ping", id: 0 });
    this.#awaitAnswer();
  }

  /** @param {any} message */
  #receive(message) {
    // Before anything is drawn, since the server times this.
    if (message.type === "ping") this.send({ type: "pong", id: message.id });
    if (message.type === "table") {
      if (this.#failures) reloadIfUpgraded();
      this.#failures = 0;
    }
    if (message.type === "refused" && message.id === null)
      this.#waitAsked = 1000 * (message.phrase.details?.seconds ?? 0);
    this.#awaitingAnswer = false;
    this.#after(LONGEST_SILENCE, () => this.probe());
    this.#listener.message(message);
  }

  #awaitAnswer() {
    this.#awaitingAnswer = true;
    const patience = Math.min(PATIENCE * 2 ** this.#failures, LONGEST_PATIENCE);
    this.#after(patience, () => this.#retry(false));
  }

  /**
   * @param {boolean} turnedAway
   * @param {number} [atLeast]
   */
  #retry(turnedAway, atLeast = 0) {
    this.#hangUp();
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    this.#after(atLeast + wait * (0.5 + Math.random() / 2), () => this.open());
    this.#listener.lost(turnedAway);
  }

  /** A dead socket may take minutes to close, so nothing waits for it. */
  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /**
   * @param {number} wait
   * @param {() => void} task
   */
  #after(wait, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, wait);
  }
}

/** A server that came back as a newer release no longer has the files that this page may need. */
async function reloadIfUpgraded() {
  const answer = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) location.reload();
}
