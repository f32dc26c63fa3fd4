/** Tells a player who is reading a finished deal that the table has started another. */

import { getTable } from "../net/api.js";
import { seatToken } from "../net/tokens.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { loadStylesheet } from "../ui/stylesheets.js";
import { textButton } from "../ui/widgets.js";
import { moveOn } from "./fixture.js";

const ASK_EVERY = 2000;

/**
 * It asks over HTTP, since with a socket the reader would count as being at the table.
 * @param {string} code
 */
export async function watchForNextDeal(code) {
  const token = seatToken(code);
  if (!token) return;
  const style = loadStylesheet("table/next-deal.css");
  /** @type {number | undefined} */
  let firstSeen;
  for (;;) {
    const info = document.hidden ? null : await getTable(code, token).catch(() => null);
    if (info?.seat === null) return;
    if (info?.fixture?.over) return moveOn(info);
    firstSeen ??= info?.deal;
    if (info?.phase === "playing" && (info.deal !== firstSeen || info.seats[info.seat]?.away))
      break;
    await new Promise((resume) => setTimeout(resume, ASK_EVERY));
  }
  await style;
  const banner = el(
    "div",
    { class: "next-deal felt", role: "alert" },
    el("p", {}, say("evening.notice.next_deal")),
    el("a", { class: "button primary", href: `t/${code}` }, say("evening.notice.to_table")),
    textButton(say("evening.notice.dismiss"), () => {
      refills.disconnect();
      banner.remove();
    }),
  );
  const show = () => banner.isConnected || document.body.append(banner);
  // The page fills its body afresh when a review is ready.
  const refills = new MutationObserver(show);
  refills.observe(document.body, { childList: true });
  show();
}
