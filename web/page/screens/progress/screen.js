// The screen of one player's progress over My deals. It shows what it has, and reviews the rest meanwhile.

/** @import {Graded, Level, Played, Run} from "./findings.js" */

import { readGuide, severalAtOnce } from "../../engine/api.js";
import { unlessRefused } from "../../engine/errors.js";
import { drawInvitation } from "../../shell/invitation.js";
import { isBusy, run } from "../../shell/tasks.js";
import { findDeal } from "../../store/deals.js";
import { allGrades } from "../../store/grades.js";
import { allParts, chosenPlayer, playersIn } from "../../store/players.js";
import { keep, keepHere, recallHere } from "../../store/preferences.js";
import { keyOf, makeReview } from "../../store/reviews.js";
import { number, t } from "../../text/language.js";
import { box, button, html, panel, redraw, warning } from "../../ui/dom.js";
import { drawSheet, progressBar } from "../../ui/layouts.js";
import { filtered } from "./filters.js";
import { levelOf, portraitOf, runsOf } from "./findings.js";
import { faultPanels, levelPanel, portraitPanel } from "./panels.js";

/** The figures are brought up to date after so many reviews. */
const [FIRST_ROUND, LONGEST_ROUND] = [4, 50];

export class ProgressScreen {
  /** Once the reader has stopped the reviewing, it waits to be asked for. */
  isStopped = false;
  /** What is being waited for. It is drawn alone, so that no menu closes under the finger. */
  work = box("work");
  /** @type {Child} */
  menus = null;
  /** The one that the filter names. @type {string | null} */
  opponent = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  catchUp = () => isBusy() || run(this.open);

  /** @type {Task} */
  open = async (signal) => {
    if (!this.root.hasChildNodes())
      drawSheet(this.root, { kind: "progress", head: panel(null, this.work), body: null });
    this.#tell(t("Counting your deals…"), null);
    const parts = await allParts(signal, (value, max) => this.#tell(t("Counting your deals…"), { value, max }));
    if (!parts.length) {
      return drawInvitation(
        this.root,
        t("Progress"),
        t("Play or enter a few deals, and this page will show your level, and where you lose most."),
      );
    }
    const players = playersIn(parts);
    const player = chosenPlayer(players);
    const wanted = recallHere("progress-filters", {});
    const chosen = filtered(parts, players, player, wanted, ({ whose, ...changes }) => {
      if (whose) keep("whose", whose);
      keepHere("progress-filters", { ...wanted, ...changes });
      run(this.open);
    });
    this.menus = chosen.menus;
    this.opponent = chosen.opponent;
    await this.#follow(chosen.deals, player.isReader ? t("your play") : player.name, signal);
  };

  /** @param {Played[]} deals @param {string} name @param {AbortSignal} signal */
  async #follow(deals, name, signal) {
    /** @type {Set<Played>} */
    const tried = new Set();
    for (let round = FIRST_ROUND; ; round = Math.min(2 * round, LONGEST_ROUND)) {
      const all = await allGrades();
      const gradesOf = (/** @type {Played} */ { listing, index }) => {
        const grades = all.get(keyOf(listing.id, index));
        return grades?.print === listing.parts[index].print ? [grades] : [];
      };
      const graded = deals.flatMap((deal) => gradesOf(deal).map((grades) => ({ ...deal, grades })));
      await this.#count(deals, graded, name, signal, !tried.size);
      const lacking = deals.filter((deal) => deal.listing.parts[deal.index].moves && !gradesOf(deal).length);
      const untried = lacking.filter((deal) => !tried.has(deal)).reverse();
      if (this.isStopped || !untried.length) return this.#tellWhatIsLacking(lacking.length);
      const max = tried.size + untried.length;
      let done = tried.size;
      await severalAtOnce(untried.slice(0, round), async (deal) => {
        tried.add(deal);
        this.#tell(
          t("Reviewing deal {number} of {count}…", { number: number(done + 1), count: number(max) }),
          { value: done, max },
          true,
        );
        const item = await findDeal(deal.listing.id);
        if (item?.revision === deal.listing.revision) await makeReview(item, deal.index, signal).catch(unlessRefused);
        done += 1;
      });
    }
  }

  /**
   * At first the level is drawn as soon as it is known.
   * @param {Played[]} deals @param {Graded[]} graded @param {string} name @param {AbortSignal} signal
   * @param {boolean} isFirst
   */
  async #count(deals, graded, name, signal, isFirst) {
    const tell = (/** @type {number} */ value) =>
      isFirst && this.#tell(t("Counting your deals…"), { value, max: graded.length });
    const level = await levelOf(graded, name, signal);
    if (isFirst) this.#draw(deals, level, []);
    const [runs, guide] = await Promise.all([runsOf(graded, signal, tell), readGuide(signal)]);
    const { opponent } = this;
    const portrait = opponent && portraitPanel(opponent, await portraitOf(graded, opponent, signal));
    signal.throwIfAborted();
    this.#draw(deals, level, runs, [portrait, runs.length > 0 && faultPanels(runs, guide)]);
  }

  /** @param {Played[]} deals @param {Level} level @param {Run[]} runs @param {Child} [faults] */
  #draw(deals, level, runs, faults) {
    const body = deals.length
      ? [levelPanel(deals, level, runs), faults]
      : panel(null, t("No deal passes these filters."));
    drawSheet(this.root, { kind: "progress", head: panel(null, this.menus, this.work), body });
  }

  /** @param {boolean} isStopped */
  #again(isStopped) {
    this.isStopped = isStopped;
    run(this.open);
  }

  /** @param {string} text @param {{value: number, max: number} | null} share */
  #tell(text, share, canStop = false) {
    redraw(
      this.work,
      box("told", html("p", {}, text), progressBar(text, share)),
      canStop && button("stop", t("Stop"), () => this.#again(true)),
    );
  }

  /** @param {number} count */
  #tellWhatIsLacking(count) {
    const text = t(
      "{count} deal is not reviewed, and counts only for its result.|{count} deals are not reviewed, and count only for their results.",
      { count },
    );
    redraw(this.work, count > 0 && [warning(text), button("go-on", t("Review them"), () => this.#again(false))]);
  }
}
