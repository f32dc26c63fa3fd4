import { data, tooNew } from "./too-new.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const message = (name) => `${name} is too new for the browsers in package.json`;
const refuse = (names) => [names, { message }];

// A browser that ignores these loses only polish, or is given a prefixed twin.
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "accent-color",
  "field-sizing",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];
const CURSORS = ["css3-cursors", "css3-cursors-grab", "css3-cursors-newer"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: CURSORS },
    ],
    "at-rule-disallowed-list": refuse(tooNew([atRules])),
    "function-disallowed-list": refuse(tooNew([types, types.color, types.image])),
    "property-disallowed-list": refuse(tooNew([properties], OPTIONAL)),
    "selector-pseudo-class-disallowed-list": refuse(tooNew([selectors])),
    "selector-pseudo-element-disallowed-list": refuse(tooNew([selectors])),
    "unit-disallowed-list": refuse(tooNew([types.length])),
    // Until iOS 17.2 and Chrome 120, a nested rule that starts with a letter is dropped.
    "selector-nested-pattern": [/^[^a-z]/i, { splitList: true, message }],
  },
};
