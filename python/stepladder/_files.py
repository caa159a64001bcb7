"""The files that a scan, a review or the like is given, and what there is to say about them."""

import io
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._errors import InputError, InputWarning, UnknownWarning
from ._games import BinaryFile, Path
from ._results import build

# Game records, collections and folders of them.
Records = Path | BinaryFile | Iterable[Path | BinaryFile]

EXTENSIONS = (".sgf", ".sgfs", ".gib", ".ngf", ".ugf", ".ugi")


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
class Notice:
    """Something that was skipped, left unknown or doubtful."""

    kind: Literal["skipped", "unknown", "note"]
    file: str
    game: int | None
    message: str
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


def roots_of(records: Records) -> list[str | File]:
    """The paths that the user named, and the contents of each open file. A missing path is an error."""
    # A file and bytes are iterable too, but their items are no paths.
    if isinstance(records, str | bytes | bytearray) or hasattr(records, "read"):
        return [_root(records)]
    return list(map(_root, records)) if isinstance(records, Iterable) else [_root(records)]


def _root(record: object) -> str | File:
    if isinstance(record, str | os.PathLike):
        os.stat(record)
        return os.fsdecode(record)
    if isinstance(record, io.TextIOBase):
        raise TypeError("expected a path or a binary file, not a text file; open it with 'rb'")
    if not hasattr(record, "read"):
        advice = "for the contents of a file, use io.BytesIO"
        raise TypeError(f"expected a path or a binary file, not {type(record).__name__}; {advice}")
    return _printable(str(getattr(record, "name", "file"))), bytes(record.read(-1))


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def files_under(roots: Iterable[str | File]) -> Iterator[str | File]:
    """Each of `roots`, with the records below a folder in its place."""
    for root in roots:
        yield from _under([root]) if isinstance(root, str) else [root]


def without_reviews(roots: list[str | File]) -> tuple[list[str | File], str]:
    """The files under `roots` but the earlier reviews of others among them, and a report that says so."""
    found = list(files_under(roots))
    if not found:
        raise no_game(())
    paths, named = ([file for file in some if isinstance(file, str)] for some in (found, roots))
    is_earlier, report = _native.earlier_reviews(paths, named)
    earlier = {path for path, skips in zip(paths, is_earlier, strict=True) if skips}
    return [file for file in found if file not in earlier], report


def contents(files: Iterable[str | File]) -> list[File]:
    """All the files at once. It is an error if there is none."""
    if read := list(map(_read, files)):
        return read
    raise no_game(())


def _under(roots: Iterable[str], above: frozenset[str] = frozenset()) -> Iterator[str]:
    """Each of `roots`, or the records below it by name. A link to a folder `above` holds nothing new."""
    for path in roots:
        if not os.path.isdir(path) or not os.access(path, os.R_OK):
            yield path
        elif (real := os.path.realpath(path)) not in above:
            entries = sorted(os.listdir(path), key=os.fsencode)
            inner = (os.path.join(path, entry) for entry in entries if not entry.startswith("."))
            yield from _under(filter(_is_wanted, inner), above | {real})


def _is_wanted(path: str) -> bool:
    """Whether it is a record, a folder, or a broken link, which gets a notice."""
    is_record = path.lower().endswith(EXTENSIONS) and os.path.isfile(path)
    return is_record or os.path.isdir(path) or not os.path.exists(path)


def _read(path: str | File) -> File:
    if not isinstance(path, str):
        return path
    name = _printable(path)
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
    paths: Iterable[str | File], size: int, executor: Executor | None, encoding: str | None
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


def notices_of(reply: Mapping[str, Any]) -> tuple[Notice, ...]:
    return tuple(build(Notice, notice, _text=notice["text"]) for notice in reply["notices"])


def no_game(notices: tuple[Notice, ...]) -> InputError:
    hint = f"a folder is searched for files that end in {', '.join(EXTENSIONS)}"
    return InputError(f"no game could be read; {notices[0] if notices else hint}")


def warn_of(notices: tuple[Notice, ...], holder: str) -> None:
    """Warns once of what was skipped, and once of what is unknown."""
    for kind, category in (("skipped", InputWarning), ("unknown", UnknownWarning)):
        if some := [notice for notice in notices if notice.kind == kind]:
            more = f" (and {len(some) - 1} more in {holder}.notices)" if len(some) > 1 else ""
            warnings.warn(f"{some[0]}{more}", category, stacklevel=3)
