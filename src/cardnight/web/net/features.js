/**
 * What is on offer where this client runs. `api/catalogue.py` says what each means.
 *
 * @typedef {"friends" | "players" | "search" | "app"} Feature
 */

/** @type {Feature[]} */
let features = [];

/** @param {Feature[]} offered */
export function setFeatures(offered) {
  features = offered;
}

/** @param {Feature} feature */
export function offers(feature) {
  return features.includes(feature);
}
