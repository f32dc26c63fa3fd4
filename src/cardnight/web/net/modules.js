import { getCatalogue } from "./api.js";

/**
 * Awaits an `import()` that a press asked for. A browser may never ask twice for a module that
 * failed, so if the server answers now, the page is reloaded. If not, this rejects.
 * @template Module
 * @param {Promise<Module>} importing
 */
export function importOrReload(importing) {
  return importing.catch(async (cause) => {
    await getCatalogue();
    location.reload();
    throw cause;
  });
}
