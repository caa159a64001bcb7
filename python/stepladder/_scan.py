"""The ladders of many games, on this machine or an executor."""

import html
import io
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from . import _native
from ._errors import InputError, InputWarning, UnknownWarning
from ._executors import in_order, task_threads
from ._games import Path
from ._options import Colour, Limits, Point, Role, Verdict, optional_whole, optional_word
from ._results import build

Kind = Literal["played", "doomed", "broken", "breaker", "maker"]

EXTENSIONS = (".sgf", ".sgfs", ".gib", ".ngf", ".ugf", ".ugi")
TASK_BYTES = 256 << 10
MOST_SHOWN = 20


@dataclass(frozen=True)
class Share:
    """Some of the games of a collection."""

    place: str
    text: bytes

    def __len__(self) -> int:
        return len(self.text)


# A name with the file's bytes, with a share of them, or with why it could not be read.
File = tuple[str, bytes | Share | str]


@dataclass(frozen=True)
class Filter:
    """What to look for."""

    kinds: list[str] | None
    min_steps: int | None
    min_length: int | None
    min_distance: int | None
    unheeded: bool
    winner: str | None
    problems: bool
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


@dataclass(frozen=True)
class Notice:
    """Something that was skipped, left unknown or doubtful."""

    kind: Literal["skipped", "unknown", "note"]
    file: str
    game: int | None
    message: str
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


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
        def row(tag: str, *cells: object) -> str:
            escaped = (html.escape(str(cell)) for cell in cells)
            return "<tr>" + "".join(f'<{tag} style="text-align:left">{c}</{tag}>' for c in escaped) + "</tr>"

        shown = self.findings[:MOST_SHOWN]
        heading = row("th", "File", "Game", "Move", "Kind", "What happened", "What was right")
        rows = "".join(row("td", f.file, f.game, f.move, f.kind, f.happened, f.right) for f in shown)
        tally = f"Findings: {len(shown)} of {len(self.findings)}. Games: {self.games}."
        return f"<table>{heading}{rows}</table><p>{tally} Notices: {len(self.notices)}.</p>"


def scan(
    paths: Path | Iterable[Path],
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

    The filters are those of `stepladder scan`. A game that can't be read is skipped, with a notice and a
    warning. The work is done on `threads` threads, by default one for each core, or else by `executor`.
    Files are read here and sent to it, so its workers need not see them.
    """
    threads = task_threads(executor, threads)
    wanted = Filter(
        None if kinds is None else [kinds] if isinstance(kinds, str) else list(map(str, kinds)),
        optional_whole("min_steps", min_steps),
        optional_whole("min_length", min_length),
        optional_whole("min_distance", min_distance),
        bool(unheeded),
        optional_word("winner", winner),
        bool(problems),
        Limits(max_nodes, max_time),
        optional_word("encoding", encoding),
    )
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


def roots_of(paths: Path | Iterable[Path]) -> list[str]:
    """The paths that the user named. A missing one is an error."""
    roots = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    for root in roots:
        os.stat(root)
    return roots


def files_under(roots: Iterable[str], above: frozenset[str] = frozenset()) -> Iterator[str]:
    """Each of `roots`, or the records below it by name. A link to a folder `above` holds nothing new."""
    for path in roots:
        if not os.path.isdir(path) or not os.access(path, os.R_OK):
            yield path
        elif (real := os.path.realpath(path)) not in above:
            entries = sorted(os.listdir(path), key=os.fsencode)
            inner = (os.path.join(path, entry) for entry in entries if not entry.startswith("."))
            yield from files_under(filter(_is_wanted, inner), above | {real})


def _is_wanted(path: str) -> bool:
    """Whether it is a record, a folder, or a broken link, which gets a notice."""
    is_record = path.lower().endswith(EXTENSIONS) and os.path.isfile(path)
    return is_record or os.path.isdir(path) or not os.path.exists(path)


def _read(path: str) -> File:
    name = os.fsencode(path).decode(errors="replace")
    try:
        with open(path, "rb") as file:
            return name, file.read()
    except OSError as error:
        return name, error.strerror or str(error)


def _shares(file: File, size: int, encoding: str | None) -> Iterator[File]:
    """A collection of more than `size` bytes, cut up between its games. Any other file stays whole."""
    (name, content), games = file, None
    if isinstance(content, bytes) and len(content) > size:
        # The task that gets an unreadable file reports it.
        with suppress(InputError):
            games = _native.Games(io.BytesIO(content), encoding)
    if games is None or not games.is_sgf:
        yield file
        return
    while share := games.share(size):
        yield name, Share(*share)


def batches(
    paths: Iterable[str], size: int, executor: Executor | None, encoding: str | None
) -> Iterator[list[File]]:
    """The files, about `size` bytes at a time. For an executor, a large collection is shared out by games."""
    batch: list[File] = []
    held = 0
    for file in map(_read, paths):
        for piece in [file] if executor is None else _shares(file, size, encoding):
            batch.append(piece)
            held += len(piece[1])
            if held >= size:
                yield batch
                batch, held = [], 0
    if batch:
        yield batch


def _merged(replies: Iterable[str]) -> Scan:
    games = moves = without_moves = 0
    findings: list[Finding] = []
    notices: list[Notice] = []
    problems: list[str] = []
    for reply in map(json.loads, replies):
        games += reply["games"]
        moves += reply["moves"]
        without_moves += reply["without_moves"]
        findings += (build(Finding, entry) for entry in reply["entries"])
        notices += (build(Notice, notice, _text=notice["text"]) for notice in reply["notices"])
        problems += reply["problems"]
    return Scan(games, moves, tuple(findings), tuple(notices), tuple(problems), without_moves)


def no_game(notices: tuple[Notice, ...]) -> InputError:
    hint = f"a folder is searched for files that end in {', '.join(EXTENSIONS)}"
    return InputError(f"no game could be read; {notices[0] if notices else hint}")


def warn_of(notices: tuple[Notice, ...], holder: str) -> None:
    """Warns once of what was skipped, and once of what is unknown."""
    for kind, category in (("skipped", InputWarning), ("unknown", UnknownWarning)):
        if some := [notice for notice in notices if notice.kind == kind]:
            more = f" (and {len(some) - 1} more in {holder}.notices)" if len(some) > 1 else ""
            warnings.warn(f"{some[0]}{more}", category, stacklevel=3)
