// The screen for playing against the computer.

import { hintPanels, hintSentence } from "../coach/hint.js";
import { Chooser } from "../shared/chooser.js";
import { button, html, note, panel, redraw, row, speak, toolbar } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { splitMove, suitName, suitOf, turnName } from "../shared/names.js";
import { isParty, tableElement } from "../shared/table.js";
import { tricksPanel } from "../shared/tricks.js";
import { about } from "./api.js";
import { dealsOf, findDeal, isCurrent, namesOf, outcomeOf, recordOf, removeDeal } from "./deals.js";
import { confirmFirst } from "./dialog.js";
import { unlessRefused } from "./errors.js";
import { saveButton } from "./files.js";
import { presetOf } from "./forms.js";
import { Game, HUMAN, startGame } from "./game.js";
import { levelName, lobby } from "./lobby.js";
import { matchText, resultSheet, resultText } from "./result.js";
import { openReview } from "./review.js";
import { rulesButton } from "./rules.js";
import { scoreSlate } from "./slate.js";
import { keepHere, recallHere } from "./storage.js";
import { run } from "./tasks.js";

const PRIMARY = { class: "button primary" };

function callText({ move, fixes_trumps: fixesTrumps }) {
  if (move === "exchange") return t("I take the turn-up.");
  const { card, announcement } = splitMove(move);
  const call = t("{words}!", { words: capitalised(announcement ?? move) });
  return fixesTrumps ? `${call} ${t("Trumps: {suit}", { suit: suitName(suitOf(card)) })}.` : call;
}

function sitAt(item) {
  keepHere("playing", item.id);
  keepHere("lobby", false);
}

export function resumeGame(item) {
  sitAt(item);
  location.hash = "play";
}

export class PlayScreen {
  game = null;
  hint = null;
  chooser = new Chooser(
    (move) => this.#act(() => this.game.play(move)),
    () => this.draw(),
  );

  constructor(root) {
    this.root = root;
  }

  isBehind = () => this.game && !isCurrent(this.game.item);

  open = async (signal) => {
    this.version = await about(signal);
    const item = findDeal(recallHere("playing"));
    const isSameGame = item?.id === this.game?.item.id;
    if (!isSameGame || this.isBehind()) {
      this.game = item && new Game(item, this.draw, isSameGame);
      this.hint = this.chooser.card = null;
    }
    this.inLobby = !this.game || recallHere("lobby", false);
    this.draw();
    if (this.inLobby) return;
    await this.game.advance(signal);
    if (this.game.table.over) this.#announceTheEnd();
  };

