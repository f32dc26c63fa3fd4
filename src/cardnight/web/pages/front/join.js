import { getTable, Refusal, request } from "../../net/api.js";
import { readCode, takeSeatFrom } from "../../net/links.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";
import { say } from "../../ui/phrases.js";

const TOURNAMENT_CODE = 7; // characters; a table's has six

/**
 * The front page's form for a code, or a pasted link.
 * @param {(code: string) => void} goToTable
 */
export function joinForm(goToTable) {
  const { element, input } = textField(say("web.front.join_with_code"), {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    enterkeyhint: "go",
    maxlength: 500,
  });
  const { refusal, attempt } = buttonRequests();
  const button = el("button", { class: "button" }, say("web.front.join"));

  async function join() {
    const typed = readCode(input.value);
    if (!typed) throw new Refusal(say("web.front.code_missing"));
    if (typed.length === TOURNAMENT_CODE && (await isTournament(typed))) {
      const [fragment = ""] = input.value.match(/#\S+/) ?? [];
      return location.assign(new URL(`tournament/${typed}${fragment}`, document.baseURI));
    }
    const { code } = await getTable(typed);
    await takeSeatFrom(input.value, code);
    goToTable(code);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, join);
  }

  const oninput = () => refusal.replaceChildren();
  return el("form", { class: "join", onsubmit, oninput }, element, button, refusal);
}

/** @param {string} code */
function isTournament(code) {
  return request(`api/tournaments/${encodeURIComponent(code)}`).then(Boolean, () => false);
}
