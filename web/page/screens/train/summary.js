// The end of a sitting.

/** @import {Sitting} from "./sitting.js" */

import { t } from "../../text/language.js";
import { button, html, note, panel, row } from "../../ui/dom.js";
import { resultDots } from "./exercise.js";
import { playersLevel } from "./sitting.js";
import { themeName, themeNames } from "./themes.js";

/**
 * A repeat is no first try, so the two are counted apart.
 * @param {Sitting} sitting @param {(theme: string) => void} drill
 */
export function summaryPanel({ results, firstLevel, choice }, drill) {
  const [firsts, repeats] = [false, true].map((kind) => results.filter(({ isRepeat }) => isRepeat === kind));
  const tally = (/** @type {typeof results} */ some) => ({
    score: some.filter(({ isRight }) => isRight).length,
    count: some.length,
  });
  const missed = new Set(
    results.filter(({ isRight, theme }) => !isRight && theme in themeNames()).map(({ theme }) => theme),
  );
  const [level, isFollowed] = [playersLevel(), choice.source === "new" && !choice.level];
  const levels = { from: firstLevel, level };
  return panel(
    t("The sitting is over"),
    resultDots(results),
    firsts.length > 0 &&
      html("p", { class: "headline firsts" }, t("Found at the first try: {score} of {count}.", tally(firsts))),
    repeats.length > 0 &&
      html("p", { class: "repeats" }, t("Missed before, and now found: {score} of {count}.", tally(repeats))),
    isFollowed &&
      html(
        "p",
        {},
        level === firstLevel
          ? t("You stay at difficulty {level}.", levels)
          : t("You go from difficulty {from} to {level}.", levels),
      ),
    missed.size > 0 &&
      row(
        note(t("To work on:")),
        [...missed].map((theme) =>
          button(`drill-${theme}`, themeName(theme), () => drill(theme), { class: "chip worded" }),
        ),
      ),
  );
}
