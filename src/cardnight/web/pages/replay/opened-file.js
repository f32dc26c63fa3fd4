/** Carries an opened file to the next page of this tab, since no address names it. */

const KEY = "cardnight.handover";

/**
 * @param {File} record
 * @returns {Promise<() => void>} To call on leaving.
 */
export async function passFileOn(record) {
  const bytes = new Uint8Array(await record.arrayBuffer());
  return () => {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ name: record.name, text }));
    } catch {
      // The next page asks for the file instead.
    }
  };
}

export function passedFile() {
  try {
    const { name, text } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
    return new File([Uint8Array.from(String(text), (char) => char.charCodeAt(0))], name);
  } catch {
    return null;
  }
}
