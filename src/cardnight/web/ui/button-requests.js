import { explain } from "../net/api.js";
import { set } from "./dom.js";
import { refusalLine } from "./widgets.js";

/** Requests made by pressing a button: one at a time, with any refusal shown in `refusal`. */
export function buttonRequests() {
  const refusal = refusalLine();
  let busy = false;

  /**
   * @param {HTMLElement} button
   * @param {() => Promise<unknown>} request
   */
  async function attempt(button, request) {
    if (busy) return;
    busy = true;
    refusal.textContent = "";
    set(button, { "aria-busy": true });
    try {
      await request();
    } catch (error) {
      refusal.textContent = explain(error);
    }
    set(button, { "aria-busy": null });
    busy = false;
  }

  return { refusal, attempt };
}
