import { textField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { loadText, saveText } from "../ui/storage.js";

/** A field for your name, which starts as the last one that a table took. */
export function nameField() {
  const field = textField(say("lobby.you.name"), {
    value: loadText("name"),
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  });
  return { ...field, remember: () => saveText("name", field.input.value.trim()) };
}
