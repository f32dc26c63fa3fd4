/** The board: its spaces, their coordinates, and a bar through each sequence. */

import { arrowKeys } from "../../ui/arrow-keys.js";
import { el, fill, set, svg } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { spaceButton } from "./space.js";
import { endsOf } from "./view.js";

/**
 * @param {import("./view.js").StaticData} staticData
 * @param {(space: string) => void} onTap
 */
export function board({ board: rows }, onTap) {
  const size = rows.length;
  const spaces = new Map(
    rows.flatMap((row, y) =>
      row.map(({ space, card }, x) => {
        const button = spaceButton(space, card, () => onTap(space));
        return [space, { ...button, card, x, y }];
      }),
    ),
  );
  const buttons = [...spaces.values()].map((space) => space.element);
  const bars = svg("svg", { class: "bars", "aria-hidden": true });
  const grid = el(
    "div",
    { class: "spaces", role: "group", "aria-label": say("sequence.screen.board") },
    buttons,
    bars,
  );
  const letters = rows[0].map(({ space }) => space.slice(0, 1));
  const numbers = rows.map(([{ space }]) => space.slice(1));
  const element = el(
    "div",
    { class: "board" },
    ruler("top", letters),
    ruler("side", numbers),
    grid,
  );
  arrowKeys(grid, size)(buttons[0]);

  /** @param {string} name */
  function at(name) {
    const space = spaces.get(name);
    if (!space) throw new Error(`The board has no space ${name}.`);
    return space;
  }

  /** @param {import("./view.js").Sequence} sequence */
  function bar({ spaces: line }) {
    const [from, to] = [at(line[0]), at(line[line.length - 1])];
    const [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(
      (n) => `${((n + 0.5) * 100) / size}%`,
    );
    return svg("line", { x1, y1, x2, y2, "data-ends": `${line[0]}-${line.at(-1)}` });
  }

  /**
   * @param {import("./view.js").View} view
   * @param {import("./selection.js").Choice} choice
   */
  function update(view, choice) {
    const lit = choice.card ? view.targets[choice.card] : [];
    const own = view.seat === null ? undefined : view.teams[view.seat];
    const ends = endsOf(choice.play ?? "");
    const preview = ends.length ? spacesBetween(ends[0], ends[1]) : [];
    for (const [name, space] of spaces) {
      const [aimed, last] = [name === choice.space, name === view.last_move?.space];
      space.update({
        owner: view.chips[name],
        ghost: aimed ? own : last ? view.last_move?.team : undefined,
        sequence: view.sequences.findLast((made) => made.spaces.includes(name))?.team,
        held: view.turn !== null && Boolean(space.card && view.targets[space.card]?.includes(name)),
        lit: choice.space ? aimed || preview.includes(name) : lit.includes(name),
        aimed,
        last,
      });
    }
    set(element, { "data-choosing": lit.length > 0 });
    fill(bars, view.sequences.map(bar));
  }

  /**
   * @param {string} start
   * @param {string} end
   */
  function spacesBetween(start, end) {
    const [from, to] = [at(start), at(end)];
    const [across, down] = [to.x - from.x, to.y - from.y];
    return Array.from(
      { length: Math.max(Math.abs(across), Math.abs(down)) + 1 },
      (_, step) => rows[from.y + step * Math.sign(down)][from.x + step * Math.sign(across)].space,
    );
  }

  return { element, update, at };
}

/**
 * @param {string} edge
 * @param {string[]} marks
 */
function ruler(edge, marks) {
  const spans = marks.map((mark) => el("span", {}, mark));
  return el("div", { class: `ruler ruler-${edge}`, "aria-hidden": true }, spans);
}
