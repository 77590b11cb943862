"""The training loop: play deals, learn from them, and save so that a run can resume."""

import io
import os
import time
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

import torch
from torch import Tensor, nn

from chouine.game.native import kernel
from chouine.search.weights import read_numbers, weights_for
from chouine.text.errors import ChouineError, InvalidInputError, two_players_only
from chouine.text.languages import _
from chouine.training.losses import belief_loss, critic_loss, player_loss, reading_loss
from chouine.training.model import SHAPE, Brain, Examples, LeagueBrain, Mind, MoveExamples, read_memories

WEIGHTS_NAME = "network.bin"
_CHECKPOINT_NAME = "checkpoint.pt"
_DEALS_A_ROUND = 256
_WATCHED_A_ROUND = 128  # more deals in a league, for the belief
_CRITIC_BATCHES, _LEAGUE_CRITIC_BATCHES, _READING_BATCHES = 3, 2, 2
_PEAK_RATE, _LEAGUE_PEAK_RATE = 1.5e-3, 1e-3
_WEIGHT_DECAY = 0.01
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.015, 0.004
_SECONDS_BETWEEN_SAVES = 60
_LONGEST_ROUND = 5  # seconds: any more was a pause, such as a machine's sleep


class Tables(NamedTuple):
    player: bytearray
    critic: bytearray
    belief: bytearray
    moves: bytearray
    memories: bytearray


@dataclass
class Progress:
    seconds: float = 0
    deals: int = 0
    player_loss: float = 0
    critic_loss: float = 0
    belief_loss: float = 0


