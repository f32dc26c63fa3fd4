/** The way to the tables: the network, unless the offline app has put its engine in its place. */

/**
 * @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket
 */

export const transport = {
  /** @type {(url: string, options: RequestInit) => Promise<Response>} */
  fetch: (url, options) => fetch(url, options),
  /** @type {(url: string) => Socket} */
  socket: (url) => new WebSocket(url),
  /** Begins the names under which tokens are kept, since both may share one origin's storage. */
  tokenPrefix: "",
};
