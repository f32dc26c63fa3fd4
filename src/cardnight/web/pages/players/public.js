/** What a player has chosen to show to anyone. */

import { explain, request } from "../../net/api.js";
import { say } from "../../ui/phrases.js";
import { showNotice } from "../../ui/widgets.js";
import { figuresAt } from "./figures.js";
import { loadFrame, nameOrNobody, note, panel, showFrame } from "./frame.js";

/**
 * @param {string} id
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showPublicProfile(id, { games }) {
  await loadFrame();
  const profile = await request(`api/players/${id}`).catch((error) => showNotice(explain(error)));
  if (!profile) return;
  const panels = games.flatMap(({ name }) => {
    const figures = figuresAt(name, profile);
    return figures.length ? panel(say(`${name}.title`), figures) : [];
  });
  const parts = panels.length ? panels : [note(say("progress.public.nothing"))];
  await showFrame(nameOrNobody(profile.name), async () => parts);
}
