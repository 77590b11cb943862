"""Writes weights small enough to ship: each is rounded as coarsely as its effect on the answers allows."""

from pathlib import Path

import torch
from torch import Tensor, nn

from chouine.game.native import kernel
from chouine.search.weights import COMPACT, header, load_weights, read_numbers
from chouine.training.model import (
    SHAPE,
    Brain,
    Examples,
    LeagueBrain,
    Mind,
    MoveExamples,
    Network,
    Player,
    read_memories,
)

COARSENESS = 1e-5  # the error, in winning chance, that one step of a weight may bring to an average answer
_NUMBERS_A_STEP = 64
_LARGEST_STEP = 0.125  # for rows that the sample hardly meets
_LARGEST_CODE = 127
_DEALS_A_ROUND = 200
# What an error counts for, beside one in the gap between two moves. A search averages many of the critic's away.
_CHANCE_WORTH, _CRITIC_WORTH, _POINTS_WORTH, _BELIEF_WORTH = 0.1, 0.25, 0.01, 0.008


def compacted(path: Path, coarseness: float = COARSENESS, rounds: int = 60) -> bytes:
    """The same networks as a compact file."""
    torch.manual_seed(0)
    numbers = read_numbers(path)
    brain = next(each for each in (Mind(), Brain(), LeagueBrain()) if each.numbers().nbytes == len(numbers))
    brain.load_numbers(numbers)
    values = brain.numbers().view(-1, _NUMBERS_A_STEP).clone()
    effects = _effects(brain, load_weights(path), rounds).view_as(values).mean(1).sqrt()
    wanted = (coarseness / effects).clamp(max=_LARGEST_STEP)
    if isinstance(brain, LeagueBrain):
        mind, own = (len(kind().numbers()) // _NUMBERS_A_STEP for kind in (Mind, Brain))
        steps, codes = _rounded(values[:mind], wanted[:mind])
        values[own : own + mind] -= steps[:, None] * codes
    steps, codes = _rounded(values, wanted)
    top_bytes = (steps.half().view(torch.int16) >> 8).to(torch.uint8)
    return header(COMPACT) + top_bytes.numpy().tobytes() + codes.to(torch.int8).numpy().tobytes()


def _rounded(values: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
    """A step is a 16-bit float whose low byte is zero."""
    least = torch.maximum(wanted, values.abs().amax(1) / _LARGEST_CODE).clamp(min=2**-14)
    steps = ((least.half().view(torch.int16) + 0xFF) & ~0xFF).view(torch.float16).float()
    return steps, (values / steps[:, None]).round().clamp(-_LARGEST_CODE, _LARGEST_CODE)


def _effects(brain: Mind, weights: kernel.Weights, rounds: int) -> Tensor:
    """The mean square of each weight's effect on an answer. Under random signs, only the squares survive a sum."""
    parameters = list(brain.parameters())
    total = torch.zeros_like(brain.numbers())
    for seed in range(rounds):
        tables = kernel.Lessons(weights, None, _DEALS_A_ROUND, seed, 0.01).tables()
        answers = _answers(brain.player, brain.critic, tables)
        if isinstance(brain, LeagueBrain):
            tables = kernel.Lessons(weights, None, _DEALS_A_ROUND, seed, 0.01, _DEALS_A_ROUND // 2).tables()
            answers += _answers(brain.league_player, brain.league_critic, tables)
            answers += _beliefs(brain.reading.odds(brain.belief, Examples.read(tables[2]), read_memories(tables[4])))
        elif isinstance(brain, Brain):
            answers += _beliefs(brain.belief.read_out(brain.belief.summarise(Examples.read(tables[2])))[:, 0])
        slopes = torch.autograd.grad(answers, parameters, materialize_grads=True)
        total += nn.utils.parameters_to_vector(slopes).square()
    return total / rounds


def _answers(player: Player, critic: Network, tables: tuple[bytearray, ...]) -> Tensor:
    moves, summary = MoveExamples.read(tables[3]), player.summarise(Examples.read(tables[0]))
    advantages = player.advantages(summary, moves) / 10
    means = torch.zeros(len(summary)).index_add(0, moves.decision, moves.weight * advantages)
    win, points = critic.read_out(critic.summarise(Examples.read(tables[1]))).unbind(1)
    return (
        _signed((advantages - means[moves.decision]) * moves.weight.sqrt(), len(summary))
        + _CHANCE_WORTH * _signed(player.read_out(summary)[:, 0].sigmoid(), len(summary))
        + _signed(_CRITIC_WORTH * win.sigmoid(), len(win))
        + _signed(_POINTS_WORTH * points, len(win))
    )


def _beliefs(odds: Tensor) -> Tensor:
    odds = odds.view(len(odds) // SHAPE["candidate_hands"], -1)
    logarithms = odds.log_softmax(1)
    return _BELIEF_WORTH * _signed(logarithms * logarithms.detach().exp().sqrt(), len(odds))


def _signed(answers: Tensor, count: int) -> Tensor:
    return (answers * torch.randn_like(answers).sign()).sum() / torch.tensor(count).sqrt()
