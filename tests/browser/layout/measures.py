"""Finds what is too small to read or tap, out of reach, or on top of something else."""

from tests.browser.clipping import clipped_text

# In CSS pixels.
LEAST = {
    "text": 11,
    "button": 24,
    "card": 32,  # the width of a card in your hand, or of one that you play on
    "cardStep": 22,  # how much of a card in your hand the next one leaves to tap
    "openCard": 9,  # how much shows of a card that is only read
    "space": 24,
    "smallSpace": 18,  # on a board that is only read, or under a lesson on a phone held sideways
    "standings": 3,  # rows in sight without scrolling
}

_FIND = """(least) => {
  const SLACK = 2;
  const SEEN = { visibilityProperty: true, opacityProperty: true };
  const PARTS = `.seat, .board, .hand button, .status > p, .button, .pile, .trail, .backs,
    .middle figure, .open-hand, .speed-pile, .speed-hand, .speed-held, .speed-run`;
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const faults = new Set();
  const boxOf = (part) => part.getBoundingClientRect();
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility(SEEN) && boxOf(part).width > 1 && !part.closest(".visually-hidden"));
  const nameOf = (part) => part.classList[0] ?? `${part.parentElement.className} ${part.localName}`;
  const leaves = (inner, outer) => Math.max(outer.left - inner.left, inner.right - outer.right,
    outer.top - inner.top, inner.bottom - outer.bottom) > SLACK;
  const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

  function atLeast(limit, parts, measure) {
    for (const part of parts) {
      const size = Math.round(measure(part));
      if (size < least[limit]) faults.add(`${nameOf(part)}: ${limit} of ${size} px`);
    }
  }
  const shorterSide = (part) => Math.min(boxOf(part).width, boxOf(part).height);
  const hasText = (part) => [...part.childNodes].some((node) => node.data?.trim());
  const texts = shown(":not(.avatar, svg *)").filter(hasText);
  atLeast("text", texts, (part) => parseFloat(getComputedStyle(part).fontSize));
  atLeast("button", shown("button:not(.space), .button, select"), shorterSide);
  atLeast("card", shown(".hand .card, .speed-hand .card, .speed-centre, .to-beat .card"),
    (card) => card.offsetWidth);
  atLeast("cardStep", shown(".hand button + button"), (card) =>
    Math.abs(boxOf(card).left - boxOf(card.previousElementSibling).left));
  atLeast("openCard", shown(".open-hand > span"), shorterSide);
  const isSmall = root.querySelector("[data-watching]")
    || (root.querySelector(".lesson") && innerWidth > innerHeight);
  atLeast(isSmall ? "smallSpace" : "space", shown(".screen .space").slice(0, 1), shorterSide);

  const parts = shown(`.screen :is(${PARTS})`).filter((part) => part.matches(":not(p:empty)"));
  for (const [index, part] of parts.entries()) {
    if (leaves(boxOf(part), boxOf(part.closest(".screen"))))
      faults.add(`${nameOf(part)}: off the table`);
    for (const other of parts.slice(index + 1)) {
      const belong = part.contains(other) || part.parentElement === other.parentElement
        && part.parentElement.matches(".hand, .status");
      if (!belong && overlap(boxOf(part), boxOf(other)) > SLACK)
        faults.add(`${nameOf(part)}: overlaps ${nameOf(other)}`);
    }
  }

  const scrolls = (box) => box === document.documentElement
    ? box.scrollHeight > innerHeight
    : /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight;
  const canScrollTo = (part) => part && (scrolls(part) || canScrollTo(part.parentElement));
  for (const control of shown("button, .button, select, input")) {
    const [top, bottom] = canScrollTo(control) ? [-Infinity, Infinity] : [0, innerHeight];
    const card = control.closest(".lesson-card, .bar, .handover");
    if (leaves(boxOf(control), { left: 0, right: innerWidth, top, bottom })
      || (card && leaves(boxOf(control), boxOf(card))))
      faults.add(`${control.textContent || nameOf(control)}: out of reach`);
  }
  for (const send of shown("dialog form .primary")) {
    const window = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
    if (root.querySelector(".fields") && leaves(boxOf(send), window)) faults.add("form: no button");
  }
  for (const row of shown(".ending .standings li").slice(0, least.standings)) {
    if (leaves(boxOf(row), boxOf(row.closest(".ending-body")))) faults.add("standings: hidden");
  }
  for (const box of shown(".lobby-scroll, .fields, .lesson-words, .ending-body")) {
    if (box.scrollWidth > box.clientWidth) faults.add(`${nameOf(box)}: scrolls sideways`);
  }
  return [...faults];
}"""


def layout_faults(page):
    """What is wrong with the top dialog, or else the page, at the window's present size."""
    return page.evaluate(_FIND, LEAST) + clipped_text(page)
