// The hidden hands in an analysis, and what the reader supposes of them.
// A supposition fits in a URL: `1:holds:KH` is that seat 1 has the king of hearts.

import { turnToken } from "../../ui/cards.js";
import { button, html, note, toolbar } from "../../ui/dom.js";
import { phrase, t } from "../../text/language.js";
import { UNKNOWN } from "../../game/names.js";
import { chanceText, isProved } from "../../ui/values.js";
import { ask } from "../../engine/api.js";
import { certainCards, hiddenHands, hiddenPanel, oddsNote } from "../../ui/hidden.js";

const STANCES = ["holds", "lacks"];
const SUPPOSITION = /^(\d):(holds|lacks):(\w+)$/;

export class Guess {
  supposed = [];
  /** The beliefs with nothing supposed, and those on show. Null where no hand is hidden. */
  plain = null;
  beliefs = null;
  fits = true;

  /** `onChange` takes a new list of suppositions. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** What the engine is told. */
  get assume() {
    const parts = this.supposed.map((text) => SUPPOSITION.exec(text));
    return parts.map(([, seat, stance, card]) => ({ player: Number(seat), [stance]: [card] }));
  }

  forget() {
    Object.assign(this, { plain: null, beliefs: null, fits: true, supposed: [] });
  }

  /** `table` is the reply to `apply` for the record. */
  async load(record, { position, player }, supposed, signal) {
    const hidden = [...position.hands.keys()].filter(
      (seat) => seat !== player && position.hands[seat].includes(UNKNOWN),
    );
    if (!hidden.length) return;
    // Beliefs ignore the cards that were placed in the talon or in an open hand, which the analysis does not.
    const lacks = Array.isArray(position.talon) ? position.talon.filter((card) => card !== UNKNOWN) : [];
    const placed = position.hands.flatMap((holds, seat) => {
      if (hidden.includes(seat)) return lacks.length ? [{ player: seat, lacks }] : [];
      return seat === player ? [] : [{ player: seat, holds }];
    });
    const believe = (assume) => ask("beliefs", { position: record, assume: [...placed, ...assume] }, signal);
    this.plain ??= await believe([]);
    this.position = position;
    this.supposed = supposed.filter((text) => SUPPOSITION.test(text));
    try {
      this.beliefs = this.supposed.length ? await believe(this.assume) : this.plain;
      this.fits = true;
    } catch (error) {
      if (!error.refused) throw error;
      Object.assign(this, { beliefs: this.plain, fits: false });
    }
  }

  isOpen = (seat, card) =>
    Boolean(this.stanceOf(seat, card)) ||
    (this.plain.holds[seat][card] > 0 && !certainCards(this.plain, this.position, seat).includes(card));

  stanceOf = (seat, card) => STANCES.find((stance) => this.supposed.includes(`${seat}:${stance}:${card}`));

  /** From nothing to holding it, to lacking it, and back to nothing. */
  turn = (seat, card) => {
    const stance = this.stanceOf(seat, card);
    const next = STANCES[STANCES.indexOf(stance) + 1];
    const others = this.supposed.filter((text) => text !== `${seat}:${stance}:${card}`);
    this.#suppose(next ? [...others, `${seat}:${next}:${card}`] : others);
  };

  /** `analysis` is null while the engine thinks. Its advice is repeated here, since the ranking may be out of sight. */
  element(names, analysis) {
    if (!this.beliefs) return null;
    const canSuppose = this.plain.holds.some((holds, seat) =>
      Object.keys(holds).some((card) => this.#isOthers(seat, card)),
    );
    const clear = () => this.#suppose([]);
    return hiddenPanel(
      hiddenHands(this.beliefs, this.position, names, this),
      (canSuppose || !this.fits) && [
        html("div", { class: "supposing", role: "status" }, this.#status(analysis)),
        toolbar(button("unsuppose", t("Suppose nothing"), clear, { disabled: !this.supposed.length })),
        oddsNote(),
      ],
    );
  }

  /** To be said with the ranking. */
  remark() {
    if (!this.fits) return html("p", { class: "warning" }, t("No hand fits what you suppose, so nothing is ranked."));
    return this.supposed.length > 0 && html("p", { class: "warning" }, t("With what you suppose of the hidden cards."));
  }

  #isOthers(seat, card) {
    return seat !== this.plain.player && this.isOpen(seat, card);
  }

  #suppose(supposed) {
    this.supposed = supposed;
    this.onChange(supposed);
  }

  #status(analysis) {
    if (!this.fits)
      return html("p", { class: "fault" }, t("No hand fits all that you suppose. Tap a marked card to change it."));
    if (!this.supposed.length)
      return note(
        t("What if? Tap a card to suppose that it is there (✓), again that it is not (✕), again to drop it."),
      );
    if (!analysis) return note(t("Analysing…"));
    const move = turnToken(analysis.turn);
    const chance = analysis.win !== null && chanceText(analysis.win, isProved(analysis.moves[0]));
    return html(
      "p",
      {},
      chance
        ? phrase("In that case: {move}, {chance} to win.", { move, chance })
        : phrase("In that case: {move}.", { move }),
    );
  }
}
