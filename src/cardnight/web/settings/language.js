/** Which language the page speaks: the player's choice, or else the browser's first that we have. */

import { el } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { loadText, reloadWithUnsaved, saveText } from "../ui/storage.js";

/** The server puts one in the page for each language. */
const OFFERED = [...document.querySelectorAll("template")].filter(({ lang }) => lang);

/** Sets <html lang>. Returns the language, and its notice for a server that doesn't answer. */
export function adoptLanguage() {
  const wanted = [loadText("language"), ...navigator.languages];
  const tags = wanted.flatMap((tag) => (tag ? [tag, tag.split("-")[0]] : []));
  const { lang, content } = tags.map(offered).find(Boolean) ?? OFFERED[0];
  document.documentElement.lang = lang;
  return { language: lang, notice: content };
}

/** @param {string} tag */
function offered(tag) {
  return OFFERED.find(({ lang }) => lang.toLowerCase() === tag.toLowerCase());
}

/** Each language goes by its own name. A choice reloads the page, which keeps any seat. */
export function languagePicker() {
  const options = OFFERED.map(({ lang, dataset }) =>
    el(
      "option",
      { value: lang, lang, selected: lang === document.documentElement.lang },
      dataset.name,
    ),
  );
  const picker = el("select", { class: "language", "aria-label": say("language.label") }, options);
  picker.addEventListener("change", () => {
    saveText("language", picker.value);
    reloadWithUnsaved();
  });
  return picker;
}
