// The screen for playing against the computer.

/** @import {Deal, Settings} from "../../store/deal.js" */
/** @import {Reminder} from "../../shell/safekeeping.js" */
/** @import {Table} from "./game.js" */
/** @import {Hint} from "./hint.js" */

import { about } from "../../engine/api.js";
import { turnName } from "../../game/names.js";
import { fileNameOf, saveRecord, withDate } from "../../shell/files.js";
import { menuButton } from "../../shell/menu.js";
import { openGame, openReview } from "../../shell/navigation.js";
import { showNotice } from "../../shell/notices.js";
import { dueReminder, reminderElement } from "../../shell/safekeeping.js";
import { errand, run } from "../../shell/tasks.js";
import { recordOf } from "../../store/deal.js";
import { eraseDeals, findDeal, isCurrent, setBinned } from "../../store/deals.js";
import { withOutcome } from "../../store/outcomes.js";
import { keepHere, recallHere } from "../../store/preferences.js";
import { capitalised, t } from "../../text/language.js";
import { callWords } from "../../ui/calls.js";
import { Chooser } from "../../ui/chooser.js";
import { answer, confirmFirst } from "../../ui/dialog.js";
import { button, focusBar, note, PRIMARY, panel, scroller, speak, toolbar } from "../../ui/dom.js";
import { presetOf } from "../../ui/forms.js";
import { barTitle, drawerButton, drawSheet, drawStage, progressBar, setDrawer, status } from "../../ui/layouts.js";
import { levelName } from "../../ui/levels.js";
import { matchText, resultSheet, resultText, subject, trickText } from "../../ui/results.js";
import { rulesButton } from "../../ui/rules.js";
import { marksOf, tableElement } from "../../ui/table.js";
import { tricksPanel } from "../../ui/tricks.js";
import { Game, HUMAN, startGame } from "./game.js";
import { askHint, explainHint, hintPanels, hintSentence } from "./hint.js";
import { drawLobby } from "./lobby.js";
import { scoreboard, scoreLine } from "./scoreboard.js";

export class PlayScreen {
  /** @type {Engine.Version | null} */
  version = null;
  /** @type {Game | null} */
  game = null;
  /** @type {Hint | null} */
  hint = null;
  /** @type {AbortController | null} */
  explaining = null;
  /** @type {Reminder | null} */
  reminder = null;
  inLobby = true;
  /** A change that is being saved. The next task waits for it. @type {Promise<unknown> | null} */
  changing = null;
  chooser = new Chooser(
    (move) => this.#act(() => this.game?.play(move)),
    () => this.draw(),
  );

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  async catchUp() {
    await this.changing;
    const { game } = this;
    const stored = await findDeal(game?.item.id);
    if (game && game === this.game && !(stored && stored.revision <= game.item.revision)) run(this.open);
  }

  /** @type {Task} */
  open = async (signal) => {
    this.version = await about(signal);
    await this.changing;
    const item = await findDeal(recallHere("playing"));
    signal.throwIfAborted();
    this.#sitAt(item);
    const { game, hint } = this;
    this.inLobby = !game || recallHere("lobby", false);
    this.draw();
    if (game && !this.inLobby) await game.advance(signal);
    if (game && hint && hint === this.hint) this.#explain(hint, game);
    if (game?.table?.over && !this.inLobby) this.#announceTheEnd(game, game.table);
    if (this.inLobby || game?.table?.over) await this.#remind();
  };

