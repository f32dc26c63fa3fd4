/**
 * A table's code from what somebody typed or pasted: the code in any letter case and with any
 * spaces or hyphens, or a link. The server decides whether there is such a table.
 * @param {string} typed
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC");
  const linked = text.match(/\/t\/((?:[\w-]|%20)+)/i)?.[1].replaceAll("%20", "");
  return (linked ?? text).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
