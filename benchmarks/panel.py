"""The score of some players against each opponent of the panel, on the same deals and with luck subtracted."""

import argparse
import hashlib
import json
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from opponents import KEPT_OUT, PANEL

from chouine import Limit, Rules
from chouine.arena.entrants import read_entrant
from chouine.arena.games import Contest
from chouine.arena.score import Scores
from chouine.jobs.executors import InlineExecutor, map_in_order

PAIRS_A_BATCH = 100
TIMEOUT = 60


def play_batch(player, opponent, options, pairs):
    """For each pair: its score, its luck, and the deals won and lost by a chouine."""
    limit = Limit(ms=options.ms, samples=options.samples)
    name = hashlib.sha256(repr((player, opponent, options.seed, options.ms, options.samples, pairs)).encode())
    saved = options.keep / f"{name.hexdigest()[:16]}.json" if options.keep else None
    if saved and saved.exists():
        return json.loads(saved.read_text())
    entrants = read_entrant(player, limit), read_entrant(PANEL[opponent], limit)
    rows = []
    for games in Contest(entrants, Rules(), options.seed, TIMEOUT).play_batch(pairs).pairs:
        if forfeits := [game.forfeit for game in games if game.forfeit]:
            raise SystemExit(f"{player} against {opponent}: {forfeits[0].message}")
        chouines = [game.score for game in games if game.moves[-1] == "chouine"]
        means = (statistics.fmean(getattr(game, field) for game in games) for field in ("score", "luck"))
        rows.append([*means, chouines.count(1), chouines.count(0)])
    if saved:
        saved.write_text(json.dumps(rows))
    return rows


def play(executor, player, opponent, options):
    pairs = range(1, options.pairs + 1)
    batches = (pairs[first : first + PAIRS_A_BATCH] for first in range(0, len(pairs), PAIRS_A_BATCH))
    task, scores, won, lost = partial(play_batch, player, opponent, options), Scores(), 0, 0
    for rows in map_in_order(executor, task, batches):
        for score, luck, wins, losses in rows:
            scores.add(score, luck)
            won, lost = won + wins, lost + losses
    return scores.adjusted, f"{won}-{lost}"


def with_interval(values, sign=""):
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.fmean(values):{sign}.1f} ±{100 * error:.1f}"


def print_table(executor, options):
    first, *others = options.players
    heads = ["Against", first, "Chouines won-lost", *(head for other in others for head in (other, "Lead over it"))]
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|", flush=True)
    for opponent in options.against:
        scores, chouines = play(executor, first, opponent, options)
        cells = [opponent + " (kept out)" * (opponent in KEPT_OUT), with_interval(scores), chouines]
        for other in others:
            theirs = play(executor, other, opponent, options)[0]
            cells += [with_interval(theirs), with_interval([a - b for a, b in zip(scores, theirs, strict=True)], "+")]
        print("| " + " | ".join(cells) + " |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=["engine", "network"], help="as the arena names them")
    parser.add_argument("--against", nargs="+", choices=PANEL, default=list(PANEL))
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--ms", type=int, help="a move; 100 unless --samples is given")
    parser.add_argument("--samples", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    parser.add_argument("--keep", type=Path, help="a folder for the results, so that the same players can go on later")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    with InlineExecutor() if options.jobs == 1 else ProcessPoolExecutor(options.jobs) as executor:
        print_table(executor, options)


if __name__ == "__main__":
    main()
