"""The problems of a worksheet, as data."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._files import Notice, Records, contents, notices_of, roots_of, warn_of, without_reviews
from ._options import Colour, optional_whole, optional_word, thread_count, whole, words
from ._results import build

Grade = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Problem:
    """One problem. The fields are those of `stepladder worksheet --json`, so its points are names."""

    number: int
    kind: str
    grade: Grade
    choices: int
    question: str
    answer: str
    board: tuple[str, ...] = field(repr=False)
    window: tuple[str, str]
    at: str
    others: tuple[str, ...]
    to_move: Colour
    options: tuple[str, ...]
    right: tuple[str, ...]
    line: tuple[str, ...]
    refutation: tuple[str, ...]
    file: str | None
    game: int | None
    position: int | None


@dataclass(frozen=True)
class Worksheet:
    """Problems with their answers. There are fewer than were asked for if no more could be found."""

    problems: tuple[Problem, ...]
    notices: tuple[Notice, ...]


def worksheet(
    paths: Records | None = None,
    *,
    player: str | None = None,
    fill: bool = False,
    count: int | None = None,
    kinds: str | Iterable[str] | None = None,
    grades: Grade | Iterable[Grade] | None = None,
    size: int | None = None,
    seed: int = 1,
    encoding: str | None = None,
    threads: int | None = None,
) -> Worksheet:
    """Sets problems from your own, from the mistakes of a student's games, or with no files makes them up.

    The options are those of `stepladder worksheet`, which also prints them. Files are taken as by `scan`.
    """
    options = {
        "player": optional_word("player", player),
        "fill": bool(fill),
        "count": optional_whole("count", count),
        "kind": words(kinds),
        "grade": words(grades),
        "size": optional_whole("size", size),
        "seed": whole("seed", seed),
    }
    files = None if paths is None else contents(without_reviews(roots_of(paths))[0])
    encoding, threads = optional_word("encoding", encoding), thread_count(threads)
    reply = json.loads(_native.worksheet(files, json.dumps(options), encoding, threads))
    sheet = Worksheet(tuple(build(Problem, problem) for problem in reply["problems"]), notices_of(reply))
    warn_of(sheet.notices, "Worksheet")
    return sheet
