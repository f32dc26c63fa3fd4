/** Pressing and dragging, by pointer events: there are no clicks while a second finger is down. */

// A finger that slips by fewer pixels than this has tapped.
const SLIP = 14;
// Nobody reads a new card and taps it in fewer milliseconds than this, so it was a double tap.
export const DOUBLE_TAP = 250;

/**
 * Acts as soon as a finger lands.
 * @param {HTMLElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  listen(button, act, onceForDoubleTap(act));
}

/**
 * Tells a tap from a drag, and makes `moving()` follow the finger.
 * @param {HTMLElement} button
 * @param {object} grip
 * @param {() => HTMLElement | null} grip.moving
 * @param {() => void} grip.tap
 * @param {(at: DOMRect | null) => void} grip.hover  Null once the drag is over.
 * @param {(at: DOMRect) => void} grip.drop
 */
export function onGrip(button, { moving, tap, hover, drop }) {
  /** @type {{start: PointerEvent, element: HTMLElement} | null} */
  let held = null;
  const tapOnce = onceForDoubleTap(tap);

  /** @param {PointerEvent} event */
  function follow(event) {
    if (held?.start.pointerId !== event.pointerId) return false;
    const [x, y] = [event.clientX - held.start.clientX, event.clientY - held.start.clientY];
    if (Math.hypot(x, y) > SLIP) held.element.classList.add("dragged");
    held.element.style.setProperty("translate", `${x}px ${y}px`);
    hover(held.element.getBoundingClientRect());
    return true;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!held || !follow(event)) return;
    const { element } = held;
    const [at, dragged] = [element.getBoundingClientRect(), element.classList.contains("dragged")];
    held = null;
    element.classList.remove("dragged");
    element.style.removeProperty("translate");
    hover(null);
    if (event.type !== "pointerup" || element !== moving()) return;
    if (dragged) drop(at);
    else tapOnce(event);
  }

  listen(button, tap, (start) => {
    const element = moving();
    if (held || !element) return;
    held = { start, element };
    button.setPointerCapture(start.pointerId);
  });
  button.addEventListener("pointermove", follow);
  button.addEventListener("pointerup", release);
  button.addEventListener("pointercancel", release);
}

/** @param {() => void} act */
function onceForDoubleTap(act) {
  let last = -Infinity;
  return (/** @type {PointerEvent} */ { timeStamp }) => {
    if (timeStamp - last < DOUBLE_TAP) return;
    last = timeStamp;
    act();
  };
}

/**
 * @param {HTMLElement} button
 * @param {() => void} activate  For a click that no pointer began: a key, or a screen reader.
 * @param {(event: PointerEvent) => void} land
 */
function listen(button, activate, land) {
  let pointed = false;
  button.toggleAttribute("data-instant", true);
  button.addEventListener("pointerdown", (event) => {
    pointed = true;
    if (event.button === 0) land(event);
  });
  button.addEventListener("click", (event) => {
    const byPointer = event.detail > 0 && (pointed || wasTouch(event));
    pointed = false;
    if (!byPointer) activate();
  });
  // Enter clicks again and again while it is held.
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  // A button that took the focus would also take the space bar.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}

/**
 * A tap's click goes to whatever lies under the finger by then, which may be another button.
 * @param {MouseEvent} event
 */
function wasTouch(event) {
  return event instanceof PointerEvent && event.pointerType === "touch";
}
