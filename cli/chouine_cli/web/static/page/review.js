// The screen that asks for a review, and shows it.

import { ReviewView } from "../review/view.js";
import { html, note, panel, redraw, row } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { ask } from "./api.js";
import { saveButton } from "./files.js";
import { keep, recall } from "./storage.js";

/** The record to review, and the reviews of its deals so far, in `language`. */
let work = recall("review");
/** Where the reader is. */
let place = recall("place", {});

/** `record` is a deal or a match. `player` is the seat whose moves are listed first, or null for both. */
export function openReview(record, player = null) {
  if (JSON.stringify(record) !== JSON.stringify(work?.record)) {
    keep("review", (work = { record: structuredClone(record), language: language(), reviews: [] }));
    keep("place", (place = { player }));
  }
  location.hash = "review";
}

/** The deals whose cards were noted, each complete in itself and with its place in the match. */
function dealsOf(record, match) {
  if (!match) return [{ position: record }];
  const { names, rules } = record;
  const deals = record.deals.map((deal, index) => ({
    position: { names, rules, ...deal },
    label: match.deals[index].label,
  }));
  return deals.filter(({ position }) => position.moves?.length);
}

async function seriesOf(match, reviews, signal) {
  const players = reviews.flatMap((review) => review.players);
  return { ...(await ask("series", { match, players }, signal)), deals: reviews };
}

export class ReviewScreen {
  view = null;

  constructor(root) {
    this.root = root;
  }

  onKey = (event) => this.view?.onKey(event);

  // One request a deal: a match then shows its progress, and never meets the server's cap on time.
  open = async (signal) => {
    this.view = null;
    if (!work) return redraw(this.root, this.#nothing());
    if (work.language !== language()) work = { record: work.record, language: language(), reviews: [] };
    const { record, reviews } = work;
    if (record.deals) work.match = await ask("match", { match: record }, signal);
    const deals = dealsOf(record, work.match);
    for (const { position, label } of deals.slice(reviews.length)) {
      redraw(this.root, this.#progress(reviews.length, deals.length));
      reviews.push({ ...(await ask("review", { position }, signal)), label });
      keep("review", work);
    }
    this.view = new ReviewView(this.root, work.match ? await seriesOf(record, reviews, signal) : reviews[0], {
      state: place,
      onChange: (state) => keep("place", (place = state)),
      actions: () => saveButton(record),
    });
    this.view.draw();
  };

  #nothing() {
    const link = (hash, text) => html("a", { class: "button", href: hash }, text);
    return panel(
      t("Review"),
      html("p", {}, t("Nothing to review yet. Play a deal here, or enter one played with real cards.")),
      row(link("#play", t("Play")), link("#enter", t("Enter a deal"))),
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
