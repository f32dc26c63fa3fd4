/** Steps by itself. Each wait is measured from where it began, so late timers do not add up. */

const LONGEST_TIMER = 2 ** 31 - 1;

export class Playback {
  playing = false;
  rate = 1;
  #times;
  #advance;
  #timer = 0;

  /**
   * @param {number[]} times  Of each step, in milliseconds.
   * @param {(step: number) => void} advance
   */
  constructor(times, advance) {
    this.#times = times;
    this.#advance = advance;
  }

  /** @param {number} from */
  play(from) {
    this.pause();
    this.#wait(from + 1, performance.now() - this.#times[from] / this.rate);
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /**
   * @param {number} step
   * @param {number} origin  When the opening would have been shown.
   */
  #wait(step, origin) {
    this.playing = step < this.#times.length;
    if (!this.playing) return;
    const delay = origin + this.#times[step] / this.rate - performance.now();
    const arrive = () => {
      // First, so that whoever hears of the step can pause, and knows if it is the last.
      this.#wait(step + 1, origin);
      this.#advance(step);
    };
    this.#timer = setTimeout(arrive, Math.min(delay, LONGEST_TIMER));
  }
}
