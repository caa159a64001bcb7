"""The ladder of a quantified Boolean formula."""

import json
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._options import Limits, Point
from ._results import Pictured, build


@dataclass(frozen=True)
class Variable:
    """A variable of a formula."""

    name: str
    quantifier: Literal["exists", "forall"]


@dataclass(frozen=True)
class Formula(Pictured):
    """A ladder that works just when a formula is true. The literal -2 is the second variable, negated."""

    rows: tuple[str, ...] = field(repr=False)
    target: Point
    variables: tuple[Variable, ...]
    clauses: tuple[tuple[int, ...], ...]
    truth: bool | None = None
    """None if the ladder was not read, or the budget ran out."""
    assignment: tuple[int, ...] = ()
    """The literals that the players make true."""
    challenged: int | None = None
    """The index of the clause that White challenges."""
    cited: int | None = None
    """The literal that Black answers with."""
    line: tuple[Point, ...] = field(default=(), repr=False)


def formula(
    text: str, *, solve: bool = True, max_nodes: int | None = None, max_time: float | None = None
) -> Formula:
    """Builds the ladder of a formula that is typed, or in QDIMACS or DIMACS, and with `solve` reads it."""
    if not isinstance(text, str):
        raise TypeError(f"formula takes str, not {type(text).__name__}; for a file, pass its text")
    answer, picture = _native.formula(text.removeprefix("\ufeff"), bool(solve), Limits(max_nodes, max_time))
    reply = json.loads(answer)
    variables = tuple(build(Variable, variable) for variable in reply["variables"])
    return build(Formula, reply, _picture=picture, variables=variables)
