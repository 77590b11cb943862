// Queues requests, and hands them to workers of one role. The engine keeps nothing between requests, so any worker will do.
//
// Searches take turns on one worker, which alone holds tables. Quick requests go first, in order; when a long search
// is in their way, a second worker starts for them.

import { SEARCHES } from "./built.js";
import { Clerk } from "./clerk.js";
import { ChouineError } from "./error.js";

const PATIENCE_MS = 250; // of a quick request behind a search
const HELPER_IDLE_MS = 30_000;
const MOST_ATTEMPTS = 2; // a request that kills two workers would kill a third
const FAILURES = {
  kernel: "the engine could not start",
  python: "this request needs the package's folder python/, which could not start",
};

export class Desk {
  #platform;
  #options;
  #waiting = [];
  #main = null;
  #helper = null;
  #impatience = null;
  #idleness = null;
  #isClosed = false;

  /** `answers` has a function for each topic that a worker may ask about. */
  constructor(platform, { role, answers, onLoad }) {
    this.#platform = platform;
    this.#options = { role, answers, onLoad };
  }

  /** A worker's last word on a line of the protocol. `signal` abandons the request, and `stop` hurries its reply. */
  send(op, line, { signal, stop, onLine } = {}) {
    const { promise, resolve, reject } = withResolvers();
    const job = { op, line, searches: SEARCHES.includes(op), attempts: 0, resolve, reject };
    job.onLine = (text) => signal?.aborted || onLine(text);
    const hurry = () => {
      job.isStopped = true;
      for (const clerk of this.#clerks) if (clerk.job === job) clerk.hurry();
      this.#assign();
    };
    const abandon = () => {
      reject(signal.reason);
      job.isAbandoned = true;
      hurry();
    };
    if (this.#isClosed) reject(closed());
    else if (signal?.aborted) reject(signal.reason);
    else {
      signal?.addEventListener("abort", abandon);
      stop?.addEventListener("abort", hurry);
      job.isStopped = Boolean(stop?.aborted);
      this.#waiting.push(job);
      this.#assign();
    }
    return promise.finally(() => {
      signal?.removeEventListener("abort", abandon);
      stop?.removeEventListener("abort", hurry);
    });
  }

  close() {
    this.#isClosed = true;
    for (const job of this.#waiting.splice(0)) job.reject(closed());
    for (const clerk of this.#clerks) {
      clerk.job?.reject(closed());
      clerk.dismiss();
    }
    this.#main = this.#helper = null;
    this.#assign();
  }

  get #clerks() {
    return [this.#main, this.#helper].filter(Boolean);
  }

  #assign() {
    this.#waiting = this.#waiting.filter((job) => !job.isAbandoned);
    if (this.#waiting.length) this.#main ??= this.#hire(this.#options.onLoad);
    const nextQuick = () => (this.#clerks.some(({ job }) => job && isQuick(job)) ? null : this.#waiting.find(isQuick));
    const nextSearch = () => this.#waiting.find((job) => !isQuick(job));
    for (const clerk of this.#clerks.filter((clerk) => clerk.isFree)) {
      const job = nextQuick() ?? (clerk === this.#main ? nextSearch() : null);
      if (job) clerk.take(...this.#waiting.splice(this.#waiting.indexOf(job), 1));
    }
    this.#mindHelper(Boolean(this.#main?.job && nextQuick()));
  }

  #mindHelper(isNeeded) {
    if (isNeeded && !this.#helper) {
      this.#impatience ??= setTimeout(() => (this.#helper = this.#hire()), PATIENCE_MS);
    } else {
      clearTimeout(this.#impatience);
      this.#impatience = null;
    }
    clearTimeout(this.#idleness);
    if (this.#helper?.isFree) {
      this.#idleness = setTimeout(() => {
        this.#helper.dismiss();
        this.#helper = null;
      }, HELPER_IDLE_MS);
      this.#idleness.unref?.();
    }
  }

  #hire(onLoad) {
    const onDeath = (cause) => this.#bury(clerk, cause);
    const clerk = new Clerk(this.#platform, { ...this.#options, onLoad, onFree: () => this.#assign(), onDeath });
    return clerk;
  }

  #bury(clerk, cause) {
    const { job, hasStarted } = clerk;
    if (clerk === this.#helper) {
      this.#helper = null;
      if (!hasStarted) return; // the main worker will get to its requests
    } else {
      [this.#main, this.#helper] = [this.#helper, null];
      const error = new ChouineError({ code: "unavailable", message: `${FAILURES[this.#options.role]}: ${cause}` });
      if (!hasStarted) for (const each of this.#waiting.splice(0)) each.reject(error);
    }
    if (job && ++job.attempts < MOST_ATTEMPTS) this.#waiting.unshift(job);
    else job?.reject(new ChouineError({ code: "internal", message: `the engine failed on this request: ${cause}` }));
    this.#assign();
  }
}

function isQuick(job) {
  return !job.searches || job.isStopped;
}

function closed() {
  return new ChouineError({ code: "closed", message: "the engine has been closed" });
}

function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
