from pathlib import Path

import pytest

import stepladder

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _from_the_root(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def ladder():
    return stepladder.load("examples/ladder.txt")


@pytest.fixture
def puzzle():
    return stepladder.load("examples/puzzle1.txt")


@pytest.fixture
def club():
    return list(stepladder.load_all("examples/club.sgf"))


@pytest.fixture
def collection(tmp_path):
    """A folder with enough games for several tasks, a large collection, and a damaged file."""
    games = Path("examples/club.sgf").read_bytes()
    (tmp_path / "inner").mkdir()
    for number in range(12):
        (tmp_path / "inner" / f"{number}.SGF").write_bytes(games * (number + 1) + b" " * 60_000)
    (tmp_path / "large.sgf").write_bytes(games * 200)
    (tmp_path / "cut.sgf").write_bytes(games[:40])
    (tmp_path / ".hidden.sgf").write_bytes(games)
    (tmp_path / "notes.txt").write_bytes(games)
    return tmp_path
