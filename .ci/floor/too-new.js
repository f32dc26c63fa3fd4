/** Names from MDN's compatibility data that some browser in `browserslist` lacks. */

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const BROWSERS = browserslist().map((browser) => browser.split(" "));

const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

function covers(support, version) {
  if (support.flags || support.prefix || support.alternative_name) return false;
  const isRemoved = numberOf(support.version_removed) <= version;
  return numberOf(support.version_added) <= version && !isRemoved;
}

function works({ __compat: { support } }) {
  return BROWSERS.every(([name, version]) =>
    [support[MDN_NAMES[name] ?? name]].flat().some((each) => covers(each, numberOf(version))),
  );
}

/** A name that works in any one of the groups is let through: only the name is seen. */
export function tooNew(groups, except = []) {
  const features = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const fine = new Set(features.filter(([, feature]) => works(feature)).map(([name]) => name));
  const names = new Set(features.map(([name]) => name));
  return [...names].filter((name) => !fine.has(name) && !except.includes(name));
}
