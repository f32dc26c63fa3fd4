/** A seat's calls: one button that flips until it is time for "Speed!", and one to catch. */

import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { keyCap, keyName } from "./keys.js";
import { onPress } from "./pointers.js";

/**
 * @param {import("../../table/screen.js").Table} table
 * @param {import("./keys.js").KeyMap} keys
 */
export function callButtons(table, keys) {
  const [caller, catcher] = [callButton(keys.call), callButton(keys.catch)];
  /** @type {Set<string>} So that a double tap counts once. */
  const unanswered = new Set();
  let live = false;

  /** @param {string} key */
  function callButton(key) {
    const label = el("span");
    const attributes = { class: "button", "aria-keyshortcuts": keyName(key) };
    const element = el("button", attributes, label, keyCap(key));
    let move = "";

    // An early call is sent too: its refusal says what is in the way.
    async function press() {
      const called = move;
      if (!live || element.hidden || unanswered.has(called)) return;
      unanswered.add(called);
      const wasReady = element.classList.contains("primary");
      const answer = await table.play(called);
      unanswered.delete(called);
      // If it was ready, someone else has just done it, and the table shows that.
      if (!answer.ok && !wasReady) table.refuse(answer.text);
    }

    /**
     * @param {string} offered
     * @param {boolean} ready
     */
    function offer(offered, ready) {
      move = offered;
      label.textContent = say(`speed.screen.call.${move}`);
      element.classList.toggle("primary", ready);
      set(element, { "data-call": move, "aria-disabled": !ready });
    }

    onPress(element, press);
    return { element, press, offer };
  }

  return {
    element: el("div", { class: "speed-calls" }, catcher.element, caller.element),
    call: caller.press,
    catch: catcher.press,

    /**
     * @param {import("./view.js").View} view
     * @param {boolean} inPlay
     * @param {boolean} out
     * @param {string | null} [shown]  The move that the server is pointing out.
     */
    draw(view, inPlay, out, shown) {
      live = inPlay;
      caller.offer(out ? "speed" : "flip", live && (out || view.legal.includes("flip")));
      set(caller.element, { "data-lit": live && caller.element.dataset.call === shown });
      catcher.offer("catch", view.legal.includes("catch"));
      catcher.element.hidden = !view.rules.jokers;
    },
  };
}
