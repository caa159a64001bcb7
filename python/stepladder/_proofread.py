"""What is amiss in the answer trees of problems."""

import json
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._files import Notice, Records, contents, files_under, notices_of, roots_of, warn_of
from ._options import Colour, Limits, Point, optional_word, thread_count
from ._results import build, table


@dataclass(frozen=True)
class Aim:
    """What a problem's tree shows that it asks."""

    player: Colour
    aim: Literal["capture", "save"]
    targets: tuple[Point, ...]
    need: Literal["any", "all"]
    """How many of the targets the attacker must take."""
    marked: bool
    """Whether the file marks them."""


@dataclass(frozen=True)
class Fault:
    """Something in a tree that is proven to be amiss."""

    kind: str
    line: tuple[Point | None, ...]
    """The moves up to the one in question. A pass is None."""
    outcome: Literal["lost", "ko", "seki", "won"]
    """What that move comes to for the player."""
    proofs: tuple[tuple[Point, ...], ...]
    summary: str


@dataclass(frozen=True)
class CheckedProblem:
    """One problem. The fields are those of `stepladder proofread --json`."""

    file: str
    game: int
    status: Literal["sound", "faulty", "unknown"]
    aim: Aim | None
    faults: tuple[Fault, ...]
    summary: str
    sgf: bytes | None = field(repr=False)
    """The tree as UTF-8, with the proofs added as variations. A diagram has none."""


@dataclass(frozen=True, repr=False)
class Proofreading:
    """The problems that were checked, in the order of the files."""

    problems: tuple[CheckedProblem, ...]
    notices: tuple[Notice, ...]
    summary: str

    def __repr__(self) -> str:
        return f"<Proofreading: {self.summary}>"

    def _repr_html_(self) -> str:
        rows = [(p.file, p.game, p.status, p.summary) for p in self.problems if p.status != "sound"]
        listed = table(("File", "Problem", "Status", "What was found"), rows) if rows else ""
        return f"{listed}<p>{self.summary}</p>"


def proofread(
    paths: Records,
    *,
    encoding: str | None = None,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Proofreading:
    """Checks the answer trees of problems, for lines that are marked amiss and moves that are missing.

    Files are taken as by `scan`. The budget is for all the lines of one problem.
    """
    limits = Limits(_native.proofread_nodes() if max_nodes is None else max_nodes, max_time)
    files, encoding = contents(files_under(roots_of(paths))), optional_word("encoding", encoding)
    reply = json.loads(_native.proofread(files, encoding, limits, thread_count(threads)))
    problems = tuple(
        build(
            CheckedProblem,
            problem,
            aim=problem["aim"] and build(Aim, problem["aim"]),
            faults=tuple(build(Fault, fault) for fault in problem["faults"]),
            sgf=problem["sgf"] and problem["sgf"].encode(),
        )
        for problem in reply["problems"]
    )
    found = Proofreading(problems, notices_of(reply), reply["summary"])
    warn_of(found.notices, "Proofreading")
    return found