  draw = () => {
    const { game, root, version } = this;
    if (version && (this.inLobby || !game)) {
      const resume = game && (() => this.#showLobby(false));
      drawLobby(root, version, { draw: this.draw, start: this.#start, resume, reminder: this.#reminder() });
    } else if (game?.table) {
      this.#drawTable(game, game.table);
    } else {
      const foot = toolbar(button("new-game", t("New game"), () => this.#showLobby(true)));
      drawSheet(root, { kind: "waiting", body: panel(t("Shuffling…"), progressBar(t("Shuffling…"))), foot });
    }
  };

  /** @param {Deal | null} item */
  #sitAt(item) {
    const old = this.game?.item;
    const wasHere = Boolean(old) && old?.id === recallHere("playing");
    if (wasHere && item?.revision === old?.revision) return;
    this.game = item && !item.binned ? new Game(item, this.draw, wasHere) : null;
    this.#dropHint();
    if (!wasHere || recallHere("lobby", false)) return;
    if (!item) return showNotice(t("This game was replaced or erased in another tab."));
    if (!item.binned) return showNotice(t("This game has moved on in another tab."));
    const act = () => setBinned(item.id, false).then(() => openGame(item.id));
    showNotice(t("This game has been put in the bin."), { key: "restore", label: t("Restore"), act });
  }

  #dropHint() {
    this.explaining?.abort();
    this.hint = this.chooser.card = null;
    setDrawer("play", false);
  }

  /** Once the change is made, trying again only goes on from it. @param {Task} change */
  #act(change) {
    const { changing: earlier } = this;
    run(async (signal) => {
      if (earlier) await earlier;
      signal.throwIfAborted();
      const changed = Promise.resolve(change(signal));
      this.changing = changed.catch(() => {});
      await changed;
      this.#dropHint();
      if (!signal.aborted) run(this.open);
    });
  }

  /** @param {Game} game @param {Table} table */
  #announceTheEnd({ score, names }, table) {
    speak(`${resultText(table, table.claimant !== null, names, HUMAN)} ${score ? matchText(score, names, HUMAN) : ""}`);
  }

  async #remind() {
    const before = JSON.stringify(this.reminder);
    this.reminder = await dueReminder();
    if (JSON.stringify(this.reminder) !== before) this.draw();
  }

  #reminder() {
    return reminderElement(this.reminder, () => this.#remind());
  }

