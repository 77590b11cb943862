// Gives each request to the kernel if it can answer, and otherwise to Python, which starts only then.

import { KERNEL_OPS } from "./built.js";
import { Desk } from "./desk.js";
import { ChouineError } from "./error.js";
import { Team } from "./team.js";

const VERSION = new TextEncoder().encode('{"op": "version"}');
const RETRY_MS = 60_000; // once Python has failed to start, refusals go without their sentences for this long

export class Office {
  #platform;
  #kernel;
  #python;
  #team;
  #retryAt = 0;
  /** The kernel and the weights are fetched once, and lent to every worker. */
  #files = new Map();

  constructor(platform, { onLoadPython } = {}) {
    this.#platform = platform;
    const answers = { file: (name) => this.#file(name), estimate: (request, job) => this.#team.estimate(request, job) };
    this.#team = new Team(platform, answers);
    this.#kernel = new Desk(platform, { role: "kernel", answers });
    this.#python = new Desk(platform, { role: "python", answers, onLoad: onLoadPython });
  }

  async open() {
    try {
      await Promise.all([this.#file("kernel"), this.#file("weights"), this.#kernel.send("version", VERSION)]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async startPython() {
    await this.#python.send("version", VERSION);
  }

  /** The reply to a line of the protocol. The options are those of a desk. */
  async send(op, line, options) {
    const first = KERNEL_OPS.includes(op) ? await this.#kernel.send(op, line, options) : { kind: "referral" };
    if (first.kind === "reply") return first.value;
    if (first.value && performance.now() < this.#retryAt) return first.value;
    try {
      return (await this.#python.send(op, line, options)).value;
    } catch (error) {
      if (error.code !== "unavailable") throw error;
      this.#retryAt = performance.now() + RETRY_MS;
      return first.value ?? Promise.reject(error);
    }
  }

  close() {
    this.#kernel.close();
    this.#python.close();
    this.#team.close();
    this.#files.clear();
  }

  #file(name) {
    const fail = ({ message }) => {
      this.#files.delete(name);
      throw new ChouineError({ code: "unavailable", message: `the engine could not get its files: ${message}` });
    };
    if (!this.#files.has(name)) this.#files.set(name, this.#platform.read(name).catch(fail));
    return this.#files.get(name);
  }
}
