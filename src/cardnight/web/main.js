/** Starts the client: fetches the games and the phrases, then shows the page that the URL names. */

import { isOneDevice } from "./hotseat/saved-tables.js";
import { getCatalogue, getPhrases } from "./net/api.js";
import { offers, setFeatures } from "./net/features.js";
import { readCode, takeSeatFrom } from "./net/links.js";
import { noteVisit } from "./net/tokens.js";
import { showFront } from "./pages/front/page.js";
import { adoptLanguage } from "./settings/language.js";
import { el } from "./ui/dom.js";
import { say, setPhrases } from "./ui/phrases.js";
import { guardSecondPresses } from "./ui/press-guard.js";
import { showNotice } from "./ui/widgets.js";

/** @import { Catalogue } from "./net/api.js" */

const { language, notice } = adoptLanguage();
const unreachable = el("main", { id: "unreachable", class: "notice" }, notice);

/**
 * By the first part of the path. Each is given the second, such as a game's name.
 * @type {Record<string, () => Promise<(argument: string, catalogue: Catalogue) => unknown>>}
 */
const PAGES = {
  learn: async () => (await import("./pages/learn/page.js")).showLesson,
  watch: async () => (await import("./pages/watch/page.js")).showWatch,
  rules: async () => (await import("./pages/rules/page.js")).showRules,
  judge: async () => (await import("./games/thirteen/judge.js")).showJudge,
  replay: async () => (await import("./pages/replay/page.js")).showReplay,
  find: async () => (await import("./pages/find/page.js")).showFind,
  me: async () => (await import("./pages/players/page.js")).showMe,
  player: async () => (await import("./pages/players/public.js")).showPublicProfile,
  leaderboard: async () => (await import("./pages/players/leaderboard.js")).showLeaderboard,
  tournament: async () => (await import("./pages/tournament/page.js")).showTournament,
  season: async () => (await import("./pages/tournament/season.js")).showSeason,
  daily: async () => (await import("./pages/daily/page.js")).showDaily,
  challenge: async () => (await import("./pages/daily/challenge.js")).showChallenge,
  puzzles: async () => (await import("./pages/puzzles/page.js")).showPuzzles,
  review: async () => (await import("./pages/review/page.js")).showReview,
};

/** @type {Record<string, import("./net/features.js").Feature>} What a page cannot do without. */
const NEEDS = {
  review: "search",
  ...Object.fromEntries(
    ["find", "player", "leaderboard", "tournament", "season", "daily", "challenge"].map((page) => [
      page,
      "players",
    ]),
  ),
};

const isTooOld = Boolean(document.getElementById("too-old"));
export const phrasesLoaded = isTooOld
  ? null
  : getPhrases(language).then((all) => setPhrases(language, all));

async function start() {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const code = /^t\//i.test(path) && readCode(`/${path}`);
  if (code) {
    // A token in the fragment must not stay in sight, or be passed on with the address.
    const { hash, search } = location;
    history.replaceState(history.state, "", `t/${code}${search}`);
    await takeSeatFrom(hash, code);
  }

  const [catalogue] = await Promise.all([getCatalogue(), phrasesLoaded]);
  setFeatures(catalogue.features);
  if (offers("app")) import("./offline/hosted.js").catch(console.warn);

  if (code) return goTo(code, catalogue).catch(giveUp);

  const [page, argument = ""] = path.split("/");
  if (Object.hasOwn(NEEDS, page) && !offers(NEEDS[page]))
    return showNotice(say("app.needs_server"), el("p", {}, say("app.left_out")));
  if (Object.hasOwn(PAGES, page)) return (await PAGES[page]())(argument, catalogue);
  if (path) return showNotice(say("web.no_such_page"));

  // Staying in this document means that no part of a deal's opening is spent on loading.
  await showFront(catalogue, (newCode) => {
    history.pushState(null, "", `t/${newCode}`);
    // A browser never asks twice for a module that failed, so only a reload can mend that.
    goTo(newCode, catalogue).catch(() => location.reload());
  });
}

/**
 * @param {string} code
 * @param {Catalogue} catalogue
 */
async function goTo(code, catalogue) {
  noteVisit(code);
  if (isOneDevice(code)) {
    const { showOneDevice } = await import("./hotseat/page.js");
    return showOneDevice(code, catalogue);
  }
  const { showTable } = await import("./table/page.js");
  return showTable(code, catalogue);
}

/** @param {unknown} cause */
function giveUp(cause) {
  console.error(cause);
  document.body.replaceChildren(unreachable);
}

unreachable.querySelector("button")?.addEventListener("click", () => location.reload());
addEventListener("popstate", () => location.reload());
guardSecondPresses();
if (!isTooOld) start().catch(giveUp);
