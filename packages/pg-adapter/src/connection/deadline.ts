/** One timer for all of a connection's exchanges, since restarting it costs less than making and clearing another. */
export class Deadline {
  #timer: NodeJS.Timeout | undefined;
  #ms: number | undefined;
  #action: (() => void) | undefined;

  /** Replaces any earlier one. It does not keep the process alive: the connection does, while it is in use. */
  set(ms: number, action: () => void): void {
    this.#action = action;
    if (ms === this.#ms) this.#timer?.refresh();
    else {
      clearTimeout(this.#timer);
      this.#ms = ms;
      this.#timer = setTimeout(() => this.#action?.(), ms).unref();
    }
  }

  clear(): void {
    this.#action = undefined;
  }
}
