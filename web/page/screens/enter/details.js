// What is asked about a deal before its cards: the players, the leader, whose cards were noted, and the rules.

import { t } from "../../text/language.js";
import { seatNames } from "../../game/names.js";
import { fields, menu, nameField, playersMenu, rulesFields } from "../../ui/forms.js";

function seatWords() {
  return [
    { key: "first", player: t("The first player"), cards: t("The first player's cards") },
    { key: "second", player: t("The second player"), cards: t("The second player's cards") },
    { key: "third", player: t("The third player"), cards: t("The third player's cards") },
    { key: "fourth", player: t("The fourth player"), cards: t("The fourth player's cards") },
  ];
}

function reseated({ names, leader, known }, players) {
  const seats = [...Array(players).keys()];
  return {
    names: seats.map((seat) => names[seat] ?? ""),
    leader: leader < players ? leader : 0,
    known: known.length > 1 ? seats : known.map((seat) => (seat < players ? seat : 0)),
  };
}

/** `note` records a change to the details, and `change` redraws too. A deal that `isBegun` keeps its seats. */
export function detailsFields(version, details, { note, change, isBegun }) {
  const count = details.names.length;
  const [names, words] = [seatNames(null, count), seatWords().slice(0, count)];
  const rename = (seat) => (name) => note({ names: details.names.map((old, other) => (other === seat ? name : old)) });
  const seats = words.map(({ player }, seat) => [seat, player]);
  const knowledge = [
    ...words.map(({ cards }, seat) => [String(seat), cards]),
    [[...words.keys()].join(""), count > 2 ? t("Every player's cards") : t("Both players' cards")],
    ["", t("Only the cards played")],
  ];
  return fields(
    playersMenu(version, count, (players) => change(reseated(details, players)), isBegun),
    words.map(({ key, player }, seat) => nameField(key, player, details.names[seat], names[seat], rename(seat))),
    menu("leader", t("Who led first"), seats, details.leader, (leader) => change({ leader })),
    menu("known", t("What you know"), knowledge, details.known.join(""), (known) =>
      change({ known: [...known].map(Number) }),
    ),
    rulesFields(version, details.rules, (rules) => change({ rules })),
  );
}
