"""The mistakes of a student's games, on this machine or an executor."""

import html
import json
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Literal

from . import _native
from ._executors import in_order, task_threads
from ._files import File, Notice, Records, batches, notices_of, roots_of, warn_of, without_reviews
from ._options import Colour, Limits, Point, optional_word
from ._results import build, table

# A review is far slower than a scan, so a task is a few games.
TASK_BYTES = 8 << 10
MOST_DRAWN = 5


@dataclass(frozen=True)
class Brief:
    """What to judge."""

    player: str | None
    all: bool
    is_quiet: bool
    """Whether a reading that runs out goes without a warning."""
    limits: Limits
    encoding: str | None


@dataclass(frozen=True)
class Mistake:
    """One wrong move. The fields are those of `stepladder review --json`."""

    file: str
    game: int
    move: int
    kind: str
    tactic: Literal["snapback", "connect_and_die", "race"] | None
    player: Colour
    name: str | None
    point: Point
    vertex: str
    target: Point
    at: str
    others: tuple[Point, ...]
    """A stone of the other chain of a double atari, or of each further chain of a group."""
    colour: Colour
    """Whose chain it is."""
    stones: int
    cutting: bool
    length: int | Literal["many"]
    repeats: tuple[int, ...]
    stake: int
    """Roughly how many points it cost: an estimate, for ranking."""
    excuse: str | None
    """Why a teacher would pass over it, if one would."""
    better: tuple[Point, ...]
    line: tuple[Point, ...]
    refutation: tuple[Point, ...]
    happened: str
    right: str
    aside: str | None
    rows: tuple[str, ...] = field(repr=False)
    """The position before the move."""

    def svg(self) -> str:
        """The move that was played beside the better one, as an SVG document."""
        return _native.Picture.of_mistake(json.dumps(asdict(self))).svg()

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True)
class ReviewedGame:
    """The review of one game."""

    file: str
    game: int
    black: str | None
    white: str | None
    date: str | None
    result: str | None
    mistakes: tuple[Mistake, ...]
    left_out: int
    unknown: tuple[int, ...]
    """The moves that may hide a mistake, because a reading ran out."""
    sgf: bytes | None = field(repr=False)
    """The game as UTF-8, with comments, marks and variations added. A diagram has none."""


@dataclass(frozen=True)
class Habit:
    """One kind of mistake, and how often it was made."""

    kind: str
    title: str
    count: int
    games: int
    stake: int
    advice: str


@dataclass(frozen=True, repr=False)
class Review:
    """The games that were reviewed, in the order of the files."""

    games: tuple[ReviewedGame, ...]
    habits: tuple[Habit, ...]
    notices: tuple[Notice, ...]
    summary: str
    html: str
    """The report as one self-contained page."""

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Those of all the games."""
        return tuple(mistake for game in self.games for mistake in game.mistakes)

    def __repr__(self) -> str:
        return f"<Review: {self.summary}>"

    def _repr_html_(self) -> str:
        parts = [f"<p>{html.escape(self.summary)}</p>"]
        if self.habits:
            habits = ((habit.title, habit.count, habit.games, habit.advice) for habit in self.habits)
            parts.append(table(("Mistake", "Times", "Games", "Advice"), habits))
        ranked = sorted(self.mistakes, key=lambda mistake: (mistake.excuse is not None, -mistake.stake))
        for mistake in ranked[:MOST_DRAWN]:
            place = html.escape(f"{mistake.file}, game {mistake.game}")
            parts.append(f"<p><b>{place}</b></p><div>{mistake.svg()}</div>")
        if len(ranked) > MOST_DRAWN:
            parts.append(f"<p>These are the {MOST_DRAWN} greatest. <code>Review.html</code> has all.</p>")
        return "".join(parts)


def review(
    paths: Records,
    *,
    player: str | None = None,
    all: bool = False,
    encoding: str | None = None,
    executor: Executor | None = None,
    threads: int | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Review:
    """Finds the ataris, ladders, nets, races and groups that were misread in games, or folders of them.

    The options are those of `stepladder review`. Files are taken and work is shared out as by `scan`.
    """
    threads = task_threads(executor, threads)
    limits = Limits(_native.review_nodes() if max_nodes is None else max_nodes, max_time)
    player, encoding = optional_word("player", player), optional_word("encoding", encoding)
    brief = Brief(player, bool(all), max_nodes is None and max_time is None, limits, encoding)
    # A bad option shows before any work is done.
    _review_files([], brief, 1)
    wanted, passed_over = without_reviews(roots_of(paths))
    files = batches(wanted, TASK_BYTES * threads, executor, brief.encoding)
    tasks = (partial(_review_files, batch, brief, threads) for batch in files)
    replies = (task() for task in tasks) if executor is None else in_order(executor, tasks)
    reply = json.loads(_native.merge_reviews([*replies, passed_over]))

    notices = notices_of(reply)
    warn_of(notices, "Review")
    games = tuple(
        build(
            ReviewedGame,
            game,
            mistakes=tuple(build(Mistake, entry) for entry in game["mistakes"]),
            sgf=game["sgf"] and game["sgf"].encode(),
        )
        for game in reply["games"]
    )
    habits = tuple(build(Habit, habit) for habit in reply["habits"])
    return Review(games, habits, notices, reply["summary"], reply["html"])


def _review_files(files: list[File], brief: Brief, threads: int) -> str:
    return _native.review(files, brief, threads)
