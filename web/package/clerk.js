// One worker, as the thread that started it sees it.

const TICK_MS = 1000; // silence is counted in ticks, so that a sleeping phone or a hidden tab adds none
const MOST_SILENT_TICKS = 60;
const MOST_TICKS_TO_STOP = 5;

export class Clerk {
  job = null;
  hasStarted = false;
  #platform;
  #events;
  #worker;
  #bell = null;
  #watchdog = null;
  #silentTicks = 0;
  #hurriedTicks = 0;
  #questions = 0;
  #isGone = false;

  constructor(platform, events) {
    this.#platform = platform;
    this.#events = events;
    this.#worker = platform.spawn((message) => this.#isGone || this.#hear(message));
    this.#worker.post({ role: events.role, maxTouchPoints: platform.maxTouchPoints, cores: platform.cores });
    this.#watch(true);
  }

  get isFree() {
    return this.hasStarted && !this.job;
  }

  take(job) {
    this.job = job;
    this.#bell = this.#platform.newBell();
    this.#worker.post({ op: job.op, line: job.line, bell: this.#bell.cord, isStopped: job.isStopped });
    this.#watch(true);
  }

  /** A busy worker reads no messages, but its search listens for the bell. */
  hurry() {
    this.#bell.ring();
  }

  dismiss() {
    this.#isGone = true;
    this.#watch(false);
    this.#bell?.ring();
    this.#worker.kill();
  }

  #hear({ kind, value }) {
    this.#silentTicks = 0;
    if (kind === "loading") this.#events.onLoad?.(value);
    else if (kind === "progress") this.job.onLine(value);
    else if (kind === "dead") this.#die(value);
    else if (kind === "question") this.#answer(value);
    else if (kind === "ready" || kind === "reply" || kind === "referral") {
      if (kind === "ready") this.#events.onLoad?.(null);
      this.job?.resolve({ kind, value });
      this.#bell?.ring(); // which frees it
      this.job = null;
      this.hasStarted = true;
      this.#watch(false);
      this.#events.onFree();
    }
  }

  async #answer({ number, topic, about }) {
    this.#questions++;
    const reply = await this.#events.answers[topic](about, this.job).then(
      (value) => ({ value }),
      ({ code, message }) => ({ failure: { code, message } }),
    );
    this.#questions--;
    if (!this.#isGone) this.#worker.post({ number, ...reply });
  }

  /** The timer is also what keeps Node running while there is work. */
  #watch(isBusy) {
    clearInterval(this.#watchdog);
    this.#silentTicks = this.#hurriedTicks = 0;
    if (isBusy) this.#watchdog = setInterval(() => this.#tick(), TICK_MS);
  }

  #tick() {
    if (this.#questions) return; // it is the one that waits
    const isDeaf = this.job?.searches && this.job.isStopped && ++this.#hurriedTicks > MOST_TICKS_TO_STOP;
    if (isDeaf || ++this.#silentTicks > MOST_SILENT_TICKS) this.#die("its worker does not answer");
  }

  #die(cause) {
    this.dismiss();
    if (!this.hasStarted) this.#events.onLoad?.(null);
    this.#events.onDeath(cause);
  }
}
