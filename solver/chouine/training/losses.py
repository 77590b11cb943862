"""What each network is asked to get right."""

import torch
from torch import Tensor
from torch.nn import functional

from chouine.game.native import kernel
from chouine.training.model import SHAPE, Examples, MoveExamples, Network, Player, Reading

_POINTS_WEIGHT = 0.5
_CHANCE_WEIGHT = 0.5


def critic_loss(critic: Network, examples: Examples) -> Tensor:
    win, points = critic.read_out(critic.summarise(examples)).unbind(1)
    win_loss = functional.binary_cross_entropy_with_logits(win, examples.targets[:, 0])
    points_errors = (points - examples.targets[:, 1]).nan_to_num()  # no target where a chouine ended the deal
    return win_loss + _POINTS_WEIGHT * points_errors.square().mean()


def player_loss(player: Player, examples: Examples, moves: MoveExamples) -> Tensor:
    """Only the differences between the moves of a decision count, and most of all among the likely ones."""
    summary = player.summarise(examples)
    errors = player.advantages(summary, moves) - moves.advantage
    offsets = torch.zeros(len(summary)).index_add(0, moves.decision, moves.weight * errors.detach())
    move_loss = (moves.weight * (errors - offsets[moves.decision]).square()).sum() / len(summary)
    chance_loss = functional.binary_cross_entropy_with_logits(player.read_out(summary)[:, 0], examples.targets[:, 0])
    return move_loss + _CHANCE_WEIGHT * chance_loss


def belief_loss(belief: Network, examples: Examples) -> Tensor:
    """Picking the true hand out from random ones teaches the log-odds of a hand, up to a constant."""
    odds = belief.read_out(belief.summarise(examples))[:, 0].view(-1, SHAPE["candidate_hands"])
    return -odds.log_softmax(1)[:, 0].mean()


def reading_loss(belief: Network, reading: Reading, examples: Examples, memories: Tensor) -> Tensor:
    """The same, with the opponent's style to be picked out too. How common a style is stays out of the network."""
    odds = reading.odds(belief, examples, memories) + torch.tensor(kernel.STYLE_SHARES).log()
    odds = odds.view(len(memories), -1)
    return functional.cross_entropy(odds, examples.targets[:: SHAPE["candidate_hands"], 1].long())
