"""Checks of the options that many calls share."""

import numbers
import operator
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from ._errors import InputError

Point = tuple[int, int]
Colour = Literal["black", "white"]
Role = Literal["attacker", "defender"]
Rules = Literal["go", "stepladder"]
KoRule = Literal["simple", "none"]
Verdict = Literal["captured", "escapes", "endless", "unknown"]

MAX_THREADS = 1024
MAX_SECONDS = 1e15


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = 2**64 - 1) -> int:
    """`value` as an int, if it is a whole number within the bounds."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if number < least:
        raise InputError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise InputError(f"{name} must be at most {most}, not {number}")
    return number


def optional_whole(name: str, value: SupportsIndex | None, most: int = 2**32 - 1) -> int | None:
    return None if value is None else whole(name, value, most=most)


def optional_word(name: str, value: str | None) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError(f"{name} must be a string, not {value!r}")


def words(some: str | Iterable[str] | None) -> list[str] | None:
    """One word or several, as a list."""
    return None if some is None else [some] if isinstance(some, str) else list(map(str, some))


def thread_count(threads: int | None) -> int:
    """The threads asked for, or one for each core that this process may use."""
    if threads is not None:
        return whole("threads", threads, 1, MAX_THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def point_text(point: str | Point) -> str:
    """A point in a notation that the library reads."""
    if isinstance(point, str):
        return point
    try:
        column, row = point
        return f"{operator.index(column)},{operator.index(row)}"
    except (TypeError, ValueError):
        raise TypeError(f"a point is a name such as 'Q16' or a pair (column, row), not {point!r}") from None


@dataclass(frozen=True)
class Limits:
    """How much one ladder may cost."""

    max_nodes: int | None
    max_time: float | None

    def __post_init__(self) -> None:
        optional_whole("max_nodes", self.max_nodes, 2**64 - 1)
        if self.max_time is None:
            return
        if not isinstance(self.max_time, numbers.Real):
            raise TypeError(f"max_time must be a number of seconds, not {self.max_time!r}")
        if not 0 <= self.max_time <= MAX_SECONDS:
            raise InputError(f"max_time must be from 0 to {MAX_SECONDS:g} seconds, not {self.max_time}")
