import { keep, kept } from "../net/kept.js";
import { textField } from "../pages/fields.js";
import { say } from "../shell/phrases.js";

/** A field for your name, which starts as the last one that a table took. */
export function nameField() {
  const field = textField(say("lobby.you.name"), {
    value: kept("name"),
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  });
  return { ...field, remember: () => keep("name", field.input.value.trim()) };
}
