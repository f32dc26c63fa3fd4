/** Makes a group of buttons one stop for Tab, with the arrow keys moving inside it. */

/**
 * @param {HTMLElement} group
 * @param {number} [columns]  Without it, the buttons are one row.
 * @returns {(stop: EventTarget | null) => void}  Says which button Tab comes to.
 */
export function arrowKeys(group, columns) {
  const buttons = () => [...group.querySelectorAll("button")];

  /** @param {EventTarget | null} stop */
  function stopAt(stop) {
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  }

  group.addEventListener("focusin", (event) => stopAt(event.target));
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const all = buttons();
    const width = columns ?? all.length;
    const at = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const rowStart = at - (at % width);
    const rowEnd = rowStart + width - 1;
    const next = {
      ArrowLeft: Math.max(at - 1, rowStart),
      ArrowRight: Math.min(at + 1, rowEnd),
      ArrowUp: at - width,
      ArrowDown: at + width,
      Home: rowStart,
      End: rowEnd,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    all[next]?.focus();
  });

  return stopAt;
}
