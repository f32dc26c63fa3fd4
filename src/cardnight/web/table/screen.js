/**
 * The contract between a page and a game's screen.
 *
 * `games/NAME/screen.js` exports the members of `ScreenModule`, and `games/NAME/style.css` stands
 * beside it. A screen draws frames and asks its `Table` for moves. It knows nothing of sockets,
 * so anything that can make frames can drive it.
 *
 * @typedef {object} ScreenModule
 * @property {(root: HTMLElement, table: Table) => Screen} mount
 *   Called afresh for each deal. `root` is empty, lies on the felt, fills the window below the top
 *   bar, and has the classes `screen` and NAME. It is a size container called `screen`: its
 *   descendants can use `cqw`, `cqh` and `@container screen (...)`.
 * @property {(move: string, root: HTMLElement) => Pointer} pointAt
 *   For a hint: a legal move in words, and where it is on the screen that was mounted in `root`.
 * @property {LessonControls} lessonControls
 * @property {(view: any) => import("./tracker.js").Tally} [tallyOf]  For the card tracker.
 * @property {(frame: Frame, table: Table) => Figure[]} [figuresOf]  For the end screen.
 * @property {(info: TableInfo, seat: number) => Team} [teamOf]
 *   In a game with teams, the one that a seat will play for. The lobby shows it before any view.
 * @property {(root: HTMLElement, table: Table, sharing: Sharing) => Screen} [mountTogether]
 *   For a real-time game: in place of `mount` when every seat is played at this device.
 *
 * @typedef {{text: string, elements: (Element | null)[]}} Pointer
 * @typedef {import("../ui/phrases.js").Phrase} Phrase
 * @typedef {{move: string, chance: number | null, points: number | null, certain: boolean}} HintChoice
 * @typedef {{seq: number, move: string, reason: Phrase, level: string, choices: HintChoice[],
 *   verdict: Phrase | null}} Hint
 * @typedef {{name: string, colour: string}} Team  The colour is CSS: "var(--blue)".
 *
 * @typedef {object} LessonControls  How a lesson finds its way round the screen.
 * @property {string} hand  A selector. The chosen cards' buttons in it are `aria-pressed`.
 * @property {(move: string, root: HTMLElement) => string[]} buttonsFor  Selectors.
 * @property {(root: HTMLElement, listener: (why: string) => void) => void} [onRefusedPress]
 *   A button that already says why its move is illegal sends nothing, but pressing it is a try.
 *
 * @typedef {object} Sharing
 * @property {import("../hotseat/saved-tables.js").Arrangement} arrangement
 * @property {Pick<Table, "play">[]} seats
 * @property {(show: (seat: number, frame: Frame) => void, signal: AbortSignal) => void} follow
 *   Hands over each seat's frames of this deal, beginning with the latest.
 *
 * @typedef {object} Screen
 * @property {(frame: Frame) => void | Promise<unknown>} show
 *   Draws a frame at once; the next may come at any time. If it returns a promise for the last
 *   frame, the end screen waits for it.
 * @property {() => void} destroy  Stops timers, and removes listeners outside `root`.
 */

/**
 * @template [View=any]
 * @typedef {object} Frame
 * @property {View} view  The library's view; `view.seat` is null for a spectator.
 * @property {Result | null} result
 * @property {import("./narration.js").Narration} narration
 *   The news goes on the status line, and the outcome on the end screen, with no help from the
 *   screen. The screen shows the prompt, or one of its own about a card in mid-choice.
 * @property {number} seq
 * @property {number} deal
 * @property {string} [commitment]  To this deal's secret.
 * @property {Ending | null} [ending]  Comes with the result.
 * @property {boolean} [opening]  True until the server says that play has begun.
 * @property {boolean} [paused]  The opening is not running out.
 * @property {{move: string | null}} [nudge]  The table waits for you. In time it names a move.
 * @property {Record<number, number>} [lockedUntil]  By seat, on the clock of `performance.now()`.
 * @property {number} startsAt  When the opening ends, on the clock of `performance.now()`.
 * @property {number | null} [turnEndsAt]  When the turn clock runs out, on the same clock.
 * @property {string[][]} [hands]  In a replay: every seat's cards, to be shown face up.
 * @property {boolean} [tookBack]  It is an earlier position, come back.
 * @property {boolean} fresh
 *   True if `view.events` have just happened, and deserve to be animated. False after a gap or a
 *   reload, and when the same events come a second time.
 */

