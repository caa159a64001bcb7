"""The ladders of many games, on this machine or an executor."""

import json
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Literal

from . import _native
from ._executors import in_order, task_threads
from ._files import File, Notice, Records, batches, files_under, no_game, notices_of, roots_of, warn_of
from ._options import Colour, Limits, Point, Role, Verdict, optional_whole, optional_word, words
from ._results import build, table

Kind = Literal["played", "doomed", "broken", "breaker", "maker"]

TASK_BYTES = 256 << 10
MOST_SHOWN = 20


@dataclass(frozen=True)
class Filter:
    """What to look for."""

    options: str
    """As JSON, named as the flags."""
    limits: Limits
    encoding: str | None


@dataclass(frozen=True)
class Finding:
    """One move of one game that is worth a look. The fields are those of `stepladder scan --json`."""

    file: str
    game: int
    black: str | None
    white: str | None
    date: str | None
    move: int
    kind: Kind
    player: Colour
    point: Point
    vertex: str
    target: Point
    at: str
    """`target` by name."""
    colour: Colour
    """Whose chain it is."""
    length: int | Literal["many"]
    position: int
    """The number of moves that lead to the ladder, for `Game.position`."""
    to_move: Role
    verdict: Verdict
    ko: bool
    better: tuple[Point, ...]
    happened: str
    right: str
    winner: Colour | None = None
    """Who won the game, if its result says."""
    line: tuple[Point, ...] = field(default=(), repr=False)
    """Optimal play of the ladder."""
    rows: tuple[str, ...] = field(default=(), repr=False)
    """The position in which it is read."""

    def svg(self) -> str:
        """The ladder and its optimal play, as an SVG document."""
        return _native.Picture.of_finding(json.dumps(asdict(self))).svg()

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True, repr=False)
class Scan:
    """What was found in some games, in the order of the files."""

    games: int
    moves: int
    findings: tuple[Finding, ...]
    notices: tuple[Notice, ...]
    problems: tuple[str, ...]
    """The findings as SGF problems, if they were asked for."""
    without_moves: int = 0
    """How many of the games had no moves."""

    def __repr__(self) -> str:
        return f"<Scan: games={self.games}, findings={len(self.findings)}, notices={len(self.notices)}>"

    def _repr_html_(self) -> str:
        shown = self.findings[:MOST_SHOWN]
        heading = ("File", "Game", "Move", "Kind", "What happened", "What was right")
        rows = ((f.file, f.game, f.move, f.kind, f.happened, f.right) for f in shown)
        tally = f"Findings: {len(shown)} of {len(self.findings)}. Games: {self.games}."
        return f"{table(heading, rows)}<p>{tally} Notices: {len(self.notices)}.</p>"


def scan(
    paths: Records,
    *,
    kinds: Kind | Iterable[Kind] | None = None,
    min_steps: int | None = None,
    min_length: int | None = None,
    min_distance: int | None = None,
    unheeded: bool = False,
    winner: Colour | Role | None = None,
    problems: bool = False,
    encoding: str | None = None,
    executor: Executor | None = None,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Scan:
    """Finds the ladders played out, the blunders and the breakers in game records, collections and folders.

    An open binary file serves as a path. The filters are those of `stepladder scan`. A game that can't be
    read is skipped, with a notice and a warning. The work is done on `threads` threads, by default one for
    each core, or else by `executor`. Files are read here and sent to it, so its workers need not see them.
    """
    threads = task_threads(executor, threads)
    options = {
        "kind": words(kinds),
        "min_steps": optional_whole("min_steps", min_steps),
        "min_length": optional_whole("min_length", min_length),
        "min_distance": optional_whole("min_distance", min_distance),
        "unheeded": bool(unheeded),
        "winner": optional_word("winner", winner),
        "problems": bool(problems),
    }
    wanted = Filter(json.dumps(options), Limits(max_nodes, max_time), optional_word("encoding", encoding))
    # A bad option shows before any work is done.
    _scan_files([], wanted, 1)
    files = batches(files_under(roots_of(paths)), TASK_BYTES * threads, executor, wanted.encoding)
    tasks = (partial(_scan_files, batch, wanted, threads) for batch in files)
    found = _merged((task() for task in tasks) if executor is None else in_order(executor, tasks))
    if not found.games:
        raise no_game(found.notices)
    warn_of(found.notices, "Scan")
    return found


def _scan_files(files: list[File], wanted: Filter, threads: int) -> str:
    return _native.scan(files, wanted, threads)


def _merged(replies: Iterable[str]) -> Scan:
    games = moves = without_moves = 0
    findings: list[Finding] = []
    notices: list[Notice] = []
    problems: list[str] = []
    for reply in map(json.loads, replies):
        games += reply["games"]
        moves += reply["moves"]
        without_moves += reply["without_moves"]
        findings += (build(Finding, entry) for entry in reply["findings"])
        notices += notices_of(reply)
        problems += reply["problems"]
    return Scan(games, moves, tuple(findings), tuple(notices), tuple(problems), without_moves)
