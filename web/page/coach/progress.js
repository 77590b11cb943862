// The screen of one player's progress over My deals.

import { FAULTS, GRADES } from "../review/grades.js";
import { moveToken, turnToken } from "../shared/cards.js";
import { button, html, note, panel, redraw, row, toolbar } from "../shared/dom.js";
import { capitalised, language, phrase, t } from "../shared/language.js";
import { ask } from "../page/api.js";
import { allDeals, namesOf } from "../page/deals.js";
import { unlessRefused } from "../page/errors.js";
import { openReview } from "../page/review.js";
import { keptReview, reviewOf } from "../page/reviews.js";
import { run } from "../page/tasks.js";
import { intervalText, lossTable, lossText, periodsGraph } from "./charts.js";
import { reasonsList } from "./reasons.js";
import { chosenPlayer, playerMenu, playersIn, reviewableDeals, seatOf } from "./sources.js";
import { trainOn } from "./train.js";

const MOST_DEALS = 400; // at about 2 kB each, within what a request holds

const stateOfMyDeals = () => String(allDeals().map(({ id, revision }) => [id, revision]));

/** Only what the op reads of one seat. The other moves are left empty, so that these keep their numbers. */
function digest({ item, review }, name) {
  const seat = seatOf(name, item);
  const graded = ({ player, trick, move, best, grade, loss, theme }) =>
    player === seat && GRADES.includes(grade)
      ? { player, trick, move, best, grade, loss, ...(FAULTS.includes(grade) && { theme }) }
      : {};
  const names = namesOf(item).map((_name, other) => (other === seat ? name : ""));
  return { names, moves: review.moves.map(graded) };
}

export class ProgressScreen {
  /** Once the reader has stopped the reviewing, it waits to be asked for. */
  stopped = false;

  constructor(root) {
    this.root = root;
  }

  isBehind = () => this.state !== stateOfMyDeals();

  open = async (signal) => {
    this.state = stateOfMyDeals();
    const all = await reviewableDeals(signal);
    signal.throwIfAborted();
    this.players = playersIn(all.map(({ item }) => item));
    if (!all.length) return redraw(this.root, this.#nothing());
    const name = chosenPlayer(this.players);
    const theirs = all.filter(({ item }) => seatOf(name, item) >= 0);
    const parts = theirs.slice(-MOST_DEALS);
    for (const part of parts) part.review = (await keptReview(part.item, part.index))?.review;
    signal.throwIfAborted();
    const lacking = parts.filter(({ review }) => !review);
    if (!this.stopped) await this.#review(lacking, signal);
    const reviewed = parts.filter(({ review }) => review);
    const progress = await this.#track(reviewed, name, signal);
    const remarks = [
      this.stopped && lacking.length > 0 && this.#lacking(lacking.length),
      theirs.length > parts.length && note(t("Only the latest {count} deals are counted.", { count: MOST_DEALS })),
    ];
    if (progress) this.#draw([remarks, this.#summary(progress)], this.#findings(progress));
    else this.#draw([remarks, html("p", {}, t("No move of this player has been graded yet."))]);
  };

  async #review(parts, signal) {
    for (const [done, part] of parts.entries()) {
      const title = t("Reviewing deal {number} of {count}…", { number: done + 1, count: parts.length });
      this.#draw([
        toolbar(button("stop", t("Stop, and show what is done"), () => this.#again({ stopped: true }))),
        html("p", {}, title),
        html("progress", { "aria-label": title, max: parts.length, value: done }),
        note(t("A deal takes a few seconds, and is reviewed only once.")),
      ]);
      part.review = await reviewOf(part.item, part.index, signal).catch(unlessRefused);
    }
  }

  /** Each habit gets the `part` that holds its example, and that move's `entry` in the page's language. */
  async #track(parts, name, signal) {
    const reviews = parts.map((part) => digest(part, name));
    if (!reviews.some(({ moves }) => moves.some((move) => move.grade))) return null;
    const progress = await ask("progress", { reviews, name }, signal);
    for (const habit of progress.habits) {
      habit.part = parts[habit.deal];
      habit.entry = (await reviewOf(habit.part.item, habit.part.index, signal)).moves[habit.number];
    }
    return progress;
  }

  #again(changes) {
    Object.assign(this, changes);
    run(this.open);
  }

  #draw(heading, findings) {
    const top = panel(
      t("Progress"),
      playerMenu(this.players, () => this.#again({})),
      heading,
    );
    redraw(this.root, html("div", { class: "stack narrow progress" }, top, findings));
  }

  #nothing() {
    const link = (hash, text) => html("a", { class: "button", href: hash }, text);
    return panel(
      t("Progress"),
      html(
        "p",
        {},
        t("Play or enter a few deals, and this page will show where you lose most, and whether you improve."),
      ),
      row(link("#play", t("Play")), link("#enter", t("Enter a deal")), link("#deals", t("My deals"))),
    );
  }

  #lacking(count) {
    return [
      toolbar(button("go-on", t("Review the rest"), () => this.#again({ stopped: false }))),
      html("p", { class: "warning" }, t("Deals not reviewed yet, and left out: {count}.", { count })),
    ];
  }

  #summary({ deals, decisions, loss, warnings }) {
    const cost = html("b", {}, lossText(loss.mean));
    return [
      html(
        "p",
        { class: "cost" },
        phrase("Wins given away in 100 deals: {cost}", { cost }),
        loss.low !== null && ` (${intervalText(loss)})`,
      ),
      note(
        t("Deals: {deals}. Decisions graded: {decisions}.", { deals, decisions }),
        " ",
        t("Every cost here is an estimate in that unit, with its 95% interval from three deals on."),
        loss.mean > 1 && ` ${t("It can pass 100, since chances that luck gives back can be lost again.")}`,
      ),
      warnings.map((text) => note(capitalised(text))),
    ];
  }

  #findings({ habits, themes, stages, periods, text }) {
    const noHabit = t("No habit stands out. It takes the same fault in at least three deals, and a cost that is sure.");
    return [
      panel(t("The costliest habits"), habits.length ? habits.map(this.#habit) : note(noHabit)),
      html(
        "div",
        { class: "columns even" },
        panel(t("By theme"), themes.length ? lossTable(t("Theme"), themes) : note(t("No fault was found."))),
        panel(t("By stage of the deal"), lossTable(t("Stage"), stages)),
      ),
      panel(t("Over time"), html("p", {}, text), periodsGraph(periods)),
    ];
  }

  #habit = ({ theme, name, loss, faults, number, part: { item, index }, entry }, order) => {
    const figures = { faults, cost: lossText(loss.mean), interval: intervalText(loss) };
    const example = {
      date: new Date(item.date).toLocaleDateString(language(), { dateStyle: "long" }),
      trick: entry.trick,
      move: moveToken(entry.move),
      turn: turnToken(entry.turn),
    };
    return html(
      "div",
      { class: "habit" },
      html("h3", {}, `${order + 1}. ${name}`),
      note(t("{faults} faults, which cost {cost} ({interval}).", figures)),
      html("p", {}, phrase("The worst, on {date}, at trick {trick}: {move} instead of {turn}.", example)),
      reasonsList(entry.reasons),
      toolbar(
        button(`habit-${order}`, t("See that move"), () => openReview([item], index, null, number)),
        button(`practise-${order}`, t("Train on this theme"), () => trainOn(theme)),
      ),
    );
  };
}
