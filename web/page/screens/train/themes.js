// The ideas that can be trained, by the engine's codes.

import { t } from "../../text/language.js";

export function themeNames() {
  return {
    announce: t("Announcing"),
    keep_mariage: t("Keeping a mariage alive"),
    break_mariage: t("Hindering the opponent's announcements"),
    cash_brisque: t("Cashing a brisque"),
    save_brisque: t("Protecting a brisque"),
    capture_brisque: t("Capturing a brisque"),
    take_trick: t("Taking the trick"),
    trump_control: t("Trump control"),
    last_trick: t("The last trick"),
    seven: t("The seven of trumps"),
    turn_up: t("The turn-up"),
  };
}

export function themeName(theme) {
  return new Map(Object.entries(themeNames())).get(theme) ?? t("General judgement");
}
