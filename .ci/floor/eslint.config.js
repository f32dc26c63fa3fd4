import compat from "eslint-plugin-compat";
import { data, tooNew } from "./too-new.js";

const { api, html, javascript } = data;
const message = "It is too new for the browsers in package.json.";

// The client's own objects use these names too, and every service worker has a `controller`.
const OUR_OWN = ["controller", "drop", "move", "ready", "take", "watch"];

// The plugin knows globals and their members. These are the members of other objects, by name.
const owners = Object.keys(api).filter((name) => /^(Document|Node|(HTML\w*)?Element)$/.test(name));
const members = tooNew(
  [...owners.map((name) => api[name]), ...Object.values(javascript.builtins)],
  OUR_OWN,
);
const statics = Object.entries(api).flatMap(([object, features]) =>
  tooNew([features])
    .filter((name) => name.endsWith("_static"))
    .map((name) => ({ object, property: name.replace("_static", ""), message })),
);
const attributes = tooNew(
  [html.global_attributes, ...Object.values(html.elements)],
  [...OUR_OWN, "autocorrect"],
);

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    settings: { lintAllEsApis: true },
    rules: {
      "no-restricted-properties": [
        "error",
        ...statics,
        ...members.map((property) => ({ property, message })),
      ],
      "no-restricted-syntax": [
        "error",
        ...attributes.map((name) => ({
          selector: `ObjectExpression > Property[key.name="${name}"]`,
          message: `${name}: ${message}`,
        })),
      ],
    },
  },
];
