"""Routes, longest ladders and new puzzles: searches by chance, whose every answer is checked exactly."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._compose import Answer, Area, posed
from ._errors import InputError
from ._executors import task_threads
from ._games import Game, Position
from ._ladders import question
from ._options import Colour, KoRule, Limits, Point, Role, Rules, optional_whole, point_text
from ._results import Pictured, build


@dataclass(frozen=True)
class Work:
    seed: int
    rounds: int | None
    max_search_time: float | None
    threads: int


@dataclass(frozen=True)
class Course:
    """Where a ladder must go, by the names of the points."""

    via: list[str]
    ends_at: str | None
    outline: list[str] | None


def course_of(
    via: Iterable[str | Point], ends_at: str | Point | None, outline: Iterable[str | Point] | None
) -> Course:
    end = None if ends_at is None else point_text(ends_at)
    return Course(_names(via), end, None if outline is None else _names(outline))


@dataclass(frozen=True)
class Fit:
    """How far apart an outline and the chased chain are, in moves of a king."""

    distance: int
    """The greater of `strays` and `misses`."""
    rough: bool
    """Whether that is more than 1."""
    strays: int
    """The chain's greatest distance from the outline, which it has at `strays_at`."""
    strays_at: Point
    misses: int
    """The outline's greatest distance from the chain, which it has at `misses_at`."""
    misses_at: Point
    from_move: int
    """The move that brings the chain to the outline, or 0 if it starts there. It can't stray before."""


@dataclass(frozen=True)
class Design(Pictured):
    """The best answer found for a route or a longest ladder."""

    answer: Answer | None
    moves: int | Literal["many"] | None
    """The length of optimal play with the answer's stones."""
    proven: bool
    """Whether no answer is better; with no answer, whether none exists."""
    failed_leg: int | None
    """For a route that was not drawn, the leg that fails, counted from 1, if one is to blame."""
    rounds: int
    summary: str
    fit: Fit | None = field(default=None, kw_only=True)
    """For an outline, how closely the line that is shown follows it."""
    stopped: bool = field(default=False, kw_only=True)
    """Whether the time ran out before the search had finished."""
    extrapolated: bool = field(default=False, kw_only=True, repr=False)


@dataclass(frozen=True)
class Proposal(Pictured):
    """A puzzle with just one smallest answer. Its picture shows the question only."""

    area: tuple[Point, ...]
    given: Answer
    answer: Answer
    candidates: int
    """How many candidates the proof read, which is how hard it looks."""
    extrapolated: bool = field(default=False, kw_only=True, repr=False)


def _work(seed: int, rounds: int | None, max_search_time: float | None, threads: int | None) -> Work:
    rounds = optional_whole("rounds", rounds)
    return Work(optional_whole("seed", seed) or 0, rounds, max_search_time, task_threads(None, threads))


def design(
    position: Position | Game,
    goal: Literal["capture", "longest"] = "capture",
    *,
    via: Iterable[str | Point] = (),
    ends_at: str | Point | None = None,
    outline: Iterable[str | Point] | None = None,
    area: Area | None = None,
    colours: Colour | Literal["both"] = "both",
    max_stones: int | None = None,
    seed: int = 0,
    rounds: int | None = None,
    max_search_time: float | None = None,
    threads: int | None = None,
    at: str | Point | None = None,
    to_move: Role | Colour | None = None,
    rules: Rules | None = None,
    ko_rule: KoRule | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Design:
    """Adds stones so that the ladder keeps to a route, or with the goal `longest` lasts as long as it can.

    Every optimal line passes the points `via` in order, and ends by `ends_at`. Or it traces `outline`, a line
    through those points; on an empty board the ladder is started at the first. With no `area`, stones may go
    anywhere. The same `seed` and `rounds` give the same result. After `max_search_time` seconds it gives the
    best that it has. The other options are those of `compose`.
    """
    course = course_of(via, ends_at, outline)
    if goal != "longest" and course == Course([], None, None):
        raise InputError("give via, ends_at or an outline")
    asked = question(position, at, rules, to_move, ko_rule, Limits(max_nodes, max_time))
    text, picture = _native.design(
        posed(asked, goal, area, None, colours, max_stones),
        course,
        _work(seed, rounds, max_search_time, threads),
    )
    reply = json.loads(text)
    answer = next((build(Answer, answer) for answer in reply["solutions"]), None)
    leg = (reply.get("failed_leg") or {}).get("number")
    fit = build(Fit, reply["fit"]) if reply.get("fit") else None
    return build(Design, reply, _picture=picture, answer=answer, failed_leg=leg, fit=fit)


def _names(points: Iterable[str | Point]) -> list[str]:
    return points.split() if isinstance(points, str) else [point_text(point) for point in points]


def propose(
    position: Position | Game,
    goal: str,
    *,
    area: Area | None = None,
    given: int = 2,
    colours: Colour | Literal["both"] = "both",
    chooser: Colour | None = None,
    max_stones: int | None = None,
    seed: int = 0,
    rounds: int | None = None,
    max_search_time: float | None = None,
    threads: int | None = None,
    at: str | Point | None = None,
    to_move: Role | Colour | None = None,
    rules: Rules | None = None,
    ko_rule: KoRule | None = None,
) -> tuple[Proposal, ...]:
    """Makes puzzles for `goal` whose smallest answer is unique, with proof, hardest first.

    Each is a rectangle of `area`, with up to `given` stones placed. The other options are those of `design`.
    """
    asked = question(position, at, rules, to_move, ko_rule, Limits(None, None))
    puzzle = posed(asked, goal, area, chooser, colours, max_stones)
    work = _work(seed, rounds, max_search_time, threads)
    text, pictures = _native.propose(puzzle, optional_whole("given", given) or 0, work)
    return tuple(
        build(
            Proposal, new, _picture=picture, **{key: build(Answer, new[key]) for key in ("given", "answer")}
        )
        for new, picture in zip(json.loads(text)["puzzles"], pictures, strict=True)
    )
