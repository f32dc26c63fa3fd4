import { el } from "../shell/dom.js";
import { nameOf } from "../shell/names.js";
import { say } from "../shell/phrases.js";
import { avatar } from "../shell/seat.js";

/**
 * Who is here, before the first deal.
 * @param {import("../shell/screen.js").TableInfo} info
 */
export function lobby(info) {
  const count = info.seats.filter((sitter) => !sitter).length;
  const seats = info.seats.map((sitter, seat) =>
    sitter
      ? el("li", {}, avatar({ info }, seat), el("bdi", {}, nameOf(info, seat)))
      : el("li", { class: "free" }, el("span", { class: "avatar" }), say("web.lobby.free")),
  );
  return el(
    "section",
    { class: "lobby" },
    el("h2", {}, count ? say("web.lobby.waiting", { count }) : say("web.lobby.full")),
    el("ul", {}, seats),
  );
}
