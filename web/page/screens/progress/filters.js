// Which deals Progress counts: one player's, at one size of table, against whom and when.

/** @import {Part, Player} from "../../store/players.js" */

import { playerChoices, seatOf } from "../../store/players.js";
import { folded, t } from "../../text/language.js";
import { toolbar } from "../../ui/dom.js";
import { picker } from "../../ui/layouts.js";
import { levelName } from "../../ui/levels.js";
import { isInPeriod, periodChoices } from "../../ui/periods.js";

/** @typedef {{opponent: string, period: string, seats: number}} Filters */

/**
 * Each of the computer's levels is an opponent of its own.
 * @param {Part & {seat: number}} deal @returns {[string, string][]}
 */
function opponentsIn({ listing: { level }, names, seat }) {
  if (level !== null && !seat) return [[`level ${level}`, t("Computer · {level}", { level: levelName(level) })]];
  return names.filter((_name, other) => other !== seat).map((name) => [folded(name), name]);
}

/**
 * The player's deals that pass, and the menus. A filter that no deal has any more is dropped.
 * @param {Part[]} parts @param {Player[]} players @param {Player} player @param {Filters} wanted
 * @param {(changes: Partial<Filters> & {whose?: string}) => void} change
 */
export function filtered(parts, players, player, wanted, change) {
  const theirs = parts.map((part) => ({ ...part, seat: seatOf(player, part) })).filter(({ seat }) => seat >= 0);
  const countAt = (/** @type {number} */ size) => theirs.filter(({ names }) => names.length === size).length;
  const sizes = [...new Set(theirs.map(({ names }) => names.length))].sort();
  const seats = sizes.includes(wanted.seats)
    ? wanted.seats
    : sizes.toSorted((one, other) => countAt(other) - countAt(one))[0];
  const atTable = theirs.filter(({ names }) => names.length === seats);
  const opponents = new Map(atTable.flatMap(opponentsIn));
  const opponent = opponents.has(wanted.opponent) ? wanted.opponent : "";
  const isAgainst = (/** @type {typeof theirs[0]} */ deal) =>
    !opponent || opponentsIn(deal).some(([key]) => key === opponent);
  const periods = periodChoices(atTable.map(({ listing }) => listing.date));
  const period = periods.some(([each]) => each === wanted.period) ? wanted.period : "";
  const byName = [...opponents].sort(([one], [other]) => one.localeCompare(other));
  const menus = toolbar(
    picker("whose", t("Player"), playerChoices(players), player.name, (whose) => change({ whose })),
    picker("opponent", t("Opponent"), [["", t("Against all")], ...byName], opponent, (chosen) =>
      change({ opponent: chosen }),
    ),
    picker("period", t("Period"), periods, period, (chosen) => change({ period: chosen })),
    sizes.length > 1 &&
      picker(
        "seats",
        t("Number of players"),
        sizes.map((count) => [count, t("{count} players", { count })]),
        seats,
        (size) => change({ seats: size }),
      ),
  );
  const deals = atTable.filter((deal) => isAgainst(deal) && isInPeriod(period, deal.listing.date));
  return { deals, menus, opponent: opponents.get(opponent) ?? null };
}
