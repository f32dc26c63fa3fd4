"""Finds text that doesn't fit, by measuring where each run of it is drawn."""

_FIND = """() => {
  const SLACK = 1.5;
  const SEEN = { visibilityProperty: true, opacityProperty: true };
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const pen = document.createElement("canvas").getContext("2d");
  const faults = [];

  // A line's box is taller than its letters, and stacked accents may rise above it.
  function inkOf(node) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(node.parentElement);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const size = pen.measureText(node.data);
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter(({ width }) => width).map((line) => ({
      left: line.left,
      right: line.right,
      top: line.top + size.fontBoundingBoxAscent - size.actualBoundingBoxAscent,
      bottom: line.bottom - size.fontBoundingBoxDescent + size.actualBoundingBoxDescent,
    }));
  }

  const isForScreenReaders = (box) => box
    && (getComputedStyle(box).clipPath === "inset(50%)" || isForScreenReaders(box.parentElement));

  function faultOf(node) {
    const ink = inkOf(node);
    const lines = new Set(ink.map(({ top }) => top)).size;
    if (lines > node.data.split(/[\\s/–-]/).length && node.length < 40) return "a word is broken";
    const leaves = (box, from, to, slack = SLACK) =>
      ink.some((line) => line[from] < box[from] - slack || line[to] > box[to] + slack);
    // A label that is pinned on a button has a box of its own, which may overhang.
    const isPinned = getComputedStyle(node.parentElement).position === "absolute";
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box = node.parentElement; box !== root.parentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display)) continue;
      const scrolls = (overflow) => ["auto", "scroll"].includes(overflow);
      scrollsAcross ||= scrolls(style.overflowX) && !scrolls(style.overflowY);
      scrollsDown ||= scrolls(style.overflowY);
      const holds = box === node.parentElement || (box.matches("button, a") && !isPinned);
      const edges = box.getBoundingClientRect();
      const across = !scrollsAcross && (holds || style.overflowX !== "visible");
      const down = !scrollsDown && (box.matches("button") || style.overflowY !== "visible");
      if (across && leaves(edges, "left", "right")) return `wider than ${box.className}`;
      if (down && leaves(edges, "top", "bottom", 0.5)) return `taller than ${box.className}`;
    }
    const window = { left: 0, right: innerWidth };
    return !scrollsAcross && leaves(window, "left", "right") ? "off the screen" : null;
  }

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const shown = node.parentElement.checkVisibility(SEEN);
    const exempt = node.parentElement.closest("svg") || isForScreenReaders(node.parentElement);
    if (!shown || exempt || !node.data.trim()) continue;
    const fault = faultOf(node);
    if (fault) faults.push(`${node.data}: ${fault}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""


def clipped_text(page):
    """Each text that is cut off, or spills from its box: in the top dialog, or else the page."""
    return page.evaluate(_FIND)
