// The guide: the principles of good play, each with its worth, its exception, an example and exercises.

import { readGuide } from "../../engine/api.js";
import { seatAfter } from "../../game/names.js";
import { goTo, takeParcel } from "../../shell/navigation.js";
import { number, phrase, t } from "../../text/language.js";
import { turnToken } from "../../ui/cards.js";
import {
  box,
  button,
  focusBar,
  html,
  note,
  PRIMARY,
  panel,
  scroller,
  tableRow,
  toolbar,
  within,
} from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { barTitle, drawerButton, drawSheet, drawStage, progressBar, status } from "../../ui/layouts.js";
import { reasonsList } from "../../ui/reasons.js";
import { marksOf, tableElement } from "../../ui/table.js";
import { playedCards } from "../../ui/tricks.js";
import { chanceBar } from "../../ui/values.js";

/** @param {Engine.Principle} principle @param {number} most The largest gain. */
function worth({ gain, gain_error: error }, most) {
  if (gain <= error) return note(t("Its worth is too small to measure."));
  return note(chanceBar(gain / most), t("Wins that it brings in 100 deals: {wins}", { wins: number(100 * gain, 1) }));
}

/** @param {Engine.Fact[]} facts */
function factsPanel(facts) {
  const tables = [...new Set(facts.map(({ heading }) => heading))].map((heading) => {
    const rows = facts
      .filter((fact) => fact.heading === heading)
      .map(({ name, value }) => tableRow(name, [number(100 * value, 1)]));
    return [html("h3", {}, heading), html("table", { class: "facts" }, html("tbody", {}, rows))];
  });
  return panel(t("Facts of the game"), tables, note(t("Estimated from the computer’s play.")));
}

export class GuideScreen {
  /** The code of the principle that is unfolded. @type {string | null} */
  unfolded = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @type {Task} */
  open = async (signal) => {
    this.unfolded = takeParcel().principle ?? this.unfolded;
    drawSheet(this.root, { kind: "waiting", body: panel(t("Guide"), progressBar(t("Guide"))) });
    this.#drawList(await readGuide(signal));
  };

  /** @param {Engine.Guide} guide */
  #drawList(guide) {
    const [proof, ...directions] = guide.introduction.map((text) => html("p", {}, text));
    const howToRead = html(
      "details",
      {},
      html("summary", { "data-key": "directions" }, t("How to use it")),
      box("stack", directions),
    );
    const principles = guide.principles.map((principle, order) => this.#principle(guide, principle, order));
    drawSheet(this.root, {
      kind: "guide",
      body: [panel(t("How to play well"), proof, howToRead), principles, factsPanel(guide.facts)],
    });
    const [body, unfolded] = within(this.root, ".body, .principle[open]");
    if (unfolded) body.scrollTop = unfolded.offsetTop;
  }

  /** @param {Engine.Guide} guide @param {Engine.Principle} principle @param {number} order */
  #principle(guide, principle, order) {
    const { code, name, text, why, exception } = principle;
    const most = Math.max(...guide.principles.map(({ gain }) => gain));
    const summary = html(
      "summary",
      { "data-key": `principle-${code}` },
      html("h3", {}, `${order + 1}. ${name}`),
      html("p", {}, text),
      worth(principle, most),
    );
    const ways = toolbar(
      button(`example-${code}`, t("An example"), () => this.#drawExample(guide, principle)),
      this.#drillButton(code),
    );
    const more = box(
      "stack",
      html("p", {}, why),
      html("p", { class: "aside" }, html("b", {}, t("Exception:")), " ", exception),
      ways,
    );
    return html("details", { class: "panel principle", open: code === this.unfolded }, summary, more);
  }

  /** @param {string} code */
  #drillButton(code) {
    const drill = () => {
      this.unfolded = code;
      goTo("train", { drill: code });
    };
    return button(`drill-${code}`, t("Practise it"), drill, PRIMARY);
  }

  /** @param {Engine.Guide} guide @param {Engine.Principle} principle */
  #drawExample(guide, { code, name, text, example: { position, turn, reasons } }) {
    const seat = seatAfter(position.leader, position.hands.length, position.trick.length);
    const names = position.hands.map((_hand, other) => (other === seat ? t("You") : t("Opponent")));
    this.unfolded = code;
    drawStage(this.root, {
      kind: "example",
      bar: [iconButton("leave-example", "back", t("Back to the guide"), () => this.#drawList(guide)), barTitle(name)],
      felt: tableElement({ position, names, bottom: seat, turn: seat, marks: marksOf(turn, position, seat, "better") }),
      dock: [
        status(null, phrase("Here: {turn}.", { turn: turnToken(turn) })),
        scroller("why", code, reasonsList(reasons)),
        focusBar(this.#drillButton(code), drawerButton("example", t("Details"))),
      ],
      drawer: scroller("panels", `example ${code}`, panel(null, html("p", {}, text), playedCards(position.played))),
    });
  }
}
