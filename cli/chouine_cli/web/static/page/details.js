// What is asked about a deal before its cards: the names, the leader, whose cards were noted, and the rules.

import { t } from "../shared/language.js";
import { seatNames } from "../shared/names.js";
import { fields, menu, nameField, rulesFields } from "./forms.js";

/** `note` records a change to the details, and `change` redraws too. */
export function detailsFields(version, details, { note, change }) {
  const names = seatNames();
  const rename = (seat) => (name) => note({ names: details.names.map((old, other) => (other === seat ? name : old)) });
  const seats = [
    [0, t("The first player")],
    [1, t("The second player")],
  ];
  const knowledge = [
    ["0", t("The first player's cards")],
    ["1", t("The second player's cards")],
    ["01", t("Both players' cards")],
    ["", t("Only the cards played")],
  ];
  return fields(
    nameField("first", t("The first player"), details.names[0], names[0], rename(0)),
    nameField("second", t("The second player"), details.names[1], names[1], rename(1)),
    menu("leader", t("Who led first"), seats, details.leader, (leader) => change({ leader })),
    menu("known", t("What you know"), knowledge, details.known.join(""), (known) =>
      change({ known: [...known].map(Number) }),
    ),
    rulesFields(version, details.rules, (rules) => change({ rules })),
  );
}
