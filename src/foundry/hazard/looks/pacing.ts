// Keeps effects from flashing more than three times a second. Each flashes once, as it starts.

/** The least time between two starts, unless they are together. */
export const BEAT_MS = 400;
/** Starts this close are seen as one. */
const TOGETHER_MS = 60;

export class Pacer {
  #starts: number[] = [];

  /** When an effect may start that is wanted at a time, which is not before `now`. */
  book(wanted: number, now: number): number {
    this.#starts = this.#starts.filter((start) => start > now - BEAT_MS).sort((a, b) => a - b);
    let time = wanted;
    for (const start of this.#starts) {
      if (Math.abs(start - time) >= BEAT_MS) continue;
      if (start > time - TOGETHER_MS) return start;
      time = start + BEAT_MS;
    }
    this.#starts.push(time);
    return time;
  }
}
