"""A training of a few seconds, and the compiled networks against PyTorch's."""

import os
import shutil
from pathlib import Path

import pytest

if not os.environ.get("CHOUINE_REQUIRE_TRAINING"):
    pytest.importorskip("torch", reason="training needs the extra `train`")

import torch
from click.testing import CliRunner

from chouine import ChouineError, Position, Rules, play_arena
from chouine.game.native import kernel
from chouine.search.weights import HALVES, SHIPPED, SHIPPED_FOR_MORE, header, load_weights, read_numbers
from chouine.training.compact import compacted
from chouine.training.losses import critic_loss, reading_loss
from chouine.training.model import SHAPE, Brain, Examples, LeagueBrain, Mind, MoveExamples, read_memories
from chouine.training.trainer import WEIGHTS_NAME, Trainer
from chouine_cli.main import main
from tests.search.positions import reached, weights_of_one_style


def plain_summary(network, examples, pasts=0):
    """The whole network in ordinary tensor operations."""
    widths = [4 * SHAPE["suit_features"], SHAPE["deal_features"], SHAPE["scalars"], SHAPE["outputs"]]
    suit_rows, deal_rows, scalars, _targets = examples.words.split(widths, dim=1)
    scalars = scalars.view(torch.float32)
    context = network.rows[deal_rows].sum(1) + scalars @ network.rows[SHAPE["position_rows"] :]
    suits = (network.rows[suit_rows.reshape(len(context), 4, -1)].sum(2) + context[:, None] + pasts).relu()
    trumps = suits[:, 0] * scalars[:, :1]
    hidden = (torch.cat([trumps, suits.sum(1) - trumps], 1) @ network.hidden + network.hidden_bias).relu()
    return hidden @ network.summary + network.summary_bias


@pytest.fixture(scope="module")
def shipped():
    brain = LeagueBrain()
    brain.load_numbers(read_numbers(SHIPPED))
    return brain


@pytest.mark.parametrize("path", [SHIPPED, SHIPPED_FOR_MORE])
def test_compact_weights_are_as_near_as_was_asked(path, tmp_path):
    (tmp_path / "compact.bin").write_bytes(compacted(path, 1e-6, rounds=1))
    board = Position.deal(1, players=2 if path == SHIPPED else 4)
    for in_league in (False, True):
        expected = kernel.first_impression(board, load_weights(path), in_league)[1]
        found = kernel.first_impression(board, load_weights(tmp_path / "compact.bin"), in_league)[1]
        assert found == pytest.approx(expected, abs=0.005) and found != expected


@pytest.mark.parametrize("players", [3, 4])
def test_inference_for_more_players_matches_pytorch(players):
    mind, board = Mind(), Position.deal(2, players=players)
    mind.load_numbers(read_numbers(SHIPPED_FOR_MORE))
    example, moves = kernel.describe_decision(board)
    expected = 0.1 * mind.player.advantages(
        plain_summary(mind.player, Examples.read(example)), MoveExamples.read(moves)
    )
    found = kernel.first_impression(board, load_weights(SHIPPED_FOR_MORE))[1]
    assert list(found.values()) == pytest.approx(expected.tolist(), abs=0.003)


def test_the_one_trainer_learns_for_three_and_four(tmp_path):
    trainer = Trainer(tmp_path, players=3)
    examples = Examples.read(kernel.Lessons(load_weights(SHIPPED_FOR_MORE), None, 200, 99, 0.01).tables()[1])
    before = critic_loss(trainer.critic, examples).item()
    # The learning rate follows the clock, so a busy machine needs more deals.
    while critic_loss(trainer.critic, examples).item() >= 0.9 * before:
        assert trainer.progress.deals < 50_000
        list(trainer.run(2 * trainer.progress.seconds + 1, threads=2))
    assert play_arena(f"network:{tmp_path / WEIGHTS_NAME}", "random", pairs=2, players=4).forfeits == ()
    assert Trainer(tmp_path, players=4).progress == trainer.progress
    with pytest.raises(ChouineError, match="number of players"):
        Trainer(tmp_path)


