/** A table's page: the top bar, and under it the lobby or the game. */

import { invite } from "../lobby/invite.js";
import { gathering, lobby } from "../lobby/lobby.js";
import { Connection } from "../net/connection.js";
import { offers } from "../net/features.js";
import { enrolAt } from "../net/player.js";
import { forgetSeat, hostToken, isClaiming, seatToken } from "../net/tokens.js";
import { el, fill } from "../ui/dom.js";
import { say, word } from "../ui/phrases.js";
import { keepAwake } from "../ui/wake-lock.js";
import { showNotice } from "../ui/widgets.js";
import { botTakeover } from "./bot-takeover.js";
import { holdUpText, isHosted, leaveIfEnded, moveOn } from "./fixture.js";
import { hintButtons } from "./hints.js";
import { menuEntries } from "./menu/entries.js";
import { menu } from "./menu/menu.js";
import { nameOf } from "./names.js";
import { comingsAndGoings, hintsTaken } from "./news.js";
import { notices } from "./notices.js";
import { autoPause } from "./pause.js";
import { Play } from "./play.js";
import { reactions } from "./reactions.js";
import { claims } from "./seat-claims.js";
import { slowLinks } from "./slow-links.js";
import { topBar, turnClock } from "./top-bar.js";
import { cardTracker } from "./tracker.js";
import { alertTurn, soundFrame } from "./turn-alerts.js";

/**
 * @import { Catalogue } from "../net/api.js"
 * @import { Connections, Frame, TableInfo } from "./screen.js"
 * @import { Driver, Link, Session } from "./session.js"
 */

/**
 * Rejects if the game's screen cannot be fetched.
 * @param {string} code
 * @param {Catalogue} catalogue
 * @param {Driver} [driver]
 * @returns {Promise<never>}
 */
export function showTable(code, catalogue, driver) {
  return new Promise((_, fail) => {
    const shell = emptyPage();
    /** @type {TablePage | undefined} */
    let page;

    /** @param {TableInfo} info */
    function open(info) {
      const [act, reopen] = [link.act.bind(link), link.reopen.bind(link)];
      const session = { code, catalogue, info, act, reopen, oneDevice: Boolean(driver) };
      return new TablePage(shell, session, link, driver);
    }

    /** @type {import("../net/connection.js").Listener} */
    const listener = {
      table(info) {
        page ??= open(info);
        page.showTable(info).catch(fail);
      },
      frame: (frame) => page?.showFrame(frame),
      reaction: (seat, reaction) => page?.reactions.show(seat, reaction),
      timedOut: (seat) => page?.showTimedOut(seat),
      connections: (connections) => page?.showConnections(connections),
      link: shell.bar.showLink,
      unknownToken(token) {
        const lost = isClaiming(code) ? "lobby.claim.lapsed" : "evening.notice.seat_gone";
        shell.board.mention(say(lost));
        if (token !== seatToken(code)) return;
        forgetSeat(code);
        if (hostToken(code)) link.reopen();
      },
      gone() {
        page?.play.clear();
        showGone();
      },
    };
    /** @type {Link} */
    const link = driver?.connect(listener) ?? new Connection(code, listener);
  });
}

/** What can be shown before the table has answered. */
function emptyPage() {
  const bar = topBar();
  const board = notices();
  const root = el("div", { class: "table-page felt" }, bar.element);
  bar.element.append(board.element);
  fill(document.body, root);
  return { root, bar, board };
}

class TablePage {
  play;
  reactions;
  #session;
  #bar;
  #notices;
  #menu;
  #takeover;
  #claims;
  #hints;
  #tracker;
  #pause;
  #slowLinks;
  #clock = turnClock();
  #trouble = el("p", { class: "trouble", role: "alert", hidden: true });
  #botNotice = el("p", { class: "bot-notice", role: "status", hidden: true });
  #area = el("main", { class: "table-area" });
  #join = el("aside", { class: "table-join", "aria-label": say("evening.join.name") });
  /** @type {ReturnType<typeof lobby> | null} */
  #lobby = null;
  /** @type {Connections | null} */
  #connections = null;

