/** Gives a function that runs each step once the one before has ended, however that went. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let underWay = Promise.resolve();

  /**
   * @template Result
   * @param {() => Promise<Result>} step
   */
  function inTurn(step) {
    const done = underWay.then(step);
    underWay = done.catch(() => {});
    return done;
  }

  return inTurn;
}
