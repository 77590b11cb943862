"""The networks in PyTorch, laid out as ext/network/weights.pxi reads them."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from chouine.game.cards import SUITS
from chouine.game.native import kernel
from chouine.search.weights import HALVES, header

SHAPE = kernel.SHAPE
_WIDTH, _SUMMARY = SHAPE["width"], SHAPE["summary"]
_EXAMPLE_WORDS = len(SUITS) * SHAPE["suit_features"] + SHAPE["deal_features"] + SHAPE["scalars"] + SHAPE["outputs"]


class Examples(NamedTuple):
    words: Tensor  # one compiled Example a row

    @staticmethod
    def read(table: bytearray) -> "Examples":
        return Examples(torch.frombuffer(table, dtype=torch.int32).view(-1, _EXAMPLE_WORDS))

    @property
    def targets(self) -> Tensor:
        return self.words[:, -SHAPE["outputs"] :].view(torch.float32)


class MoveExamples(NamedTuple):
    rows: Tensor
    decision: Tensor
    advantage: Tensor
    weight: Tensor

    @staticmethod
    def read(table: bytearray) -> "MoveExamples":
        words = torch.frombuffer(table, dtype=torch.int32).view(-1, SHAPE["move_features"] + 3)
        numbers = words.view(torch.float32)
        return MoveExamples(words[:, :-3].contiguous(), words[:, -3].long(), numbers[:, -2], numbers[:, -1])


class _PoolSuits(torch.autograd.Function):
    """The first layer, compiled: as separate tensor operations it takes most of the training time."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, words: Tensor, pasts: Tensor | None) -> Tensor:
        ctx.save_for_backward(rows, words, pasts)
        pooled = torch.empty(len(words), 2 * _WIDTH)
        kernel.pool_forward(*_arrays(rows, words, pasts, pooled))
        return pooled

    @staticmethod
    def backward(ctx: Any, pooled_gradient: Tensor) -> tuple[Tensor, None, Tensor | None]:
        rows, words, pasts = ctx.saved_tensors
        gradient, past_gradient = torch.zeros_like(rows), None if pasts is None else torch.zeros_like(pasts)
        kernel.pool_backward(*_arrays(rows, words, pasts, pooled_gradient, gradient, past_gradient))
        return gradient, None, past_gradient


class _AddPastRows(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, memories: Tensor) -> Tensor:
        ctx.save_for_backward(rows, memories)
        pasts = torch.empty(len(memories), len(SUITS) * _WIDTH)
        kernel.past_forward(*_arrays(rows, memories, pasts))
        return pasts

    @staticmethod
    def backward(ctx: Any, past_gradient: Tensor) -> tuple[Tensor, None]:
        rows, memories = ctx.saved_tensors
        gradient = torch.zeros_like(rows)
        kernel.past_backward(*_arrays(memories, past_gradient, gradient))
        return gradient, None


def _arrays(*tensors: Tensor | None) -> list[Any]:
    return [None if tensor is None else tensor.detach().numpy() for tensor in tensors]


def read_memories(table: bytearray) -> Tensor:
    return torch.frombuffer(table, dtype=torch.int32).view(-1, 1 + 2 * SHAPE["memories"])


def _parameter(*shape: int, spread: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(*shape) * spread)


class Network(nn.Module):
    """Parameters are declared in the order of the compiled struct."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = _parameter(SHAPE["position_rows"] + SHAPE["scalars"], _WIDTH, spread=0.05)
        self.hidden = _parameter(2 * _WIDTH, _WIDTH, spread=0.06)
        self.hidden_bias = _parameter(_WIDTH, spread=0)
        self.summary = _parameter(_WIDTH, _SUMMARY, spread=0.12)
        self.summary_bias = _parameter(_SUMMARY, spread=0)
        self.outputs = _parameter(SHAPE["outputs"], _SUMMARY, spread=0.05)

    def summarise(self, examples: Examples, pasts: Tensor | None = None) -> Tensor:
        pooled = _PoolSuits.apply(self.rows, examples.words, pasts)  # type: ignore[no-untyped-call, unused-ignore]
        hidden = torch.addmm(self.hidden_bias, pooled, self.hidden).relu_()
        return torch.addmm(self.summary_bias, hidden, self.summary)

    def read_out(self, summary: Tensor) -> Tensor:
        return summary.relu() @ self.outputs.T


class Player(Network):
    def __init__(self) -> None:
        super().__init__()
        self.move_rows = _parameter(SHAPE["move_rows"], _SUMMARY, spread=0.05)
        self.move_output = _parameter(_SUMMARY, spread=0.05)

    def advantages(self, summary: Tensor, moves: MoveExamples) -> Tensor:
        levels = functional.embedding_bag(moves.rows, self.move_rows, mode="sum")
        levels = levels + summary.index_select(0, moves.decision)
        return levels.relu_() @ self.move_output


class Reading(nn.Module):
    """What the league adds to the belief: who played what, and the styles."""

    def __init__(self) -> None:
        super().__init__()
        self.past_rows = _parameter(SHAPE["past_rows"], _WIDTH, spread=0)
        self.style_outputs = _parameter(SHAPE["styles"], _SUMMARY, spread=0)

    def odds(self, belief: Network, examples: Examples, memories: Tensor) -> Tensor:
        pasts = _AddPastRows.apply(self.past_rows, memories)  # type: ignore[no-untyped-call, unused-ignore]
        return belief.summarise(examples, pasts).relu() @ (belief.outputs[0] + self.style_outputs).T


class Mind(nn.Module):
    """All that three and four players need."""

    def __init__(self) -> None:
        super().__init__()
        self.player = Player()
        self.critic = Network()

    def numbers(self) -> Tensor:
        return nn.utils.parameters_to_vector(self.parameters()).detach()

    def to_file(self) -> bytes:
        return header(HALVES) + self.numbers().numpy().astype("<f2").tobytes()

    def load_numbers(self, floats: bytearray) -> None:
        """What they do not reach is set to zero."""
        numbers = torch.frombuffer(floats, dtype=torch.float32)
        numbers = functional.pad(numbers, (0, len(self.numbers()) - len(numbers)))
        nn.utils.vector_to_parameters(numbers, self.parameters())


class Brain(Mind):
    def __init__(self) -> None:
        super().__init__()
        self.belief = Network()


class LeagueBrain(Brain):
    def __init__(self) -> None:
        super().__init__()
        self.league_player = Player()
        self.league_critic = Network()
        self.reading = Reading()

    def load_numbers(self, floats: bytearray) -> None:
        """Weights that have met no league lend it their own player and critic."""
        super().load_numbers(floats)
        if not self.league_player.rows.any():
            self.league_player.load_state_dict(self.player.state_dict())
            self.league_critic.load_state_dict(self.critic.state_dict())
