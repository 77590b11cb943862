// What can be done with one item of My deals.

/** @import {Listing} from "../../store/deal.js" */

import { fileNameOf, saveRecord, withDate } from "../../shell/files.js";
import { openEntry, openGame, openReview } from "../../shell/navigation.js";
import { showNotice } from "../../shell/notices.js";
import { errand } from "../../shell/tasks.js";
import { namesOf, recordOf, reviewableIn } from "../../store/deal.js";
import { findDeal, setBinned } from "../../store/deals.js";
import { t } from "../../text/language.js";
import { answer, openDialog } from "../../ui/dialog.js";
import { box, note } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { detailsOf } from "./lines.js";

/** @param {Listing} listing */
function canBeReviewed(listing) {
  return reviewableIn(listing).length > 0 || (listing.source === "brought" && listing.isMatch);
}

/** @param {Listing} listing */
function resume({ id, source }) {
  return source === "played" ? openGame(id) : openEntry(id);
}

/** A game or an entry goes on where it was left, and anything else is reviewed. @param {Listing} listing */
export function openItem(listing) {
  if (listing.source === "brought" || (listing.outcome?.over && canBeReviewed(listing)))
    openReview({ ids: [listing.id] });
  else resume(listing);
}

/** @param {string} id @param {boolean} binned @param {() => unknown} onChange */
export function moveItem(id, binned, onChange) {
  errand(async () => {
    await setBinned(id, binned);
    await onChange();
    const undo = { key: "undo-delete", label: t("Undo"), act: () => moveItem(id, false, onChange) };
    showNotice(binned ? t("Put in the bin.") : t("Back in My deals."), binned ? undo : undefined);
  });
}

/** @param {Listing} listing @param {() => unknown} onChange */
export function showActions(listing, onChange) {
  const { id, source, parts, outcome } = listing;
  const save = () =>
    errand(async () => {
      const item = await findDeal(id);
      const spoils = source === "played" && !outcome?.deals.at(-1)?.over;
      if (item) saveRecord(fileNameOf(item), withDate(recordOf(item), item), spoils);
    });
  const ways = [
    canBeReviewed(listing) && answer("review", t("See the review"), () => openReview({ ids: [id] })),
    source !== "brought" &&
      answer("open", source === "played" ? t("Back to the game") : t("Correct or go on"), () => resume(listing)),
    parts.length > 0 && answer("save", t("Save the record"), save),
    answer("delete", [icon("bin"), t("Put in the bin")], () => moveItem(id, true, onChange), {
      class: "button danger apart",
    }),
  ];
  openDialog(namesOf(listing).join(" – "), [note(detailsOf(listing)), box("stack", ways)]);
}
