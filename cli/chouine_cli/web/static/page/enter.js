// The screen for entering a deal that was played with real cards.

import { moveToken } from "../shared/cards.js";
import { cardlessButtons, cardsOf, movesWith } from "../shared/chooser.js";
import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { capitalised, phrase, t } from "../shared/language.js";
import { UNKNOWN, seatNames, splitMove } from "../shared/names.js";
import { tableElement } from "../shared/table.js";
import { about } from "./api.js";
import { examine, newEntry } from "./entry.js";
import { saveButton } from "./files.js";
import { defaultRules, fields, menu, nameField, rulesFields } from "./forms.js";
import { palette } from "./palette.js";
import { PasteBox } from "./paste.js";
import { openReview } from "./review.js";
import { tricksPanel } from "./slate.js";
import { keep, recall } from "./storage.js";
import { run } from "./tasks.js";

function questionText({ question, position, tricks }, names) {
  const values = { name: names[question.seat], number: tricks.length + 1 };
  const move = position.trick.length
    ? t("Trick {number}: what did {name} reply?", values)
    : t("Trick {number}: what did {name} lead?", values);
  return {
    turn_up: t("Which card was turned up?"),
    hand: t("Which cards was {name} dealt?", values),
    draw: t("Which card did {name} draw?", values),
    move,
    over: t("The deal is complete."),
  }[question.kind];
}

export class EnterScreen {
  /** What `examine` made of the entry, and whether it is up to date. */
  found = null;
  fresh = false;

  constructor(root) {
    this.root = root;
    this.paste = new PasteBox(this.draw);
  }

  open = async (signal) => {
    this.version = await about(signal);
    await this.paste.prepare(signal);
    this.entry ??= recall("entry", newEntry(defaultRules(this.version)));
    if (this.entry.started) {
      if (!this.found) this.draw();
      this.found = await examine(this.entry, this.names, signal);
      speak(questionText(this.found, this.names));
    }
    this.fresh = true;
    this.draw();
  };

  get names() {
    return seatNames(this.entry.names);
  }

  draw = () => {
    if (!this.entry) return;
    if (!this.entry.started) {
      return redraw(this.root, html("div", { class: "columns even" }, this.#form(), this.paste.element()));
    }
    if (!this.found) return redraw(this.root, panel(t("Enter a deal"), row(this.#undoButton())));
    const { position, question, tricks } = this.found;
    const { names } = this;
    const bottom = this.entry.known[0] ?? 0;
    const table = tableElement({ position, names, bottom, turn: question.seat, previous: tricks.at(-1) });
    const parts = [this.#question(), table, tricksPanel(names, tricks), this.paste.element()];
    redraw(this.root, html("div", { class: "columns even entering" }, parts));
  };

  #change(changes) {
    keep("entry", Object.assign(this.entry, changes));
    this.fresh = false;
    run(this.open);
  }

  /** `ways` are the other moves of the same card, which can still replace it. */
  #answer(answer, ways = []) {
    if (this.fresh) this.#change({ answers: [...this.entry.answers, answer], ways });
  }

  #form() {
    const { entry, names } = this;
    const rename = (seat) => (name) => {
      entry.names[seat] = name;
      keep("entry", entry);
    };
    const seats = [
      [0, t("The first player")],
      [1, t("The second player")],
    ];
    const knowledge = [
      ["0", t("The first player's cards")],
      ["1", t("The second player's cards")],
      ["01", t("Both players' cards")],
      ["", t("Only the cards played")],
    ];
    const start = () => {
      this.found = null;
      this.#change({ started: true });
    };
    return panel(
      t("Enter a deal"),
      note(t("Tap the cards of a deal played at a real table, trick by trick.")),
      fields(
        nameField("first", t("The first player"), entry.names[0], names[0], rename(0)),
        nameField("second", t("The second player"), entry.names[1], names[1], rename(1)),
        menu("leader", t("Who led first"), seats, entry.leader, (leader) => this.#change({ leader })),
        menu("known", t("What you know"), knowledge, entry.known.join(""), (known) =>
          this.#change({ known: [...known].map(Number) }),
        ),
        rulesFields(this.version, entry.rules, (rules) => this.#change({ rules })),
      ),
      html(
        "div",
        { class: "row", "data-focus": true },
        button("begin", t("Begin"), start, { class: "button primary" }),
      ),
    );
  }

  // A card goes in at one tap, and its announcement is offered afterwards: a hidden hand could nearly always make one.
  #amendments() {
    const { answers, ways = [] } = this.entry;
    const last = answers.at(-1);
    const amend = (move) => {
      const amended = [...answers.slice(0, -1), move === last ? splitMove(move).card : move];
      const label = capitalised(splitMove(move).announcement);
      return button(move, label, () => this.#change({ answers: amended }), { "aria-pressed": move === last });
    };
    if (!ways.length) return null;
    return row(
      html("span", {}, phrase("Announced with {card}?", { card: moveToken(splitMove(last).card) })),
      ways.map(amend),
    );
  }

  #undoButton() {
    const { answers } = this.entry;
    const undo = () => this.#change({ answers: answers.slice(0, -1), ways: [], started: answers.length > 0 });
    return button("undo", t("Undo"), undo);
  }

  #question() {
    const { question, record } = this.found;
    const { kind, moves = [], answer = (card) => card } = question;
    const choose = (card) =>
      this.#answer(
        answer(card),
        movesWith(card, moves).filter((move) => move !== card),
      );
    const restart = () => {
      if (confirm(t("Forget this deal and start another?"))) this.#change({ answers: [], ways: [], started: false });
    };
    const reviewable = record?.moves.length > 0;
    const style = { class: ["button", kind === "over" && "primary"], disabled: !reviewable };
    const review = button("review", t("Review this deal"), () => openReview(record), style);
    return panel(
      questionText(this.found, this.names),
      kind !== "over" && palette({ cards: question.cards ?? cardsOf(moves), choose }),
      this.#amendments(),
      row(
        cardlessButtons(moves, (move) => this.#answer(move), { class: "button" }),
        kind === "draw" && button("forgotten", t("I do not know"), () => this.#answer(answer(UNKNOWN))),
      ),
      html(
        "div",
        { class: "row", "data-focus": true },
        kind === "over" ? [review, this.#undoButton()] : [this.#undoButton(), review],
        reviewable && saveButton(record, this.open),
        button("restart", t("Start again"), restart),
      ),
    );
  }
}
