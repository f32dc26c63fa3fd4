/** Whether the space bar is for the focused button, or for the page's own shortcut. */

/** @type {WeakSet<EventTarget>} Those that have the focus only because they were last used. */
const used = new WeakSet();

addEventListener("click", (event) => {
  const button = event.composedPath().find((target) => target instanceof HTMLButtonElement);
  // A dialog that closes hands the focus back to the button that opened it.
  if (button && (event.detail > 0 || document.querySelector("dialog[open]"))) used.add(button);
});
addEventListener("keyup", ({ key, target }) => key === "Tab" && target && used.delete(target));

/** @param {EventTarget | null} focused */
export function buttonTakesSpace(focused) {
  return focused instanceof HTMLButtonElement && !used.has(focused);
}
