/**
 * Text under keys, in IndexedDB, for `offline/store.py`. What cannot be stored is kept in memory,
 * and goes with the next write that can.
 */

const DATABASE = "cardnight";
const VERSION = 1;
const STORE = "texts";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {(isSaving: boolean) => void} onSaving  Told after each write whether it lasted.
 * @param {() => void} onConflict  Another window has changed what this one was about to.
 */
export function deviceStorage(onSaving, onConflict) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  /** @type {Promise<IDBDatabase> | null} */
  let opening = null;

  /** @param {IDBTransactionMode} mode */
  async function begin(mode) {
    try {
      opening ??= open();
      return (await opening).transaction(STORE, mode).objectStore(STORE);
    } catch (error) {
      opening = null;
      throw error;
    }
  }

  function open() {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return resultOf(request);
  }

  /**
   * @param {string} key
   * @param {string | undefined} expected
   * @param {[string, string][]} entries
   */
  async function write(key, expected, entries) {
    const store = await begin("readwrite");
    if (!unsaved.has(key) && (await resultOf(store.get(key))) !== expected) return false;
    for (const [name, text] of [...unsaved, ...entries]) store.put(text, name);
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
    });
    return true;
  }

  /**
   * @param {IDBKeyRange} range
   * @param {number} most
   */
  async function lastStored(range, most) {
    const request = (await begin("readonly")).openCursor(range, "prev");
    /** @type {[string, string][]} */
    const found = [];
    for (let cursor = await resultOf(request); cursor && found.length < most; ) {
      found.push([String(cursor.key), cursor.value]);
      cursor.continue();
      cursor = await resultOf(request);
    }
    return found;
  }

  return {
    /** @param {string} key */
    get: async (key) =>
      unsaved.get(key) ??
      begin("readonly").then(
        (store) => resultOf(store.get(key)),
        () => undefined,
      ),

    /**
     * @param {string} key
     * @param {string | undefined} expected
     * @param {string} json
     */
    async put(key, expected, json) {
      const [entries, waiting] = [Object.entries(JSON.parse(json)), [...unsaved]];
      const isStored = await write(key, expected, entries).catch(() => null);
      if (isStored === false) {
        if (expected !== undefined) onConflict();
        return false;
      }
      if (isStored) {
        for (const [name, text] of waiting) if (unsaved.get(name) === text) unsaved.delete(name);
      } else {
        for (const [name, text] of entries) unsaved.set(name, text);
      }
      onSaving(Boolean(isStored));
      return true;
    },

    /**
     * @param {string} prefix
     * @param {string} before
     * @param {number} most
     */
    async last(prefix, before, most) {
      const range = IDBKeyRange.bound(prefix, prefix + before, false, true);
      const stored = await lastStored(range, most).catch(() => []);
      const all = [...stored, ...[...unsaved].filter(([key]) => range.includes(key))];
      return JSON.stringify(all.sort(([one], [other]) => (one < other ? 1 : -1)).slice(0, most));
    },
  };
}
