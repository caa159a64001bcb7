"""Nets, loose ladders and other captures."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._games import Game, Position
from ._ladders import Turn, question, turn_of
from ._options import Colour, Limits, Point, Role, Verdict, point_text, whole
from ._results import Pictured, build


@dataclass(frozen=True)
class Capture(Turn, Pictured):
    """What becomes of a chain when the attacker need not give atari on every move."""

    target: Point
    targets: tuple[Point, ...]
    """A stone of each chain that was read, beginning with `target`. To capture any of them counts."""
    colour: Colour
    to_move: Role
    tried: Point | None
    """The first move, if you gave one. `verdict`, `winning` and `lowest_order` then hold after it."""
    verdict: Verdict
    order: int | None
    """The order at which the verdict was proven; None if it is one of life and death: see `life`."""
    settled: bool
    """Whether the verdict holds at the order that was asked for."""
    lowest_order: int | None
    technique: Literal["ladder", "net", "loose ladder", "snapback", "ko", "double atari"] | None
    winning: tuple[Point, ...] | None
    """The moves that capture at the lowest order, or that save the chain; None if they are unknown."""
    line: tuple[Point, ...]
    tries: tuple[tuple[Point, ...], ...]
    """The lines after the other natural defences, each from the start."""
    nodes: int
    summary: str
    _sgf: str = field(repr=False, compare=False)

    def sgf(self) -> str:
        """The position as SGF, with the proof as variations."""
        return self._sgf


def capture(
    position: Position | Game,
    *,
    at: str | Point | None = None,
    or_: Iterable[str | Point] = (),
    to_move: Role | Colour | None = None,
    order: int | None = None,
    tried: str | Point | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Capture:
    """Reads one chain of Go for nets and other captures, then life and death, as the command `solve` does.

    `order` is 1 for ladders, 2 for nets, and up to 4; without it, order 3 is read for about a second.
    `tried` is a first move to judge. `or_` lists stones of further chains, any of which may be captured
    in place of the one at `at`. The other options are those of `solve`.
    """
    asked = question(position, at, "go", to_move, None, Limits(max_nodes, max_time))
    depth = None if order is None else whole("order", order, 1, 4)
    others = [point_text(point) for point in ([or_] if isinstance(or_, str) else or_)]
    text, picture, sgf = _native.capture(asked, others, depth, None if tried is None else point_text(tried))
    reply = json.loads(text)
    return build(Capture, reply, _picture=picture, _sgf=sgf, **turn_of(reply))
