/** The worker that runs `offline/engine.py` in Pyodide, and passes on what the page asks of it. */

import { deviceStorage } from "./storage.js";

/** @type {Map<number, Promise<any>>} Each is a `LocalSocket`, once its table is loaded. */
const sockets = new Map();
const engine = start();
engine.then(
  () => postMessage({ type: "ready" }),
  (error) => postMessage({ type: "failed", cause: String(error) }),
);

async function start() {
  const here = new URL("../", import.meta.url);
  /** @type {{runtime: string, sizes: Record<string, number>}} */
  const { runtime, sizes } = await (await fetch(new URL("build.json", here))).json();
  const indexURL = new URL(`../../${runtime}`, here).href;
  reportProgress(sizes);
  const archive = fetch(new URL("engine.zip", here)).then((answer) => answer.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/engine" });
  pyodide.pyimport("sys").path.insert(0, "/engine");
  const storage = deviceStorage(
    (isSaving) => postMessage({ type: "saving", isSaving }),
    () => postMessage({ type: "conflict" }),
  );
  return pyodide.pyimport("cardnight.offline.engine").Engine(storage);
}

/**
 * Pyodide fetches its own files, so `fetch` is where they can be counted. It waits for ever for
 * one that fails, and refuses WebAssembly that a host has given another type.
 * @param {Record<string, number>} sizes
 */
function reportProgress(sizes) {
  const plainFetch = fetch;
  const large = Object.keys(sizes).filter((name) => /\.(wasm|zip)$/.test(name));
  const total = large.reduce((sum, name) => sum + sizes[name], 0);
  let loaded = 0;

  /** @param {Response} response */
  async function count({ ok, status, body, url }) {
    if (!(ok && body)) throw new Error(`${status} for ${url}`);
    const reader = body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      loaded += read.value.length;
      postMessage({ type: "progress", share: loaded / total });
    }
  }

  globalThis.fetch = async (address, options) => {
    const fetching = plainFetch(address, options);
    if (!large.some((name) => String(address).endsWith(name))) return fetching;
    fetching
      .then((response) => count(response.clone()))
      .catch((error) => postMessage({ type: "failed", cause: String(error) }));
    const response = await fetching;
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return isMistyped ? new Response(response.body, { headers }) : response;
  };
}

/** @type {Record<string, (message: any) => Promise<unknown>>} */
const HANDLERS = {
  async request({ id, method, url, token, body }) {
    const answer = await (await engine).request(method, url, token ?? undefined, body);
    const { status, body: text, filename } = answer;
    answer.destroy();
    postMessage({ type: "answer", id, status, text, filename });
  },

  async open({ id, code }) {
    /** @param {string} data */
    const send = (data) => postMessage({ type: "frame", id, data });
    /** @param {number} code */
    const close = (code) => postMessage({ type: "closed", id, code });
    sockets.set(
      id,
      engine.then((running) => running.connect(code, send, close)),
    );
    if (await sockets.get(id)) postMessage({ type: "opened", id });
  },

  async frame({ id, data }) {
    (await sockets.get(id))?.receive(data);
  },

  async close({ id }) {
    const socket = sockets.get(id);
    sockets.delete(id);
    (await socket)?.close();
  },
};

addEventListener("message", ({ data }) =>
  HANDLERS[data.type](data).catch((error) => {
    console.error(error);
    postMessage({ type: "fault", id: data.id });
  }),
);
