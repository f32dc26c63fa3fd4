/** The engine in its worker, behind what look like `fetch` and a WebSocket. */

import { forget, loadText, saveText } from "../ui/storage.js";

/**
 * @typedef {object} Listener
 * @property {(share: number) => void} progress
 * @property {(isSaving: boolean) => void} saving
 * @property {() => void} conflict
 */

const FAULT = 1011;
const AT_TABLE = /^api\/tables\/(\w+)$/;

/** @param {Listener} listener */
export function startEngine(listener) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (message: any) => void>} By the id of a request, or of a socket. */
  const receivers = new Map();
  let [lastId, isReady] = [0, false];

  const ready = new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The engine's worker did not start."));
    worker.onmessage = ({ data }) => {
      if (data.type === "ready") resolve(undefined);
      else if (data.type === "failed") reject(new Error(data.cause));
      else if (data.type === "progress") listener.progress(data.share);
      else if (data.type === "saving") listener.saving(data.isSaving);
      else if (data.type === "conflict") listener.conflict();
      else receivers.get(data.id)?.(data);
    };
  }).then(() => {
    isReady = true;
  });

  /**
   * It has no deadline, since the first request waits for the download.
   * @param {string} url
   * @param {RequestInit} options
   */
  async function fetch(url, { method = "GET", headers, body }) {
    const seen = !isReady && loadText(`app.table.${url.match(AT_TABLE)?.[1]}`);
    if (seen) return new Response(seen); // so that the front page lists unfinished games at once
    const [id, token] = [++lastId, new Headers(headers).get("Cardnight-Token")];
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    await ready;
    worker.postMessage({ type: "request", id, method, url: `/${url}`, token, body: bytes });
    const { type, status, text, filename } = await new Promise((got) => receivers.set(id, got));
    receivers.delete(id);
    if (type === "fault") throw new Error("The engine failed.");
    const disposition = filename && { "Content-Disposition": `attachment; filename="${filename}"` };
    return new Response(text, { status, headers: disposition });
  }

  /** @param {string} url */
  function socket(url) {
    const [id, code] = [++lastId, url.split("/").at(-2)];
    /** @type {any} */
    const made = {
      readyState: WebSocket.CONNECTING,
      /** @param {string} data */
      send: (data) => worker.postMessage({ type: "frame", id, data }),
      close() {
        receivers.delete(id);
        worker.postMessage({ type: "close", id });
      },
    };
    receivers.set(id, (message) => {
      if (message.type === "opened") {
        made.readyState = WebSocket.OPEN;
        made.onopen?.();
      } else if (message.type === "frame") {
        if (message.data.startsWith('{"type":"table"')) saveText(`app.table.${code}`, message.data);
        made.onmessage?.(message);
      } else {
        forget(`app.table.${code}`);
        made.onclose?.({ code: message.code ?? FAULT });
      }
    });
    worker.postMessage({ type: "open", id, code });
    return made;
  }

  return { ready, fetch, socket };
}
