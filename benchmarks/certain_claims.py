"""Holds every 0% or 100% that an estimate calls certain against every world, solved with open cards."""

import click

import chouine
from chouine import Limit, Position, Rules
from chouine.search.guessing import sample_worlds

EVERY_WORLD = Limit(samples=10_000, threads=1)


def late_view(seed: int) -> Position | None:
    position = Position.deal(seed, rules=Rules(repeat=seed % 5 == 0, quinte=100 if seed % 7 == 0 else 50))
    while not position.is_over and (position.to_draw > 2 + seed % 2 * 2 or len(position.trick) != seed // 2 % 2):
        for move in chouine.choose(position, Limit(seed=seed), level=1 + seed % 4):
            position = position.play(move)
    return None if position.is_over else position.view()


@click.command(help=__doc__)
@click.option("--positions", default=2000)
def main(positions: int) -> None:
    views = (view for seed in range(2 * positions) if (view := late_view(seed)))
    claims = wrong = 0
    for _number, view in zip(range(positions), views, strict=False):
        values = chouine.analyse(view, Limit(samples=50, seed=1, threads=1)).moves
        certain = {value.move: value.win for value in values if not value.win_error}
        contradicted = set()
        for world, _weight in sample_worlds(view, EVERY_WORLD) if certain else ():
            solved = chouine.analyse(world, Limit(threads=1)).moves
            contradicted |= {value.move for value in solved if certain.get(value.move, value.win) != value.win}
        claims, wrong = claims + len(certain), wrong + len(contradicted)
    print(f"{positions} positions: {claims} moves called certain, {wrong} contradicted by a world")
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()
