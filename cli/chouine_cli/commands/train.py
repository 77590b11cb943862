"""`chouine-solve train`: makes the network's weights by self-play."""

from pathlib import Path

import click

from chouine.jobs.cores import available_cores
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine_cli.terminal.console import safe_text


@click.command(
    help=_("Train a network by self-play, in FOLDER. Run it again to resume. Needs the extra `train`."),
    epilog=_("\b\nExample:\n  chouine-solve train runs/main --minutes 53"),
)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--minutes", type=click.FloatRange(0, min_open=True), default=53.0, help=_("How long the whole run lasts.")
)
@click.option("--seed", type=click.IntRange(0, 2**20), default=0, help=_("Picks the first weights and the deals."))
@click.option("--threads", type=click.IntRange(1, 4), help=_("How many threads work. By default, one a core."))
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=_("Learn only to beat these weights, to measure how exploitable they are."),
)
@click.option(
    "--league",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help=_("Start from these weights, and learn to meet other styles. The network of --against joins the league."),
)
@click.option(
    "--players",
    type=click.IntRange(2, 4),
    default=2,
    help=_("With 3 or 4, train the one network that serves both."),
)
def train(
    folder: Path,
    minutes: float,
    seed: int,
    threads: int | None,
    against: Path | None,
    league: Path | None,
    players: int,
) -> None:
    try:
        from chouine.training.trainer import WEIGHTS_NAME, Trainer
    except ModuleNotFoundError as error:
        message = _("training needs {package}: pip install numpy torch").format(package=error.name)
        raise InvalidInputError("missing_extra", message) from error

    line = _("{minutes:.1f} min, {deals} deals; losses: player {player:.4f}, critic {critic:.4f}, belief {belief:.4f}")
    trainer = Trainer(folder, seed=seed, opponent=against, league=league, players=players)
    for now in trainer.run(60 * minutes, threads or available_cores()):
        losses = {"player": now.player_loss, "critic": now.critic_loss, "belief": now.belief_loss}
        click.echo(line.format(minutes=now.seconds / 60, deals=now.deals, **losses))
    click.echo(_("The weights are in {path}.").format(path=safe_text(str(folder / WEIGHTS_NAME))))
