// The ideas that can be trained, by the engine's codes.

import { t } from "../../text/language.js";

/** @returns {Record<Exclude<Engine.Reason["theme"], "chances" | "line" | "forced">, string>} */
export function themeNames() {
  return {
    announce: t("Announcing"),
    wait_to_announce: t("Waiting for a bigger announcement"),
    keep_mariage: t("Keeping cards to announce"),
    keep_quinte: t("Collecting brisques"),
    break_mariage: t("Hindering the opponent's announcements"),
    cash_brisque: t("Cashing a brisque"),
    save_brisque: t("Protecting a brisque"),
    capture_brisque: t("Capturing a brisque"),
    take_trick: t("Taking the trick"),
    save_points: t("Saving small points"),
    safe_lead: t("A safe lead"),
    trump_control: t("Keeping your trumps"),
    trump_attack: t("Drawing trumps"),
    keep_master: t("Keeping a master"),
    the_lead: t("Taking or leaving the lead"),
    last_trick: t("The last trick"),
    seven: t("The seven of trumps"),
    turn_up: t("The turn-up"),
  };
}

/** @param {string} theme */
export function themeName(theme) {
  return new Map(Object.entries(themeNames())).get(theme) ?? t("General judgement");
}
