/** The host's form for how the table is run. It offers only what the game has. */

import { gameOf, liveChanges } from "../table/commands.js";
import { el, fill } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { endField, lengthFields } from "./match-fields.js";
import { DEFAULT_LEVEL } from "./options.js";
import { reactionField } from "./reaction-slider.js";

const CLOCKS = [null, 15, 30, 60, 120];

/** @param {import("../table/session.js").Session} session */
export function tableSettingsForm(session) {
  const fields = {
    turn_clock: choiceField({
      ...wordsFor("turn_clock"),
      choices: CLOCKS,
      chosen: null,
      wordFor: (count) => (count ? say("lobby.house.seconds", { count }) : say("lobby.rules.off")),
    }),
    target: targetField(session),
    ...lengthFields(),
    winner_leads: switchField({ ...wordsFor("winner_leads"), chosen: false }),
    hints: switchField({
      label: say("hints.house.label"),
      help: say("hints.house.help"),
      chosen: false,
    }),
    reaction: reactionField(() => {
      const level = session.info.seats.find((sitter) => sitter?.bot)?.bot;
      return session.catalogue.reactions[level ?? DEFAULT_LEVEL];
    }),
  };
  const named = /** @type {[keyof typeof fields, (typeof fields)["winner_leads"]][]} */ (
    Object.entries(fields)
  );

  const { refusal, send, update } = liveChanges(session, () => {
    const game = gameOf(session);
    fields.turn_clock.element.hidden = game.real_time;
    fields.reaction.element.hidden = !game.real_time;
    fields.winner_leads.element.hidden = !game.winner_may_lead;
    for (const [name, field] of named) field.show(session.info.house[name]);
  });

  function onchange() {
    // A value that another client set may be none of the choices here, and then it stays.
    const chosen = named.map(([name, { value }]) => [name, value()]);
    const house = Object.fromEntries(chosen.filter(([, value]) => value !== undefined));
    send("house", { house: { ...session.info.house, ...house } });
  }

  const element = el("div", { class: "live-fields", onchange });
  fill(
    element,
    named.map(([, field]) => field.element),
    refusal,
  );
  update();
  return { element, update };
}

/**
 * Its choices follow the scoring. A target from before a change of rules stays among them.
 * @param {import("../table/session.js").Session} session
 */
function targetField(session) {
  const element = el("div");
  let field = endField("target", []);
  let offered = "";
  return {
    element,
    value: () => field.value(),
    /** @param {unknown} value */
    show(value) {
      const { match, house } = session.info;
      const scores = [...new Set([...match.targets, house.target ?? match.targets[0]])];
      if (String(scores) !== offered) {
        offered = String(scores);
        field = endField(
          "target",
          scores.sort((one, other) => one - other),
        );
        fill(element, field.element);
      }
      field.show(value);
    },
  };
}

/** @param {string} name */
function wordsFor(name) {
  return { label: say(`lobby.house.${name}.label`), help: say(`lobby.house.${name}.help`) };
}
