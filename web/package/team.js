// Workers that run only the kernel, one a core, among which a review shares out its estimates.

import { Desk } from "./desk.js";

const MOST_WORKERS = 4;
const IDLE_MS = 10_000;

export class Team {
  #newDesk;
  #size;
  #desks = [];
  #free = [];
  #waiting = [];
  #idleness = null;

  constructor(platform, answers) {
    this.#newDesk = () => new Desk(platform, { role: "kernel", answers });
    this.#size = Math.min(platform.cores, MOST_WORKERS);
  }

  /** The reply to an `analyse`, or null if Python must make it after all, or if the review's `job` is stopped. */
  async estimate(request, job) {
    clearTimeout(this.#idleness);
    const desk = await this.#take();
    try {
      const last = job.isStopped ? null : await desk.send("analyse", new TextEncoder().encode(request));
      return last?.kind === "reply" ? last.value : null;
    } catch {
      return null;
    } finally {
      this.#giveBack(desk);
    }
  }

  close() {
    for (const desk of this.#desks.splice(0)) desk.close();
    this.#free = [];
  }

  #take() {
    if (!this.#free.length && this.#desks.length < this.#size) {
      this.#desks.push(this.#newDesk());
      return this.#desks.at(-1);
    }
    return this.#free.pop() ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  #giveBack(desk) {
    if (this.#waiting.length) return this.#waiting.shift()(desk);
    if (this.#free.push(desk) < this.#desks.length) return;
    clearTimeout(this.#idleness);
    this.#idleness = setTimeout(() => this.close(), IDLE_MS);
    this.#idleness.unref?.();
  }
}
