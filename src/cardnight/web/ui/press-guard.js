/** Tells a press that was meant from one that was already on its way when the screen changed. */

const SETTLING = 400;
// A finger that comes down twice lands within this many pixels of itself.
const REACH = 20;
// `data-instant` is for controls that are raced for, where a quick press is the point.
const CONTROLS = ":is(a[href], button, input, label, select, summary):not([data-instant])";

/**
 * Makes an element ignore fingers and the mouse for a moment. Keys still reach it.
 * For what appears unasked, or stays in place but now means something else.
 * @param {Element} element
 * @param {number} [milliseconds]
 */
export function holdBack(element, milliseconds = SETTLING) {
  if (element.hasAttribute("data-held-back")) return;
  element.toggleAttribute("data-held-back", true);
  setTimeout(() => element.removeAttribute("data-held-back"), milliseconds);
}

/**
 * For a moment after each press, holds back whatever comes to lie where it landed. What was there
 * already, and what is anywhere else, can be pressed at any speed.
 */
export function guardSecondPresses() {
  let last = { x: 0, y: 0, seen: /** @type {Element[]} */ ([]), until: 0 };
  let refused = false;
  let frame = 0;

  function holdBackNewcomers() {
    cancelAnimationFrame(frame);
    const left = last.until - performance.now();
    if (left <= 0) return;
    for (const control of controlsAt(last.x, last.y)) {
      if (!last.seen.includes(control)) holdBack(control, left);
    }
    frame = requestAnimationFrame(holdBackNewcomers);
  }

  /** @param {PointerEvent} event */
  function onDown({ clientX: x, clientY: y, target }) {
    holdBackNewcomers();
    refused = isHeldBack(/** @type {Element} */ (target));
    if (!refused) last = { x, y, seen: controlsAt(x, y), until: 0 };
  }

  function onUp() {
    if (refused) return;
    last.until = performance.now() + SETTLING;
    frame = requestAnimationFrame(holdBackNewcomers);
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    const byKey = event.type === "click" && event.detail === 0;
    if (!refused || byKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click") refused = false;
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, swallow, true);
  }
}

/**
 * An open dialog counts as one, wherever the press is, since its backdrop closes it.
 * @param {number} x
 * @param {number} y
 */
function controlsAt(x, y) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const near = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
  });
  return dialog ? [dialog, ...near] : near;
}

/**
 * A press falls through what is held back, to whatever lies behind it.
 * @param {Element} target
 */
function isHeldBack(target) {
  if (target.closest("[data-held-back]")) return true;
  const isControl = target.closest(`${CONTROLS}, [data-instant]`);
  return !isControl && document.querySelector("[data-held-back]") !== null;
}

/**
 * Guards a move that was chosen beforehand, as the turn arrives.
 * @param {HTMLElement} root  Has `data-settling` while a new press would be refused.
 * @param {() => void} [onSettled]
 */
export function pressGuard(root, onSettled) {
  let timer = 0;
  let pressIsHasty = false;
  /** @type {string | undefined} */
  let guarded;

  const isSettling = () => root.hasAttribute("data-settling");

  // A press is judged by when it began, however long it is held.
  function onPress() {
    pressIsHasty = isSettling();
  }
  root.addEventListener("pointerdown", onPress, true);
  root.addEventListener("keydown", onPress, true);
  // Assistive technology may click without pressing.
  root.addEventListener("click", (event) => event.detail === 0 && onPress(), true);

  function relax() {
    clearTimeout(timer);
    root.removeAttribute("data-settling");
  }

  return {
    isSettling,
    /** The player has shown that they know it is their turn. */
    relax,

    /**
     * Refuses the press now under way, and those of the next moment.
     * @param {string} [target]  Without it, wherever they land.
     */
    arm(target) {
      relax();
      guarded = target;
      pressIsHasty = true;
      root.toggleAttribute("data-settling", true);
      timer = setTimeout(() => {
        relax();
        onSettled?.();
      }, SETTLING);
    },

    /** @param {string} [target] */
    allows: (target) => !pressIsHasty || (guarded !== undefined && guarded !== target),
  };
}
