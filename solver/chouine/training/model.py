"""The three networks in PyTorch, laid out as ext/network.pxi reads them."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from chouine.game.cards import SUITS
from chouine.game.native import kernel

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
    def forward(ctx: Any, rows: Tensor, words: Tensor) -> Tensor:
        ctx.save_for_backward(rows, words)
        pooled = torch.empty(len(words), 2 * _WIDTH)
        kernel.pool_forward(rows.detach().numpy(), words.numpy(), pooled.numpy())
        return pooled

    @staticmethod
    def backward(ctx: Any, pooled_gradient: Tensor) -> tuple[Tensor, None]:
        rows, words = ctx.saved_tensors
        gradient = torch.zeros_like(rows)
        kernel.pool_backward(rows.detach().numpy(), words.numpy(), pooled_gradient.numpy(), gradient.numpy())
        return gradient, None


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

    def summarise(self, examples: Examples) -> Tensor:
        pooled = _PoolSuits.apply(self.rows, examples.words)  # type: ignore[no-untyped-call, unused-ignore]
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


class Brain(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.player = Player()
        self.critic = Network()
        self.belief = Network()

    def to_bytes(self, precision: str = "=f4") -> bytes:
        return nn.utils.parameters_to_vector(self.parameters()).detach().numpy().astype(precision, copy=False).tobytes()
