// The screen that reviews items of My deals.

/** @import {Reviewed} from "../../review/view.js" */
/** @import {Reviewing} from "../../shell/navigation.js" */
/** @import {Deal} from "../../store/deal.js" */
/** @import {Part} from "./waiting.js" */

import { ask, severalAtOnce, translated } from "../../engine/api.js";
import { ReviewView } from "../../review/view.js";
import { fileNameOf, saveRecord, withDate } from "../../shell/files.js";
import { drawInvitation } from "../../shell/invitation.js";
import { menuButton } from "../../shell/menu.js";
import { goTo, openAnalysis } from "../../shell/navigation.js";
import { offerReport } from "../../shell/report-file.js";
import { errand } from "../../shell/tasks.js";
import { dealsOf, listingOf, namesOf, recordOf, reviewableIn } from "../../store/deal.js";
import { findDeal } from "../../store/deals.js";
import { withOutcome } from "../../store/outcomes.js";
import { keepHere, recall, recallHere } from "../../store/preferences.js";
import { keptReview, makeReview } from "../../store/reviews.js";
import { language, t } from "../../text/language.js";
import { answer } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { drawWaiting } from "./waiting.js";

/**
 * The deals of an item that can be reviewed, and its standing if all of a match is.
 * @param {Deal} item @param {number | null} only @param {AbortSignal} signal
 */
async function partsOf(item, only, signal) {
  const standing = item.record?.deals && only === null ? await ask("match", { match: recordOf(item) }, signal) : null;
  const indexes = reviewableIn(listingOf(await withOutcome(item, signal))).filter((index) => (only ?? index) === index);
  /** @type {Part[]} */
  const parts = [];
  for (const index of indexes) {
    const label = standing?.deals[index].label ?? "";
    parts.push({ item, index, deal: dealsOf(item)[index], label, review: await keptReview(item, index, signal) });
  }
  return { standing, parts };
}

/**
 * What is saved as a record: never a deal that is still in play.
 * @param {Deal[]} items @param {Part[]} parts @param {boolean} isWhole
 */
function recordReviewed(items, parts, isWhole) {
  if (!isWhole) return withDate(parts[0].deal, items[0]);
  const records = items.map((item) => {
    const record = withDate(recordOf(item), item);
    return item.game && record.deals ? { ...record, deals: record.deals.slice(0, parts.length) } : record;
  });
  return records.length > 1 ? { evening: records } : records[0];
}

export class ReviewScreen {
  /** @type {ReviewView | null} */
  view = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  onKey = (/** @type {KeyboardEvent} */ event) => this.view?.onKey(event);

  /** @type {Task} */
  open = async (signal) => {
    this.view = null;
    /** @type {Reviewing} */
    const { ids = [], only = null, doubts, step } = recallHere("reviewing", {});
    const items = (await Promise.all(ids.map(findDeal))).flatMap((item) =>
      item?.record && !item.binned ? [item] : [],
    );
    const found = await Promise.all(items.map((item) => partsOf(item, only, signal)));
    const parts = found.flatMap((each) => each.parts);
    const matches = found.flatMap(({ standing }) => standing ?? []);
    if (!parts.length && (!matches.length || items[0].game)) {
      return drawInvitation(
        this.root,
        t("Review"),
        t("Nothing to review yet. Play a deal here, or enter one played with real cards."),
      );
    }
    if (items.length > 1) {
      for (const [order, part] of parts.entries())
        part.label = `${namesOf(part.item).join(" – ")}, ${part.label || order + 1}`;
    }

    const deals = await this.#reviews(parts, signal);
    const comment = items.length === 1 ? (items[0].record?.comment ?? "") : "";
    const isSeries = matches.length > 0 || deals.length > 1;
    const whole = isSeries ? { ...(await this.#series(deals, signal)), deals, matches, comment } : deals[0];
    const { texts = [], messages = {} } = doubts ?? {};
    const warnings = [
      ...(doubts?.language === language() ? texts : await translated(texts, messages, signal)),
      ...whole.warnings,
    ];
    const { me, source } = items[0];
    const mine = me === null ? recall("whose") : namesOf(items[0])[me];
    const review = { ...whole, warnings, x_side: deals.some(({ names }) => names.includes(mine)) ? mine : undefined };

    // The reader's place holds only for the moves on which it was taken.
    const taken = JSON.stringify([ids, only, parts.map(({ deal }) => deal.moves?.join())]);
    const place = recallHere("place");
    const entry = deals[0]?.moves[step ?? -1];
    const share = () =>
      this.#share(review, fileNameOf(items[0], only ?? 0), recordReviewed(items, parts, only === null));
    this.view = new ReviewView(this.root, review, {
      state: place?.taken === taken ? place.state : entry && { step, side: deals[0].names[entry.player] },
      onChange: (state) => keepHere("place", { taken, state }),
      reader: source === "played" ? mine : null,
      bar: (inner) => [menuButton(), inner, iconButton("share", "share", t("Save or share"), share)],
      analyse: openAnalysis,
      learn: (principle) => goTo("guide", { principle }),
    });
    this.view.draw();
  };

  /** @param {Engine.Review[]} deals @param {AbortSignal} signal */
  #series(deals, signal) {
    return ask("series", { players: deals.flatMap((deal) => deal.players) }, signal);
  }

  /**
   * One request a deal, so that none meets a server's cap on time, and several workers can share them.
   * @param {Part[]} parts @param {AbortSignal} signal
   */
  async #reviews(parts, signal) {
    const lacking = parts.filter(({ review }) => !review);
    await severalAtOnce(lacking, async (part) => {
      const show = (/** @type {Part["progress"]} */ progress) => {
        part.progress = progress;
        drawWaiting(this.root, parts);
      };
      show({ done: 0 });
      part.review = await makeReview(part.item, part.index, signal, show);
      if (lacking.some(({ review }) => !review)) drawWaiting(this.root, parts);
    });
    return parts.flatMap(({ review, label }) => (review ? [{ ...review, label }] : []));
  }

  /** @param {Reviewed} review @param {string} name @param {Parameters<typeof saveRecord>[1]} record */
  #share(review, name, record) {
    const side = this.view?.state.side ?? review.x_side;
    const asText = answer("save", t("Save the record"), () => saveRecord(name, record));
    errand((signal) => offerReport(name, { ...review, ...(side && { x_side: side }) }, asText, signal));
  }
}
