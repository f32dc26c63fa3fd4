import { explain } from "../net/api.js";
import { oneAtATime } from "../net/in-turn.js";
import { el } from "./dom.js";
import { switchField } from "./fields.js";
import { refusalLine } from "./widgets.js";

/**
 * A switch whose changes are saved in their order. If one fails, it goes back and says why.
 * @param {{label: string, help: string, chosen: boolean}} words
 * @param {(isOn: boolean) => Promise<unknown>} save
 */
export function savedSwitch(words, save) {
  const [field, refusal] = [switchField(words), refusalLine()];
  const inTurn = oneAtATime();

  function onchange() {
    const wanted = field.value();
    inTurn(async () => {
      refusal.textContent = "";
      await save(wanted).catch((error) => {
        refusal.textContent = explain(error);
        field.show(!wanted);
      });
    });
  }

  return { element: el("div", { onchange }, field.element, refusal), show: field.show };
}
