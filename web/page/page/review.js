// The screen that reviews items of My deals.

import { ReviewView } from "../review/view.js";
import { html, note, panel, redraw, row } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { ask } from "./api.js";
import { dealsOf, findDeal, outcomeOf, recordOf } from "./deals.js";
import { saveButton } from "./files.js";
import { keptReview, reviewOf } from "./reviews.js";
import { openAnalysis } from "./setup.js";
import { keepHere, recallHere } from "./storage.js";

/**
 * `only` is the index of the one deal to review, or null for all. `doubts` are the warnings of a record just read,
 * and `step` is a move to open at.
 */
export function openReview(items, only = null, doubts = null, step = null) {
  keepHere("reviewing", { ids: items.map(({ id }) => id), only, doubts, step });
  if (step !== null) keepHere("place", {});
  location.hash = "review";
}

/** The deals of an item that have moves, and its `standing` if it is a match. A deal still in play would be given away. */
export async function partsOf(item, only, signal) {
  const standing = item.record.deals && (await ask("match", { match: recordOf(item) }, signal));
  const places = standing?.deals ?? [item.game ? await outcomeOf(item, signal) : {}];
  const parts = dealsOf(item).map((deal, index) => ({ item, index, deal, ...places[index] }));
  const isWanted = ({ index, deal, over }) => (only ?? index) === index && deal.moves?.length && (over || !item.game);
  return { standing: only === null ? standing : null, parts: parts.filter(isWanted) };
}

async function inOurLanguage(doubts, signal) {
  if (!doubts?.texts.length || doubts.language === language()) return doubts?.texts ?? [];
  return (await ask("translate", { texts: doubts.texts, messages: doubts.messages ?? {} }, signal)).texts;
}

/** What "Save the record" gives: never a deal that is still in play. */
function recordReviewed(items, parts, isWhole) {
  if (!isWhole) return parts[0].deal;
  const finished = (record) => ({ ...record, deals: record.deals.slice(0, parts.length) });
  const records = items.map((item) => (item.game && item.record.deals ? finished(recordOf(item)) : recordOf(item)));
  return records.length > 1 ? { evening: records } : records[0];
}

export class ReviewScreen {
  view = null;

  constructor(root) {
    this.root = root;
  }

  onKey = (event) => this.view?.onKey(event);

  open = async (signal) => {
    this.view = null;
    const { ids = [], only = null, doubts, step = null } = recallHere("reviewing", {});
    const items = ids.map(findDeal).filter((item) => item?.record);
    const found = await Promise.all(items.map((item) => partsOf(item, only, signal)));
    const parts = found.flatMap((each) => each.parts);
    const matches = found.map(({ standing }) => standing).filter(Boolean);
    if (!parts.length && (!matches.length || items[0].game)) return redraw(this.root, this.#nothing());

    const deals = await this.#reviews(parts, items.length > 1, signal);
    const players = deals.flatMap((deal) => deal.players);
    const comment = items.length === 1 ? items[0].record.comment : "";
    const isSeries = matches.length > 0 || deals.length > 1;
    const review = isSeries ? { ...(await ask("series", { players }, signal)), deals, matches, comment } : deals[0];
    const warnings = [...(await inOurLanguage(doubts, signal)), ...review.warnings];

    // The reader's place holds only for the moves on which it was taken.
    const of = JSON.stringify([ids, only, parts.map(({ deal }) => deal.moves.join())]);
    const place = recallHere("place");
    this.view = new ReviewView(this.root, Object.assign(review, { warnings }), {
      state: place?.of === of ? place.state : { player: items[0].me, ...(step !== null && { step, covered: false }) },
      onChange: (state) => keepHere("place", { of, state }),
      actions: () => saveButton(recordReviewed(items, parts, only === null)),
      analyse: openAnalysis,
    });
    this.view.draw();
  };

  // One request a deal: a match then shows its progress, and never meets a server's cap on time.
  async #reviews(parts, isEvening, signal) {
    const reviews = [];
    for (const { item, index, label } of parts) {
      const isKept = await keptReview(item, index);
      signal.throwIfAborted();
      if (!isKept) redraw(this.root, this.#progress(reviews.length, parts.length));
      const review = await reviewOf(item, index, signal);
      const title = isEvening ? `${review.names.join(" – ")}, ${label ?? reviews.length + 1}` : label;
      reviews.push({ ...review, label: title });
    }
    return reviews;
  }

  #nothing() {
    const link = (hash, text) => html("a", { class: "button", href: hash }, text);
    return panel(
      t("Review"),
      html("p", {}, t("Nothing to review yet. Play a deal here, or enter one played with real cards.")),
      row(link("#play", t("Play")), link("#enter", t("Enter a deal")), link("#deals", t("My deals"))),
    );
  }

  #progress(done, count) {
    const title = t("Reviewing deal {number} of {count}…", { number: done + 1, count });
    return panel(
      count > 1 ? title : t("Reviewing the deal…"),
      html("progress", { "aria-label": title, ...(done > 0 && { max: count, value: done }) }),
      note(t("Each decision is weighed on what its player could see. A deal takes a few seconds.")),
    );
  }
}
