"""The ladders of one position."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._games import Game, Position, as_position
from ._options import Colour, KoRule, Limits, Point, Role, Rules, Verdict, optional_word, point_text
from ._results import Pictured, build


@dataclass(frozen=True)
class LadderOptions:
    """Which ladder is meant, and what it may cost."""

    position: _native.Position
    at: str | None
    rules: str | None
    to_move: str | None
    ko_rule: str | None
    limits: Limits


def question(
    position: Position | Game,
    at: str | Point | None,
    rules: str | None,
    to_move: str | None,
    ko_rule: str | None,
    limits: Limits,
) -> LadderOptions:
    return LadderOptions(
        as_position(position),
        None if at is None else point_text(at),
        optional_word("rules", rules),
        optional_word("to_move", to_move),
        optional_word("ko_rule", ko_rule),
        limits,
    )


@dataclass(frozen=True)
class Ladder:
    """A chain that is short of liberties, and how its ladder ends."""

    target: Point
    """A stone of the chain."""
    colour: Colour
    to_move: Role
    verdict: Verdict
    moves: int | Literal["many"] | None
    """The moves of both players under optimal play; None if it is endless or unknown."""
    best: tuple[Point, ...]
    """Every optimal first move."""
    extrapolated: bool = field(default=False, kw_only=True, repr=False)
    """Whether it rests on two boards agreeing about play that reaches an unseen edge."""


@dataclass(frozen=True)
class Play:
    """The answer to a problem."""

    player: Colour
    aim: Literal["capture", "save"] | None
    """None if nothing was found."""
    targets: tuple[Point, ...]
    move: Point | None
    moves: tuple[Point, ...]
    """`move`, and all that are known to do as well."""


@dataclass(frozen=True)
class InTurn:
    """How the same chain fares if the side to move in the game moves first."""

    to_move: Role
    verdict: Verdict
    best: tuple[Point, ...]
    line: tuple[Point, ...]


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What a result says for the side whose turn it is."""

    play: Play | None = None
    """The answer, if the position is a problem."""
    in_turn: InTurn | None = None
    """In a game, the other answer, if the side that moves first here is not the side to move."""


def turn_of(reply: Mapping[str, Any]) -> dict[str, object]:
    """The fields of a `Turn`."""
    return {
        key: build(kind, reply[key]) for key, kind in (("play", Play), ("in_turn", InTurn)) if key in reply
    }


@dataclass(frozen=True)
class Solution(Turn, Pictured, Ladder):
    """A ladder with its optimal play."""

    line: tuple[Point, ...]
    """One optimal line, up to the result, an unseen edge or a repetition."""
    exits: tuple[str, ...]
    """The directions in which optimal play runs off an unseen edge."""
    ko: bool | None
    """Whether the verdict depends on a ko; None if that is unknown or there is no ko rule."""
    rules: Rules
    nodes: int
    summary: str


@dataclass(frozen=True)
class Breakers(Pictured):
    """The points where one stone of the losing side turns a ladder round."""

    target: Point
    verdict: Verdict
    """How the ladder ends with no stone added."""
    colour: Colour | None
    """The colour of the stone that is added; None if the verdict is unknown."""
    points: tuple[Point, ...]
    unknown: tuple[Point, ...]
    """The points that the budget did not settle."""
    complete: bool
    """Whether `points` is proven to hold every breaker."""
    summary: str
    extrapolated: bool = field(default=False, kw_only=True, repr=False)
    """Whether it rests on two boards agreeing about play that reaches an unseen edge."""


def solve(
    position: Position | Game,
    *,
    at: str | Point | None = None,
    to_move: Role | Colour | None = None,
    rules: Rules | None = None,
    ko_rule: KoRule | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Solution:
    """Reads one ladder exactly, in a position or at the end of a game.

    `at` is a stone of the chain; by default the stepladder source, or the marked chain, or the longest
    ladder. By default a problem's side to play moves first; elsewhere the defender does if in atari, and
    otherwise the attacker. After `max_nodes` moves tried, or `max_time` seconds, what is not proven is
    unknown.
    """
    asked = question(position, at, rules, to_move, ko_rule, Limits(max_nodes, max_time))
    text, picture = _native.solve(asked)
    reply = json.loads(text)
    return build(Solution, reply, _picture=picture, **turn_of(reply))


def breakers(
    position: Position | Game,
    *,
    at: str | Point | None = None,
    to_move: Role | Colour | None = None,
    rules: Rules | None = None,
    ko_rule: KoRule | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Breakers:
    """Finds every point where one stone breaks a ladder, or makes a broken one work.

    The options are those of `solve`.
    """
    asked = question(position, at, rules, to_move, ko_rule, Limits(max_nodes, max_time))
    text, picture = _native.breakers(asked)
    reply = json.loads(text)
    is_complete = reply["breakers"] is not None
    return build(Breakers, reply, _picture=picture, colour=reply["breaker_colour"], complete=is_complete)


def ladders(
    position: Position | Game,
    *,
    ko_rule: KoRule | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> list[Ladder]:
    """Every ladder of Go on the board, longest first."""
    reply = _native.ladders(question(position, None, None, None, ko_rule, Limits(max_nodes, max_time)))
    return [build(Ladder, entry) for entry in json.loads(reply)]
