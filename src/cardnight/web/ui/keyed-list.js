/** Lists whose elements outlast a redraw, and with them the focus and any press under way. */

/**
 * @template Key
 * @template {Element} Item
 * @param {Element} parent  It holds nothing else.
 * @param {(key: Key, index: number) => Item} create  Called once for as long as a key is shown.
 */
export function keyedList(parent, create) {
  /** @type {Map<Key, Item>} */
  const items = new Map();

  /**
   * Shows one element for each key, in this order. Those that are in order already never move.
   * @param {Key[]} keys  No two alike.
   */
  function show(keys) {
    const focused = document.activeElement;
    for (const [key, item] of items) {
      if (keys.includes(key)) continue;
      item.remove();
      items.delete(key);
    }
    for (const [index, key] of keys.entries()) {
      const item = items.get(key) ?? create(key, index);
      items.set(key, item);
      if (parent.children[index] !== item) parent.insertBefore(item, parent.children[index]);
    }
    // An element that is moved loses the focus.
    const lost = focused !== document.activeElement && parent.contains(focused);
    if (lost && focused instanceof HTMLElement) focused.focus();
  }

  return { items, show };
}