class Trainer:
    """One run, kept in a folder. With an `opponent` it learns only to beat those weights.

    With `league` it starts from those weights, keeps their player and critic, and learns to meet other styles. An
    `opponent` then joins the league. With more than two `players`, it learns for three and four at once.
    """

    def __init__(
        self, folder: Path, *, seed: int = 0, opponent: Path | None = None, league: Path | None = None, players: int = 2
    ) -> None:
        if players > 2 and (opponent or league):
            raise two_players_only(_("a file of network weights"), "--against" if opponent else "--league")
        # Whole tasks run side by side instead: that copes far better with a busy machine.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self.folder, self.seed = folder, seed
        self.opponent = weights_for(2, opponent) if opponent else None
        self.brain = brain = _league_brain(league) if league else Brain() if players == 2 else Mind()
        self.player, self.critic, self.reading = brain.player, brain.critic, None
        if isinstance(brain, LeagueBrain):
            self.player, self.critic, self.reading = brain.league_player, brain.league_critic, brain.reading
        self.belief = brain.belief if isinstance(brain, Brain) else None
        learners: dict[str, nn.Module] = {"player": self.player, "critic": self.critic}
        if self.belief:
            learners["belief"] = nn.ModuleList([self.belief, *([self.reading] if self.reading else [])])
        self.optimisers = {
            name: torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=_WEIGHT_DECAY, fused=True)
            for name, network in learners.items()
        }
        self.progress = Progress()
        if (folder / _CHECKPOINT_NAME).exists():
            self._resume(folder / _CHECKPOINT_NAME)
        weights = folder / WEIGHTS_NAME
        if weights.exists() and (not self.progress.deals or (opponent and weights.samefile(opponent))):
            raise InvalidInputError("file", _("these weights would be lost; train in another folder"), str(weights))

    def run(self, seconds: float, threads: int) -> Iterator[Progress]:
        """Train until the run has lasted so long in all, reporting after each save."""
        last, saved = time.monotonic(), self.progress.seconds
        with ThreadPoolExecutor(threads, initializer=torch.set_flush_denormal, initargs=(True,)) as pool:
            tables = self._play(self.brain.numbers(), self.progress.seconds / seconds)
            while self.progress.seconds < seconds:
                tables = self._round(pool, tables, self.progress.seconds / seconds)
                began, last = last, time.monotonic()
                self.progress.seconds += min(last - began, _LONGEST_ROUND)
                if self.progress.seconds >= min(seconds, saved + _SECONDS_BETWEEN_SAVES):
                    saved = self.progress.seconds
                    self._save()
                    yield self.progress

    def _round(self, pool: ThreadPoolExecutor, tables: Tables, done: float) -> Tables:
        """Learn from one run of deals while the next is played."""
        peak = _LEAGUE_PEAK_RATE if self.reading else _PEAK_RATE
        rate = peak * min(1.0, 1 - done, 0.1 + self.progress.deals / 20_000)
        for optimiser in self.optimisers.values():
            optimiser.param_groups[0]["lr"] = rate
        self.progress.deals += _DEALS_A_ROUND
        weights = self.brain.numbers()
        tasks = [pool.submit(self._teach_critic, tables.critic)]
        playing = pool.submit(self._play, weights, done)
        tasks += [pool.submit(self._teach_player, tables), pool.submit(self._teach_belief, tables)]
        for task in tasks:
            task.result()
        return playing.result()

    def _play(self, weights: Tensor, done: float) -> Tables:
        temperature = _FIRST_TEMPERATURE + min(done, 1) * (_LAST_TEMPERATURE - _FIRST_TEMPERATURE)
        seed = (self.seed << 40) + self.progress.deals
        watched = _WATCHED_A_ROUND if self.reading else 0
        lessons = kernel.Lessons(_compiled(weights), self.opponent, _DEALS_A_ROUND, seed, temperature, watched)
        return Tables(*lessons.tables())

    def _teach_critic(self, table: bytearray) -> None:
        examples, batches = Examples.read(table), _LEAGUE_CRITIC_BATCHES if self.reading else _CRITIC_BATCHES
        for first in range(batches):
            self._step("critic", critic_loss(self.critic, Examples(examples.words[first::batches].contiguous())))

    def _teach_player(self, tables: Tables) -> None:
        self._step("player", player_loss(self.player, Examples.read(tables.player), MoveExamples.read(tables.moves)))

    def _teach_belief(self, tables: Tables) -> None:
        if self.belief and self.reading:
            memories = read_memories(tables.memories)
            groups = Examples.read(tables.belief).words.view(len(memories), SHAPE["candidate_hands"], -1)
            for hands, pasts in zip(groups.chunk(_READING_BATCHES), memories.chunk(_READING_BATCHES), strict=True):
                self._step("belief", reading_loss(self.belief, self.reading, Examples(hands.flatten(0, 1)), pasts))
        elif self.belief and tables.belief:
            self._step("belief", belief_loss(self.belief, Examples.read(tables.belief)))

    def _step(self, name: str, loss: Tensor) -> None:
        self.optimisers[name].zero_grad()
        torch.autograd.backward(loss)
        self.optimisers[name].step()
        mean = getattr(self.progress, f"{name}_loss") or loss.item()
        setattr(self.progress, f"{name}_loss", mean + 0.002 * (loss.item() - mean))

    def _save(self) -> None:
        weights = self.brain.to_file()
        _compiled(self.brain.numbers().half().float())  # a good checkpoint must not give way to a bad one
        self.folder.mkdir(parents=True, exist_ok=True)
        checkpoint = {
            "brain": self.brain.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers.values()],
            "progress": asdict(self.progress),
        }
        _replace(self.folder / _CHECKPOINT_NAME, lambda stream: torch.save(checkpoint, stream))
        _replace(self.folder / WEIGHTS_NAME, lambda stream: stream.write(weights))

    def _resume(self, path: Path) -> None:
        data = path.read_bytes()
        try:
            if zipfile.ZipFile(io.BytesIO(data)).testzip():  # PyTorch writes checksums, and does not read them
                raise ValueError
            checkpoint = torch.load(io.BytesIO(data), weights_only=True)
            if ("reading.past_rows" in checkpoint["brain"]) != bool(self.reading):
                message = _("resume a league's training with --league, and any other without it")
                raise InvalidInputError("bad_checkpoint", message, str(path))
            if ("belief.rows" in checkpoint["brain"]) != bool(self.belief):
                message = _("resume a training with the number of players that it began with")
                raise InvalidInputError("bad_checkpoint", message, str(path))
            self.brain.load_state_dict(checkpoint["brain"])
            _compiled(self.brain.numbers())
            for optimiser, state in zip(self.optimisers.values(), checkpoint["optimisers"], strict=True):
                optimiser.load_state_dict(state)
            self.progress = Progress(**checkpoint["progress"])
        except InvalidInputError:
            raise
        except Exception as error:  # a damaged file can raise nearly anything
            message = _("this checkpoint is damaged, or is not of this version; restore it, or train in another folder")
            raise InvalidInputError("bad_checkpoint", message, str(path)) from error


def _league_brain(start: Path) -> LeagueBrain:
    weights_for(2, start)  # refuses a wrong file by name
    brain = LeagueBrain()
    brain.load_numbers(read_numbers(start))
    return brain


def _compiled(numbers: Tensor) -> kernel.Weights:
    if not numbers.sum().isfinite():
        raise ChouineError("diverged", _("the training has diverged: its weights are no longer numbers"))
    return kernel.Weights(numbers=numbers.numpy())


def _replace(path: Path, write: Callable[[BinaryIO], object]) -> None:
    """A run stopped while it saves, even by a power cut, still has its last whole checkpoint."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as stream:
        write(stream)
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(path)