  /**
   * @param {ReturnType<typeof emptyPage>} shell
   * @param {Session} session
   * @param {Link} link
   * @param {Driver} [driver]
   */
  constructor({ root, bar, board }, session, link, driver) {
    this.#session = session;
    this.#bar = bar;
    this.#notices = board;
    this.play = new Play(this.#area, session, link, bar.offerResult, driver?.adapt);
    this.reactions = reactions(session, board.mention);
    this.#menu = menu(menuEntries, { session, play: this.play });
    this.#takeover = botTakeover(session, board);
    this.#claims = session.oneDevice || !isHosted(session.info) ? null : claims(session);
    this.#hints = hintButtons(session, link, this.play);
    this.#tracker = cardTracker(this.play);
    this.#pause = autoPause(session, this.play);
    this.#slowLinks = slowLinks(session, board);
    bar.addTools(
      this.#clock.element,
      ...this.#hints.elements,
      this.reactions.button,
      this.#menu.button,
    );
    const banners = el(
      "div",
      { class: "table-banners" },
      this.#trouble,
      this.#botNotice,
      this.#claims?.element,
      this.#tracker.element,
    );
    root.append(banners, this.#area, this.#join);
    document.body.append(this.#menu.element, this.reactions.element);
  }

  /** @param {TableInfo} info */
  async showTable(info) {
    const before = this.#session.info;
    this.#session.info = info;
    const inLobby = info.phase === "lobby";
    if (inLobby || info.seat !== before.seat || info.game !== before.game) this.play.clear();
    if (info.seat !== null && (info.seat !== before.seat || info === before)) enrolAt(info.code);
    if (info === before || !before.fixture?.over) moveOn(info).then(() => leaveIfEnded(info));
    if (inLobby) this.#showLobby();
    else this.#lobby = null;

    const { oneDevice } = this.#session;
    const watching = info.seat === null && !oneDevice;
    this.#bar.showTable(info, watching);
    keepAwake(watching || Boolean(oneDevice) || info.fixture?.kind === "tournament");
    this.reactions.button.hidden = inLobby || oneDevice || info.seat === null;
    this.#trouble.hidden = !info.trouble;
    fill(this.#trouble, info.trouble && word(info.trouble));
    this.#botNotice.hidden = !info.bot_notice;
    fill(this.#botNotice, info.bot_notice && word(info.bot_notice));
    if (inLobby || !watching || !isHosted(info) || !offers("friends")) fill(this.#join);
    else if (!this.#join.firstChild) fill(this.#join, invite(this.#session, { compact: true }));
    this.#claims?.update();
    if (!oneDevice) this.#tellChanges(before, info);
    this.#followPlay();
    await this.play.update();
    this.#followPlay();
  }

  /** @param {Frame} frame */
  showFrame(frame) {
    this.play.show(frame);
    soundFrame(frame);
    this.#followPlay();
  }

  /** @param {number} seat */
  showTimedOut(seat) {
    const { stage } = this.play;
    const { info, oneDevice } = this.#session;
    if (!oneDevice) return stage?.remark(stage.table.sayOf(seat, "evening.news.timed_out"));
    // The stage is about to give way to the next person's.
    const name = nameOf({ ...info, seat: null }, seat);
    this.#notices.mention(say("evening.news.timed_out.they", { name }));
  }

  /** @param {Connections} connections */
  showConnections(connections) {
    this.#connections = connections;
    this.play.stage?.showConnections(connections);
    this.#slowLinks.show(connections.beyond_cap);
  }

  #showLobby() {
    if (!this.#lobby) {
      this.#lobby = (isHosted(this.#session.info) ? lobby : gathering)(this.#session);
      fill(this.#area, this.#lobby.element);
    }
    this.#lobby.update();
  }

  /**
   * @param {TableInfo} before
   * @param {TableInfo} now
   */
  #tellChanges(before, now) {
    const news = `${comingsAndGoings(before, now)} ${hintsTaken(before, now)}`.trim();
    if (news) this.play.stage?.remark(news);
    if (before.seat === null) return;
    if (now.seat === null) {
      // Whoever leaves by choice has given up the token.
      const why = now.rated ? "players.seat_forfeit" : "evening.notice.seat_gone";
      if (seatToken(now.code)) this.#notices.mention(say(why));
    } else if (now.hosting !== before.hosting) {
      this.#notices.mention(say(`evening.notice.${now.hosting ? "hosting" : "host_back"}`));
    }
  }

  #followPlay() {
    const { frame, stage } = this.play;
    const { seat, seats } = this.#session.info;
    const inTurn = !stage?.table.game.real_time && frame?.view.legal.length > 0;
    alertTurn(inTurn && seat !== null && !seats[seat]?.minded);
    this.#clock.show(frame?.turnEndsAt ?? null, inTurn);
    if (!this.#session.oneDevice) this.#takeover.update(frame);
    const holdUp = holdUpText(this.#session.info, frame);
    this.#notices.post("event", holdUp ? { text: holdUp } : null);
    stage?.showConnections(this.#connections);
    this.#menu.update();
    this.#hints.update();
    this.#tracker.update();
    this.#pause.update();
  }
}

function showGone() {
  keepAwake(false);
  document.title = say("web.name");
  showNotice(say("web.gone.title"), el("p", {}, say("web.gone.help")));
}
