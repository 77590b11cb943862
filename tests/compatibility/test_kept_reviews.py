"""Files that `progress club --keep FILE` wrote in the first release, whose reviews judged against weaker players."""

import json
import shutil
from pathlib import Path

import pytest

from chouine import track_progress
from tests.cli.running import run

KEPT = Path(__file__).parent / "kept-1"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_released_file_opens_and_loses_nothing(language, tmp_path):
    kept = Path(shutil.copy(KEPT / f"{language}.jsonl", tmp_path))
    released = kept.read_bytes()
    args = ("progress", KEPT / "club" / "1.txt", KEPT / "club" / "3.txt", "--samples", 4, "--jobs", 1, "--json")
    first, second = run(*args, "--keep", kept), run(*args, "--keep", kept)
    assert (first.exit_code, "reviewed again: 2" in first.stderr, "2 already done" in second.stderr) == (0, True, True)
    assert first.stdout == second.stdout == run(*args).stdout
    assert kept.read_bytes().startswith(released)


def test_released_reviews_still_give_a_progress():
    reviews = [json.loads(line) for line in (KEPT / "en.jsonl").read_text().splitlines()]
    progress = track_progress([review for review in reviews if "error" not in review], "Anne")
    assert (progress.deals, progress.loss.mean) == (2, 0.378)