/**
 * @typedef {object} Table
 * @property {GameInfo} game
 * @property {TableInfo} info  Always the latest, so read it when you draw.
 * @property {Connections | null} [connections]  At a real-time table, once they are measured.
 * @property {(seat: number) => string} nameOf  "Ana", "Bot 2", or "You" for your nameless seat.
 * @property {(sentence: import("./narration.js").Sentence) => string} word
 * @property {(seat: number, key: string) => string} sayOf
 *   A sentence about a seat: the phrase `KEY.you` for your own, else `KEY.they` with `{name}`.
 * @property {(move: string) => Promise<Answer>} play  Never rejects, and shows nothing by itself.
 * @property {(move: string) => Promise<Answer>} check  Asks about a move without making it.
 * @property {HTMLElement} statusLine
 *   Two lines of fixed height (`--status-height`): what just happened, over the prompt or a
 *   refusal. It is the live region. The screen puts it wherever it suits the layout.
 * @property {(text: string, options?: {urgent?: boolean}) => void} prompt
 *   Says whose turn it is, or what to do. `urgent` lights it up: the player should act.
 * @property {(text: string) => void} refuse  Shows a refusal in the prompt's place for a while.
 * @property {(text: string) => void} announce  Replaces the line about what just happened.
 */

/**
 * `text` is worded for the player: the name of a checked move ("" if none), or why it is refused.
 * @typedef {{ok: boolean, code: string | null, text: string}} Answer
 *
 * @typedef {{label: string, value: string, note?: string}} Figure
 *
 * @typedef {object} Ending  Its lists go by seat.
 * @property {{commitment: string, secret: string, contributions: string[]}} proof
 * @property {(number | null)[]} first_moves  The `seq` of the last view before a seat first moved.
 * @property {number} milliseconds
 * @property {number[]} cards_played
 * @property {number[]} races_won
 *
 * @typedef {object} Result
 * @property {number[]} winners  Empty for a draw.
 * @property {string} reason
 * @property {number[]} [places]
 * @property {number[]} [points]
 *
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {number[]} player_counts
 * @property {number} default_players
 * @property {boolean} real_time
 * @property {boolean} winner_may_lead
 * @property {Option[]} options
 * @property {Record<string, Record<string, Choice>>} presets
 * @property {string[]} levels  Of its bots.
 * @property {any} furniture  The static data: what never changes, such as a board's layout.
 *
 * @typedef {string | number | boolean} Choice
 * @typedef {{name: string, choices: Choice[], default: Choice | null, bounds: number[] | null}} Option
 *
 * @typedef {object} Fixture  The event that a table is part of.
 * @property {"tournament" | "daily" | "challenge"} kind
 * @property {string} event
 * @property {boolean} fixed_cards
 * @property {boolean} sealed  Other tables play the same cards.
 * @property {boolean} paused
 * @property {boolean} over
 *
 * @typedef {object} TableInfo
 * @property {string} code
 * @property {string} game
 * @property {number} players
 * @property {Record<string, any>} rules
 * @property {boolean} from_setup
 * @property {boolean} [rated]
 * @property {Fixture | null} [fixture]
 * @property {"lobby" | "playing" | "finished"} phase
 * @property {number} deal
 * @property {string} next_commitment  To the secret of the deal after this one.
 * @property {number | null} seat  Yours.
 * @property {boolean} hosting
 * @property {(Sitter | null)[]} seats
 * @property {TableSettings} house
 * @property {number[]} [scores]  Of every seat, free or not.
 * @property {number[]} champions  The seats that have won the match.
 * @property {MatchInfo} match
 * @property {{seat: number, name: string | null, bot: string | null}[]} [departed]
 *   Those who played the last deal, and no longer sit where they did.
 * @property {boolean} [host_present]
 * @property {number} watchers
 * @property {import("../ui/phrases.js").Phrase | null} trouble  Why nothing can be stored.
 * @property {import("../ui/phrases.js").Phrase | null} [bot_notice]  A bot is below its level.
 * @property {{id: number, seat: number, name: string | null}[]} claims  For a host to answer.
 * @property {number | null} claiming  The seat that you have asked for.
 *
 * @typedef {{round_trips: (number | null)[], beyond_cap: number[], cap: number}} Connections
 *
 * @typedef {object} MatchInfo
 * @property {number} played  Deals.
 * @property {number | null} ends_at  In Unix time.
 * @property {{deal: number, points: number[]}[]} sheet  The latest deals, oldest first.
 * @property {number[]} targets  That suit the scoring.
 *
 * @typedef {object} Sitter
 * @property {string | null} name
 * @property {string | null} bot  Its level.
 * @property {number} score
 * @property {boolean} host
 * @property {boolean} away
 * @property {boolean} minded  By a bot, until its owner is back.
 * @property {boolean} ready  For a rematch.
 * @property {number} [hints]  Taken in this deal.
 * @property {boolean} [closed]  To people, until this deal ends.
 *
 * @typedef {object} TableSettings
 * @property {number | null} turn_clock
 * @property {number | null} target
 * @property {number | null} deals
 * @property {number | null} minutes
 * @property {boolean} winner_leads
 * @property {boolean} hints  Among several people.
 * @property {number | null} reaction  The bots' median, in milliseconds, in place of their level's.
 */

import { loadStylesheet } from "../ui/stylesheets.js";

/**
 * Fetches a game's screen and its styles.
 * @param {string} name
 * @returns {Promise<ScreenModule>}
 */
export async function loadScreen(name) {
  const styles = loadStylesheet(`games/${name}/style.css`);
  const [screen] = await Promise.all([import(`../games/${name}/screen.js`), styles]);
  return screen;
}
