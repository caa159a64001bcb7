"""What results have in common: they are made from the library's JSON, and they draw themselves."""

import html
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from . import _native

T = TypeVar("T")


def build(kind: type[T], reply: Mapping[str, Any], **more: object) -> T:
    """The dataclass `kind`, with its fields from `reply` and `more`, and tuples for lists."""
    names = [entry.name for entry in fields(kind)]  # type: ignore[arg-type]
    given = {name: _frozen(reply[name]) for name in names if name in reply and name not in more}
    return kind(**given, **more)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def preformatted(text: str) -> str:
    return f"<pre>{html.escape(text)}</pre>"


def table(heading: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """An HTML table, whose cells may be users' text."""

    def row(tag: str, cells: Iterable[object]) -> str:
        escaped = (html.escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f'<{tag} style="text-align:left">{c}</{tag}>' for c in escaped) + "</tr>"

    return f"<table>{row('th', heading)}{''.join(row('td', cells) for cells in rows)}</table>"


@dataclass(frozen=True)
class Pictured:
    """A result with a picture: text when it is printed, and SVG in a notebook."""

    _picture: _native.Picture = field(repr=False, compare=False)

    def svg(self) -> str:
        """The picture as an SVG document."""
        return self._picture.svg()

    def __str__(self) -> str:
        return self._picture.text()

    def _repr_svg_(self) -> str:
        return self.svg()
