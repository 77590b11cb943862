// The screen for playing against the computer.

import { moveToken } from "../shared/cards.js";
import { Chooser } from "../shared/chooser.js";
import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { capitalised, percent, phrase, t } from "../shared/language.js";
import { moveName, splitMove } from "../shared/names.js";
import { tableElement } from "../shared/table.js";
import { about } from "./api.js";
import { saveButton } from "./files.js";
import { presetOf } from "./forms.js";
import { COMPUTER, Game, HUMAN } from "./game.js";
import { levelName, lobby, savedSettings } from "./lobby.js";
import { openReview } from "./review.js";
import { scoreSlate, tricksPanel } from "./slate.js";
import { keep, recall } from "./storage.js";
import { run } from "./tasks.js";

const PRIMARY = { class: "button primary" };

function callText(said) {
  return said === "exchange" ? t("I take the turn-up.") : t("{words}!", { words: capitalised(said) });
}

function resultText({ winner, points, position }, names) {
  if (winner === null) return t("A draw, {points} all.", { points: points[0] });
  const values = { name: names[winner], high: points[winner], low: points[1 - winner] };
  return "chouine" in position ? t("{name} wins by chouine!", values) : t("{name} wins, {high} to {low}.", values);
}

export class PlayScreen {
  hint = null;
  inLobby = recall("lobby", false);
  chooser = new Chooser(
    (move) => this.#act(() => this.game.play(move)),
    () => this.draw(),
  );

  constructor(root) {
    this.root = root;
    this.game = Game.resume(this.draw);
  }

  open = async (signal) => {
    this.version = await about(signal);
    this.settings ??= savedSettings(this.version);
    this.draw();
    if (this.game && !this.inLobby) await this.game.advance(signal);
  };

  draw = () => {
    if (!this.game || this.inLobby) return redraw(this.root, this.#lobby());
    if (!this.game.table) return redraw(this.root, panel(t("Shuffling…"), row(this.#newGameButton())));
    redraw(this.root, this.#table());
  };

  #act(change) {
    change();
    this.hint = this.chooser.card = null;
    run(this.open);
  }

  #showLobby(inLobby) {
    this.#act(() => keep("lobby", (this.inLobby = inLobby)));
    scrollTo(0, 0);
  }

  #lobby() {
    const start = () => {
      this.game = Game.start({ ...this.settings }, this.draw);
      this.#showLobby(false);
    };
    const resume = this.game && (() => this.#showLobby(false));
    return lobby(this.version, this.settings, { draw: this.draw, start, resume });
  }

  #table() {
    const { table, scene, saved, humanToMove, score } = this.game;
    const tricks = scene.ended ? table.tricks.slice(0, -1) : table.tricks;
    const auSept = table.au_sept && !scene.ended && t("{words}!", { words: "Au sept" });
    const felt = tableElement({
      position: table.over ? table.position : table.view,
      ...scene,
      names: saved.names,
      bottom: HUMAN,
      turn: scene.ended ? null : table.player,
      pick: humanToMove && this.chooser.pick(table.legal),
      marked: this.chooser.card ?? (this.hint && splitMove(this.hint.best).card),
      previous: tricks.at(-1),
      call: scene.call ? callText(scene.call) : auSept,
    });
    const left = [felt, table.over && this.game.settled ? this.#result() : this.#prompt()];
    const right = [score && scoreSlate(score), this.#gamePanel(), tricksPanel(saved.names, tricks)];
    return html(
      "div",
      { class: "columns" },
      [left, right].map((side) => html("div", { class: "stack" }, side)),
    );
  }

  #status() {
    const { table, humanToMove, saved, scene } = this.game;
    if (scene.ended) return t("Won by {name}", { name: saved.names[scene.ended.winner] });
    if (!humanToMove) return table.player === COMPUTER ? t("The computer is thinking…") : t("One moment…");
    if (this.hint) {
      const values = { move: moveToken(this.hint.best), chance: percent(this.hint.win) };
      return this.hint.win === null
        ? phrase("Hint: {move}.", values)
        : phrase("Hint: {move}, {chance} to win.", values);
    }
    if (table.to_draw === 2 && table.legal.includes("exchange")) return t("Last chance to exchange the seven.");
    return table.view.trick.length ? t("Your reply.") : t("Your lead.");
  }

  #prompt() {
    const { game, chooser } = this;
    const hint = async (signal) => {
      this.hint = await game.hint(signal);
      speak(t("Hint: {move}.", { move: moveName(this.hint.best) }));
      this.draw();
    };
    return html(
      "section",
      { class: "panel prompt" },
      !chooser.card && html("p", { class: "status" }, this.#status()),
      row(
        game.humanToMove && chooser.buttons(game.table.legal),
        !chooser.card && [
          button("hint", t("Hint"), () => run(hint), { disabled: !game.humanToMove }),
          this.#takeBack(),
        ],
      ),
    );
  }

  #takeBack() {
    const disabled = !this.game.saved.turns.length || this.game.saved.wantsDeal;
    return button("take-back", t("Take back"), () => this.#act(() => this.game.takeBack()), { disabled });
  }

  #result() {
    const { game } = this;
    const goesOn = game.isMatch && !game.score.over;
    const again = () => (goesOn ? game.nextDeal() : (this.game = Game.start(game.saved.settings, this.draw)));
    return html(
      "section",
      { class: "panel prompt" },
      html("p", { class: "status result" }, resultText(game.table, game.saved.names)),
      html(
        "div",
        { class: "row", "data-focus": true },
        button("review", t("Review this deal"), () => openReview(game.record, HUMAN), PRIMARY),
        game.isMatch && button("review-match", t("Review the match"), () => openReview(game.whole, HUMAN)),
        button("again", goesOn ? t("Next deal") : t("Play again"), () => this.#act(again), PRIMARY),
        this.#takeBack(),
      ),
    );
  }

  #newGameButton() {
    return button("new-game", t("New game"), () => this.#showLobby(true));
  }

  #gamePanel() {
    const { level, rules } = this.game.saved.settings;
    const preset = presetOf(rules, this.version.presets);
    const values = { level: levelName(this.version, level), rules: preset ? capitalised(preset) : t("House rules") };
    return panel(
      null,
      note(t("Level {level}. Rules: {rules}.", values)),
      row(this.#newGameButton(), saveButton(this.game.whole, this.open)),
    );
  }
}
