"""Life and death."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._games import Game, Position
from ._ladders import Turn, question, turn_of
from ._options import Colour, Limits, Point, Role, point_text
from ._results import Pictured, build


@dataclass(frozen=True)
class Status:
    """What a fight in a region comes to."""

    verdict: Literal["captured", "ko", "safe", "unknown"]
    threats: int | None
    """In a ko, those that the defender needs or, if it is negative, the attacker."""


@dataclass(frozen=True)
class WrongMove(Status):
    """A first move that does worse than the best."""

    line: tuple[Point, ...]


@dataclass(frozen=True)
class Life(Status, Turn, Pictured):
    """A group, read to its life or death."""

    targets: tuple[Point, ...]
    colour: Colour
    region: tuple[Point, ...]
    to_move: Role
    tried: Point | None
    """The first move, if you gave one. `verdict` and `threats` then hold after it."""
    after_pass: Status
    """What it would come to if the other side moved first."""
    survival: Literal["eyes", "eyes or connection", "seki", "kos"] | None
    winning: tuple[Point, ...]
    """The best first moves that are known. There is none if a pass does as well."""
    line: tuple[Point, ...]
    tries: tuple[tuple[Point, ...], ...]
    mistakes: tuple[WrongMove, ...]
    nodes: int
    summary: str
    _sgf: str = field(repr=False, compare=False)

    def sgf(self) -> str:
        """The position as SGF, with the proof as variations."""
        return self._sgf


def life(
    position: Position | Game,
    *,
    at: str | Point | None = None,
    or_: Iterable[str | Point] = (),
    to_move: Role | Colour | None = None,
    area: str | Iterable[str | Point] | None = None,
    tried: str | Point | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Life:
    """Reads the life and death of a group, as the command `solve --life` does.

    `area` is the region, as points or as text such as "A1:F4". Without it the region is found from the
    stones, and a group that is not enclosed raises `InputError`. The other options are those of `capture`.
    """
    asked = question(position, at, "go", to_move, None, Limits(max_nodes, max_time))
    others = [point_text(point) for point in ([or_] if isinstance(or_, str) else or_)]
    region = area if area is None or isinstance(area, str) else " ".join(map(point_text, area))
    text, picture, sgf = _native.life(asked, others, region, None if tried is None else point_text(tried))
    reply = json.loads(text)
    wrong = tuple(build(WrongMove, mistake) for mistake in reply["mistakes"])
    parts = {"after_pass": build(Status, reply["after_pass"]), "mistakes": wrong, **turn_of(reply)}
    return build(Life, reply, _picture=picture, _sgf=sgf, **parts)
