// The screen of My deals: the list, and what can be done with each item.

import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { capitalised, language, t } from "../shared/language.js";
import { allDeals, dealsOf, knownOutcome, namesOf, outcomeOf, recordOf, removeDeal } from "./deals.js";
import { confirmFirst } from "./dialog.js";
import { resumeEntry } from "./enter.js";
import { unlessRefused } from "./errors.js";
import { fileButton, saveButton } from "./files.js";
import { menu } from "./forms.js";
import { resumeGame } from "./play.js";
import { scoreText } from "./result.js";
import { openReview } from "./review.js";
import { forgetReviews } from "./reviews.js";
import { run } from "./tasks.js";
import { exportDeals, importFiles } from "./transfer.js";

const AT_A_TIME = 20;

const dayOf = ({ date }) => new Date(date).toLocaleDateString(language(), { dateStyle: "full" });
const opponentsOf = (item) => (item.game ? [t("Computer")] : namesOf(item).filter((_name, seat) => seat !== item.me));
const stateOf = (items) => items.map(({ id, revision }) => `${id} ${revision}`).join();

function outcomeText(item) {
  const outcome = item.record ? knownOutcome(item) : { over: false, scores: [] };
  if (!outcome) return "…";
  const { over, winner, chouine, scores } = outcome;
  const values = { name: namesOf(item)[winner], score: scoreText(scores, winner) };
  if (!over) return scores.length ? t("Unfinished, {score}.", values) : t("Unfinished.");
  if (winner === null) return t("A draw.");
  return chouine ? t("{name} wins by chouine!", values) : t("{name} wins, {score}.", values);
}

function description(item) {
  const time = new Date(item.date).toLocaleTimeString(language(), { timeStyle: "short" });
  const level = item.game && t("Level {level}", { level: item.game.settings.level });
  const source = level || (item.entry ? t("Entered") : t("From a record"));
  return [time, item.record?.deals ? t("Match") : t("One deal"), source].join(" · ");
}

export class ShelfScreen {
  items = [];
  opponent = null;
  most = AT_A_TIME;
  /** What the last import did. */
  report = null;

  constructor(root) {
    this.root = root;
  }

  isBehind = () => stateOf(allDeals()) !== stateOf(this.items);

  open = (signal) => this.#list(signal, null);

  bring(files) {
    run(async (signal) => {
      const report = await importFiles(files, signal);
      this.opponent = null;
      run((later) => this.#list(later, report));
    });
  }

  async #list(signal, report) {
    Object.assign(this, { items: allDeals(), report });
    this.#draw();
    const unknown = this.#chosen()
      .slice(0, this.most)
      .filter((item) => !knownOutcome(item));
    for (const item of unknown) await outcomeOf(item, signal).catch(unlessRefused);
    if (unknown.length) this.#draw();
  }

  #chosen() {
    const chosen = this.items.filter((item) => opponentsOf(item).includes(this.opponent));
    return chosen.length ? chosen : this.items;
  }

  #change(changes) {
    Object.assign(this, changes);
    run(this.open);
  }

  #draw() {
    const chosen = this.#chosen();
    const listed = chosen.slice(0, this.most);
    const day = (title) =>
      panel(
        capitalised(title),
        html("ul", { class: "shelf" }, listed.filter((item) => dayOf(item) === title).map(this.#line)),
      );
    const more = () => this.#change({ most: this.most + AT_A_TIME });
    const days = [...new Set(listed.map(dayOf))].map(day);
    const rest = chosen.length > listed.length && button("more", t("Show older deals"), more);
    redraw(this.root, html("div", { class: "stack narrow" }, this.#heading(), days, rest));
  }

  #heading() {
    const { items } = this;
    const names = [...new Set(items.flatMap(opponentsOf))].sort((one, other) => one.localeCompare(other));
    const opponents = [[null, t("Everyone")], ...names.map((name) => [name, name])];
    const empty = t("Every deal that you play, enter or review will be kept here.");
    return panel(
      t("My deals"),
      note(
        items.length ? t("They are kept in this browser only. Export them to keep a copy, or to move them.") : empty,
      ),
      row(
        button("export", t("Export all"), () => exportDeals(allDeals()), { disabled: !items.length }),
        fileButton("import", t("Import"), (files) => this.bring(files), { multiple: true }),
      ),
      items.length > 0 &&
        menu("opponent", t("Opponent"), opponents, this.opponent, (opponent) => this.#change({ opponent })),
      this.report && this.#report(),
    );
  }

  #report() {
    const { added, faults } = this.report;
    const fault = ({ file, line, message }) =>
      html("p", { class: "fault" }, line ? t("{file}, line {line}", { file, line }) : file, "\n", capitalised(message));
    const told = added ? t("Added to My deals: {count}.", { count: added }) : t("Nothing new was added.");
    return html("div", { class: "stack", role: "status" }, html("p", {}, told), faults.map(fault));
  }

  #line = (item) => {
    const { id, game, entry, record } = item;
    const title = namesOf(item).join(" – ");
    const finished = knownOutcome(item)?.finished ?? 0;
    const inPlay = Boolean(game) && finished < dealsOf(item).length;
    const remove = () => {
      removeDeal(item);
      forgetReviews(item);
      speak(t("Deleted."));
      run(this.open);
    };
    const question = {
      title: t("Delete for good?"),
      text: `${title}, ${dayOf(item)}. ${outcomeText(item)}`,
      label: t("Delete"),
    };
    const reviewable = game ? finished > 0 : (record?.deals ?? record?.moves)?.length > 0;
    const saving = { resume: this.open, spoils: inPlay, key: `save-${id}`, date: new Date(item.date) };
    const resume = () => (game ? resumeGame(item) : resumeEntry(item));
    return html(
      "li",
      {},
      html(
        "div",
        {},
        html("h3", { class: "name", title }, title),
        html("p", {}, outcomeText(item)),
        note(description(item)),
      ),
      html(
        "div",
        { class: "toolbar", role: "group", "aria-label": title },
        button(`open-${id}`, t("Open"), resume, { disabled: !game && !entry }),
        button(`review-${id}`, t("See the review"), () => openReview([item]), { disabled: !reviewable }),
        record ? saveButton(recordOf(item), saving) : html("span"),
        button(`delete-${id}`, t("Delete"), () => confirmFirst(question, remove)),
      ),
    );
  };
}