  draw = () => {
    if (this.inLobby) return redraw(this.root, this.#lobby());
    if (!this.game.table) return redraw(this.root, panel(t("Shuffling…"), row(this.#newGameButton())));
    redraw(this.root, this.#table());
  };

  /** Once the change is made, trying again only goes on from it. */
  #act(change, { toTop = false } = {}) {
    run(async (signal) => {
      await change(signal);
      this.hint = this.chooser.card = null;
      if (toTop) scrollTo(0, 0);
      run(this.open);
    });
  }

  #announceTheEnd() {
    const { table, score, item } = this.game;
    speak(`${resultText(table, namesOf(item))} ${score ? matchText(score, namesOf(item)) : ""}`);
    for (const part of [".prompt", ".sheet"]) this.root.querySelector(part).scrollIntoView({ block: "nearest" });
  }

  #showLobby(inLobby) {
    this.#act(() => keepHere("lobby", inLobby), { toTop: true });
  }

  #deal(settings) {
    const deal = async (signal) => {
      const old = this.game?.item;
      sitAt(await startGame(settings, signal));
      if (
        old &&
        isCurrent(old) &&
        dealsOf(old).length === 1 &&
        !old.game.turns.length &&
        this.game.table?.over === false
      ) {
        removeDeal(old); // its player never played a card
      }
    };
    this.#act(deal, { toTop: true });
  }

  #lobby() {
    const question = {
      title: t("Leave the game in progress?"),
      text: t("It stays in My deals, where you can go on with it."),
      label: t("Deal the cards"),
    };
    const start = async (settings, signal) => {
      const { game } = this;
      const isBegun = game && (game.canTakeBack || dealsOf(game.item).length > 1);
      const outcome = isBegun && (await outcomeOf(game.item, signal).catch(unlessRefused));
      if (outcome && !outcome.over) confirmFirst(question, () => this.#deal(settings));
      else this.#deal(settings);
    };
    return lobby(this.version, {
      draw: this.draw,
      start: (settings) => run((signal) => start(settings, signal)),
      resume: this.game && (() => this.#showLobby(false)),
    });
  }

  #table() {
    const { table, scene, said, item, humanToMove, settled, score } = this.game;
    const names = namesOf(item);
    const isOver = table.over && settled;
    const tricks = scene.ended ? table.tricks.slice(0, -1) : table.tricks;
    const felt = tableElement({
      position: table.over ? table.position : table.view,
      toDraw: table.to_draw,
      ...scene,
      names,
      bottom: HUMAN,
      turn: scene.ended ? null : table.player,
      pick: humanToMove && this.chooser.pick(table.legal),
      marked: this.chooser.card ?? (this.hint && splitMove(this.hint.turn.at(-1)).card),
      previous: tricks.at(-1),
      dealer: table.dealer,
      calls: isOver ? [] : names.map((_name, seat) => said[seat] && callText(said[seat])),
      sheet: isOver && resultSheet(table, names),
    });
    const left = [
      felt,
      html("section", { class: "panel prompt" }, isOver ? this.#sequel() : this.#turn(), this.#tools()),
    ];
    const advice = this.hint && hintPanels(this.hint, table.view, names);
    const right = [advice, score && scoreSlate(score, names), this.#gamePanel(), tricksPanel(names, tricks)];
    return html(
      "div",
      { class: "columns" },
      [left, right].map((side) => html("div", { class: "stack" }, side)),
    );
  }

  #status() {
    const { table, humanToMove, item, scene } = this.game;
    if (scene.ended) return t("Won by {name}", { name: namesOf(item)[scene.ended.winner] });
    if (!humanToMove && (table.over || table.player === HUMAN)) return t("One moment…");
    if (!humanToMove && isParty(table.view)) return t("{name} is thinking…", { name: namesOf(item)[table.player] });
    if (!humanToMove) return t("The computer is thinking…");
    if (this.hint) return hintSentence(this.hint);
    const isLastDraw = table.to_draw === table.view.hands.length;
    if (isLastDraw && table.legal.includes("exchange")) return t("Last chance to exchange the seven.");
    return table.view.trick.length ? t("Your reply.") : t("Your lead.");
  }

  #turn() {
    const { table, humanToMove } = this.game;
    const choices = humanToMove && this.chooser.buttons(table.legal, table.offers);
    if (humanToMove && this.chooser.card) return choices;
    return html("div", { class: "stage" }, html("p", { class: "status" }, this.#status()), choices);
  }

  #sequel() {
    const { game } = this;
    const { item, score } = game;
    const goesOn = game.isMatch && !score.over;
    const again = () =>
      goesOn ? this.#act((signal) => game.nextDeal(signal), { toTop: true }) : this.#deal(game.settings);
    const review = (only) => () => openReview([item], only);
    return html(
      "div",
      { class: "stage sequel", "data-focus": true },
      html("p", { class: "status" }, score ? matchText(score, namesOf(item)) : t("The deal is over.")),
      button("review", t("Review this deal"), review(dealsOf(item).length - 1)),
      game.isMatch && button("review-match", t("Review the match"), review(null)),
      button("again", goesOn ? t("Next deal") : t("Play again"), again, PRIMARY),
    );
  }

  #tools() {
    const { game } = this;
    const hint = async (signal) => {
      this.hint = await game.hint(signal);
      this.chooser.card = null;
      speak(t("Hint: {move}.", { move: turnName(this.hint.turn) }));
      this.draw();
    };
    const takeBack = () => this.#act((signal) => game.takeBack(signal));
    return toolbar(
      button("hint", t("Hint"), () => run(hint), { disabled: !game.humanToMove }),
      button("take-back", t("Take back"), takeBack, { disabled: !game.canTakeBack }),
      rulesButton(game.settings.rules, game.settings.players),
    );
  }

  #newGameButton() {
    return button("new-game", t("New game"), () => this.#showLobby(true));
  }

  #gamePanel() {
    const { settings, item, table } = this.game;
    const preset = presetOf(settings.rules, this.version.presets);
    const values = {
      level: levelName(this.version, settings.level),
      rules: preset ? capitalised(preset) : t("House rules"),
    };
    const dealer = table.dealer !== null && `${t("Dealer: {name}", { name: namesOf(item)[table.dealer] })}.`;
    return panel(
      null,
      note(t("Level {level}. Rules: {rules}.", values), " ", dealer),
      row(this.#newGameButton(), saveButton(recordOf(item), { resume: this.open, spoils: !table.over })),
    );
  }
}
