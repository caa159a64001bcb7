"""Judging an attempt at a puzzle."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._compose import Answer, Area, posed
from ._designs import course_of
from ._games import Game, Position
from ._ladders import question
from ._options import Colour, KoRule, Limits, Point, Role, Rules, point_text, thread_count
from ._results import Pictured, build


@dataclass(frozen=True)
class Judgement(Pictured):
    """What an attempt comes to. What the budget did not settle is None."""

    attempt: Answer
    meets_goal: bool | None
    fault: str | None
    """Why it does not: the `kind` of the fault in `stepladder check --json`."""
    fewest: bool | None
    """If it does, whether no answer has fewer stones."""
    minimum: int | None
    summary: str
    extrapolated: bool = field(default=False, kw_only=True, repr=False)
    """Whether it rests on two boards agreeing about play that reaches an unseen edge."""


def check(
    position: Position | Game,
    goal: str,
    answer: Answer | str,
    *,
    via: Iterable[str | Point] = (),
    ends_at: str | Point | None = None,
    outline: Iterable[str | Point] | None = None,
    area: Area | None = None,
    colours: Colour | Literal["both"] = "both",
    chooser: Colour | None = None,
    max_stones: int | None = None,
    threads: int | None = None,
    at: str | Point | None = None,
    to_move: Role | Colour | None = None,
    rules: Rules | None = None,
    ko_rule: KoRule | None = None,
    max_nodes: int | None = None,
    max_time: float | None = None,
) -> Judgement:
    """Judges an attempt at a puzzle, and says whether fewer stones would do.

    `answer` may be in words, such as `black R19 R18 white R17`. The options are those of `compose`, and
    for a route those of `design`.
    """
    asked = question(position, at, rules, to_move, ko_rule, Limits(max_nodes, max_time))
    puzzle = posed(asked, goal, area, chooser, colours, max_stones)
    course = course_of(via, ends_at, outline)
    text, picture = _native.check(puzzle, _in_words(answer), course, thread_count(threads))
    reply = json.loads(text)
    attempt, fault = build(Answer, reply["attempt"]), reply["fault"] and reply["fault"]["kind"]
    return build(Judgement, reply, _picture=picture, attempt=attempt, fault=fault)


def _in_words(answer: Answer | str) -> str:
    if isinstance(answer, str):
        return answer
    if not isinstance(answer, Answer):
        raise TypeError(f"answer must be an Answer or words such as 'black R19 white R17', not {answer!r}")
    stones = (("black", answer.black), ("white", answer.white))
    return (
        " ".join(f"{colour} {point_text(point)}" for colour, points in stones for point in points) or "none"
    )
