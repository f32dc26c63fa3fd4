/** Tells a press that was meant from one that was already on its way when the screen changed. */

const SETTLING = 400;

/**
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