  /** @param {boolean} inLobby */
  #showLobby(inLobby) {
    this.#act(() => keepHere("lobby", inLobby));
  }

  /** @param {Settings} settings */
  #deal(settings) {
    this.#act(async (signal) => {
      const old = this.game;
      keepHere("playing", (await startGame(settings, signal)).id);
      keepHere("lobby", false);
      const isUntouched =
        old && !old.isBegun && old.table?.over === false && old.record.moves.length < old.names.length;
      if (isUntouched && (await isCurrent(old.item))) await eraseDeals([old.item]);
    });
  }

  #start = (/** @type {Settings} */ settings) =>
    run(async (signal) => {
      const outcome = this.game?.isBegun && (await withOutcome(this.game.item, signal)).outcome;
      const question = {
        title: t("Leave the game in progress?"),
        text: t("It stays in My deals, where you can go on with it."),
        label: t("Deal the cards"),
      };
      if (outcome && !outcome.over) confirmFirst(question, () => this.#deal(settings));
      else this.#deal(settings);
    });

  /** @param {Hint} hint @param {Game} game */
  #explain(hint, game) {
    this.explaining?.abort();
    this.explaining = errand((signal) => explainHint(hint, game.record, signal).then(this.draw));
  }

  /** @param {Game} game @param {Table} table */
  #drawTable(game, table) {
    const { scene, said, names, score, settings } = game;
    const isOver = table.over && game.isSettled;
    const tricks = scene.ended ? table.tricks.slice(0, -1) : table.tricks;
    const felt = tableElement({
      position: table.over ? table.position : table.view,
      toDraw: table.to_draw,
      ...scene,
      names,
      bottom: HUMAN,
      turn: scene.ended ? null : table.player,
      actions: null,
      ...(game.humanToMove && this.chooser.offer(table.legal ?? [], table.view.trump, table.offers)),
      marks: this.hint ? marksOf(this.hint.analysis.turn, table.view, HUMAN, "better") : {},
      previous: tricks.at(-1),
      dealer: table.dealer,
      calls: isOver ? [] : names.map((_name, seat) => said[seat] && callWords(said[seat])),
      sheet: isOver && resultSheet(table, names, HUMAN, (!score || score.over) && this.#reminder()),
    });
    const preset = presetOf(settings.rules, this.version?.presets);
    const terms = { level: levelName(settings.level), rules: preset ? capitalised(preset) : t("House rules") };
    const panels = [
      this.hint && hintPanels(this.hint, table.view, names),
      score && scoreboard(score, names),
      tricksPanel(names, tricks),
      panel(null, note(t("{level} level. Rules: {rules}.", terms))),
    ];
    drawStage(this.root, {
      kind: "play",
      game: true,
      bar: [
        menuButton(() => this.#ownMenu(game, table)),
        barTitle(score ? scoreLine(score, HUMAN) : t("{level} level", terms)),
        rulesButton(settings.rules, settings.players),
      ],
      felt,
      dock: isOver ? this.#sequel(game) : this.#turn(game, table),
      drawer: scroller("panels", `play ${game.shown} ${Boolean(this.hint)}`, panels),
    });
  }

  /** @param {Game} game @param {Table} table */
  #ownMenu({ item, isMatch, earlier }, table) {
    const save = () => saveRecord(fileNameOf(item), withDate(recordOf(item), item), !table.over);
    const review = () => openReview({ ids: [item.id] });
    return [
      answer("new-game", t("New game"), () => this.#showLobby(true), PRIMARY),
      answer("save", t("Save the record"), save),
      isMatch && (table.over || earlier.length > 0) && answer("review-match", t("Review the match"), review),
    ];
  }

  /** @param {Game} game @param {Table} table */
  #status({ humanToMove, names, scene }, { player, to_draw: toDraw, legal, view }) {
    if (scene.ended) return trickText(scene.ended.winner ?? HUMAN, names, HUMAN);
    if (player === null || (player === HUMAN && !humanToMove)) return t("One moment…");
    if (player !== HUMAN) return t("{name} is thinking…", { name: subject(names[player]) });
    if (this.hint) return hintSentence(this.hint);
    if (legal?.includes("chouine")) return t("You hold the chouine: claim it!");
    if (toDraw === names.length && legal?.includes("exchange")) return t("Last chance to exchange the seven.");
    return view.trick.length ? t("Your reply.") : t("Your lead.");
  }

  /** @param {Game} game */
  #takeBackButton(game) {
    const takeBack = () => this.#act((signal) => game.takeBack(signal));
    return button("take-back", t("Take back"), takeBack, { disabled: !game.canTakeBack });
  }

  /** @param {Game} game @param {Table} table */
  #turn(game, table) {
    const hint = async (/** @type {AbortSignal} */ signal) => {
      this.hint = await askHint(game.record, signal);
      this.chooser.card = null;
      speak(t("Hint: {move}.", { move: turnName(this.hint.analysis.turn) }));
      this.draw();
      this.#explain(this.hint, game);
    };
    return [
      status(null, this.#status(game, table)),
      toolbar(
        button("hint", t("Hint"), () => run(hint), { disabled: !game.humanToMove || Boolean(this.hint) }),
        this.#takeBackButton(game),
        drawerButton("play", this.hint ? t("Why?") : t("Tricks")),
      ),
    ];
  }

  /** @param {Game} game */
  #sequel(game) {
    const { item, score, names } = game;
    const goesOn = score && !score.over;
    const again = () => (goesOn ? this.#act((signal) => game.nextDeal(signal)) : this.#deal(game.settings));
    const review = () => openReview({ ids: [item.id], only: score?.over ? null : game.earlier.length });
    const tone = !score?.over ? null : score.winner === HUMAN ? "right" : "wrong";
    return [
      status(tone, score ? matchText(score, names, HUMAN) : t("See what was skill, and what was luck.")),
      focusBar(
        button("review", score?.over ? t("Review the match") : t("Review this deal"), review),
        this.#takeBackButton(game),
        button("again", goesOn ? t("Next deal") : t("Play again"), again, PRIMARY),
      ),
    ];
  }
}