@pytest.mark.parametrize("preset", ["lavardin", "mondoubleau"])
@pytest.mark.parametrize(("to_draw", "in_league"), [(22, False), (14, True), (6, False), (2, True)])
def test_compiled_inference_matches_pytorch(shipped, preset, to_draw, in_league):
    player = shipped.league_player if in_league else shipped.player
    board = reached(to_draw, to_draw, replying=to_draw % 4 == 2, rules=Rules.preset(preset))
    chance, advantages = kernel.first_impression(board, load_weights(), in_league)
    example, moves = kernel.describe_decision(board)
    summary = plain_summary(player, Examples.read(example))
    assert player.read_out(summary)[0, 0].sigmoid().item() == pytest.approx(chance, abs=0.01)
    expected = 0.1 * player.advantages(summary, MoveExamples.read(moves))
    assert list(advantages.values()) == pytest.approx(expected.tolist(), abs=0.003, rel=0.02)


def test_the_compiled_first_layer_has_pytorchs_gradient(shipped):
    examples = Examples.read(kernel.Lessons(load_weights(), None, 20, 1, 0.01).tables()[1])
    summaries = shipped.critic.summarise(examples), plain_summary(shipped.critic, examples)
    compiled, plain = (torch.autograd.grad(summary.square().mean(), shipped.critic.rows)[0] for summary in summaries)
    torch.testing.assert_close(*summaries, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(compiled, plain, atol=1e-4, rtol=1e-3)
    assert plain.abs().max() > 1e-2


def test_the_compiled_rows_of_the_past_have_pytorchs_gradient(shipped):
    tables = kernel.Lessons(load_weights(), None, 0, 1, 0.01, 8).tables()
    examples, memories = Examples.read(tables[2]), read_memories(tables[4])
    counts, rows, slots = memories.split([1, SHAPE["memories"], SHAPE["memories"]], dim=1)
    is_used = torch.arange(SHAPE["memories"]) < counts
    reaches = is_used[..., None] & ((slots[..., None] == torch.arange(4)) | (slots[..., None] == 4))
    pasts = reaches.float().mT @ shipped.reading.past_rows[rows * is_used]
    summary = plain_summary(shipped.belief, examples, pasts.repeat_interleave(SHAPE["candidate_hands"], 0))
    plain = summary.relu() @ (shipped.belief.outputs[0] + shipped.reading.style_outputs).T
    compiled = shipped.reading.odds(shipped.belief, examples, memories)
    gradients = [torch.autograd.grad(odds.square().sum(), shipped.reading.past_rows)[0] for odds in (compiled, plain)]
    torch.testing.assert_close(compiled, plain, atol=1e-3, rtol=1e-3)
    torch.testing.assert_close(*gradients, atol=1e-2, rtol=1e-2)
    assert gradients[1].abs().max() > 1


def test_a_league_learns_from_weights_of_the_first_version_and_keeps_their_player(tmp_path):
    start = weights_of_one_style(tmp_path)
    trainer = Trainer(tmp_path / "run", league=start, opponent=start)
    brain, tables = trainer.brain, kernel.Lessons(load_weights(start), None, 0, 99, 0.01, 100).tables()

    def loss():
        return reading_loss(brain.belief, brain.reading, Examples.read(tables[2]), read_memories(tables[4])).item()

    before = loss()
    while trainer.progress.deals < 2000:
        list(trainer.run(trainer.progress.seconds + 1, threads=2))
    assert loss() < before
    board = reached(1, 14)
    own, league = (
        kernel.first_impression(board, load_weights(tmp_path / "run" / WEIGHTS_NAME), flag) for flag in (0, 1)
    )
    assert own == kernel.first_impression(board, load_weights(start)) != league
    assert Trainer(tmp_path / "run", league=start).brain.to_file() == brain.to_file()
    with pytest.raises(ChouineError, match="--league"):
        Trainer(tmp_path / "run")


def test_a_folder_of_the_first_release_resumes(tmp_path):
    shapes = {"rows": (1881, 128), "hidden": (256, 128), "hidden_bias": (128,), "summary": (128, 64)}
    shapes |= {"summary_bias": (64,), "outputs": (2, 64)}
    networks = {"player": shapes | {"move_rows": (1930, 64), "move_output": (64,)}, "critic": shapes, "belief": shapes}
    networks = {name: {key: torch.rand(shape) / 100 for key, shape in each.items()} for name, each in networks.items()}
    checkpoint = {
        "brain": {f"{name}.{key}": value for name, each in networks.items() for key, value in each.items()},
        "optimisers": [torch.optim.AdamW(each.values(), fused=True).state_dict() for each in networks.values()],
        "progress": {"seconds": 60.0, "deals": 1024, "player_loss": 0.5, "critic_loss": 0.5, "belief_loss": 2.0},
    }
    torch.save(checkpoint, tmp_path / "checkpoint.pt")
    (tmp_path / WEIGHTS_NAME).write_bytes(b"chouine weights 1\n")
    trainer = Trainer(tmp_path)
    assert torch.equal(trainer.brain.critic.rows, networks["critic"]["rows"])
    assert [progress.deals for progress in trainer.run(60.001, threads=1)] == [1280]
    assert (tmp_path / WEIGHTS_NAME).read_bytes().startswith(header(HALVES))


def test_a_short_training_learns_and_resumes(tmp_path):
    trainer, seconds = Trainer(tmp_path), 0
    while trainer.progress.deals < 12_000:
        seconds = trainer.progress.seconds + 2
        list(trainer.run(seconds, threads=2))
    resumed = Trainer(tmp_path)
    assert resumed.progress == trainer.progress
    assert resumed.brain.to_file() == trainer.brain.to_file()
    assert play_arena(f"network:{tmp_path / WEIGHTS_NAME}", "random", pairs=60, seed=1).score.low > 0.6


def test_the_command_trains_against_fixed_weights(tmp_path):
    result = CliRunner().invoke(main, ["train", str(tmp_path), "--minutes", "0.01", "--against", str(SHIPPED)])
    assert result.exit_code == 0, result.output
    assert (tmp_path / WEIGHTS_NAME).stat().st_size == len(Brain().to_file())


def test_a_deal_that_ends_in_a_chouine_teaches_no_margin(shipped):
    examples = Examples.read(kernel.Lessons(load_weights(), None, 300, 1, 0.01).tables()[1])
    wins, points = examples.targets.unbind(1)
    assert not wins.isnan().any() and 0 < points.isnan().float().mean() < 0.1
    gradients = torch.autograd.grad(critic_loss(shipped.critic, examples), list(shipped.critic.parameters()))
    assert all(gradient.isfinite().all() for gradient in gradients)


def resaved(change):
    def damage(path):
        checkpoint = torch.load(path, weights_only=True)
        change(checkpoint)
        torch.save(checkpoint, path)

    return damage


def overwritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    list(Trainer(folder).run(0.01, threads=1))
    return folder


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (overwritten(lambda data: b""), "damaged"),
        (overwritten(lambda data: data[: len(data) // 2]), "damaged"),
        (overwritten(lambda data: data[:100_000] + bytes(512) + data[100_512:]), "damaged"),
        (resaved(lambda checkpoint: checkpoint.pop("progress")), "damaged"),
        (resaved(lambda checkpoint: checkpoint["brain"].popitem()), "damaged"),
        (resaved(lambda checkpoint: checkpoint["brain"]["critic.rows"].fill_(float("nan"))), "damaged"),
        (Path.unlink, "would be lost"),
    ],
)
def test_a_folder_that_cannot_resume_gets_one_line_and_is_left_alone(trained, tmp_path, damage, cause):
    shutil.copytree(trained, tmp_path, copy_function=shutil.copyfile, dirs_exist_ok=True)  # Wine lacks copy2's call
    damage(tmp_path / "checkpoint.pt")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = CliRunner().invoke(main, ["train", str(tmp_path), "--minutes", "0.01", "--lang", "en"])
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_training_does_not_replace_its_own_opponent(trained):
    with pytest.raises(ChouineError, match="would be lost"):
        Trainer(trained, opponent=trained / WEIGHTS_NAME)


def test_a_training_that_diverges_stops_and_saves_nothing(tmp_path):
    trainer = Trainer(tmp_path)
    trainer.brain.critic.rows.data.fill_(float("inf"))
    with pytest.raises(ChouineError, match="diverged"):
        list(trainer.run(0.01, threads=1))
    assert not any(tmp_path.iterdir())
