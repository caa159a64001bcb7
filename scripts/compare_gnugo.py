#!/usr/bin/env python3
"""Runs one GTP script through GNU Go and through stepladder, and compares their ladder_attack.

The script plays each game of a folder, and after every move asks about every chain with two liberties.
Needs gnugo and `pip install sgfmill`. Exits with 1 if the engines differ on win-or-fail where no ko is involved,
or on any other reply.
"""

import argparse
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sgfmill import boards, sgf, sgf_moves
from sgfmill.common import format_vertex

Point = tuple[int, int]


def two_liberty_chains(board: boards.Board) -> Iterator[Point]:
    """One stone of each."""
    colours = {point: board.get(*point) for point in board.board_points}
    seen: set[Point] = set()
    for first, colour in colours.items():
        if colour is None or first in seen:
            continue
        seen.add(first)
        stones, liberties = [first], set()
        for row, col in stones:
            for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                held = colours.get(near, "edge")
                if held is None:
                    liberties.add(near)
                elif held == colour and near not in seen:
                    seen.add(near)
                    stones.append(near)
        if len(liberties) == 2:
            yield first


def script(path: Path) -> Iterator[tuple[int, str]]:
    """The commands for one game, each after the number of moves played. The file is named from its own folder."""
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
    yield 0, f"loadsgf {path.name} 1"
    for number, (colour, point) in enumerate(moves, 1):
        yield number, f"play {colour} {format_vertex(point)}"
        if point is not None:
            board.play(*point, colour)
        for stone in two_liberty_chains(board):
            yield number, f"ladder_attack {format_vertex(stone)}"


def replies(engine: list[str], commands: list[str], folder: Path) -> list[str]:
    text = "".join(f"{command}\n" for command in commands)
    run = subprocess.run(engine, input=text, capture_output=True, text=True, check=True, cwd=folder)
    return [reply.strip() for reply in run.stdout.split("\n\n")[:-1]]


def program(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if found is None:
        raise argparse.ArgumentTypeError(f"cannot find {name}")
    return str(Path(found).resolve())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of SGF games, one to a file")
    parser.add_argument("--stepladder", type=program, default="target/release/stepladder")
    parser.add_argument("--gnugo", type=program, default="gnugo")
    parser.add_argument("--list", action="store_true", help="print each reply whose code differs")
    args = parser.parse_args()

    codes: Counter[tuple[str, str]] = Counter()
    other_moves = other_replies = 0
    for path in sorted(args.folder.glob("*.sgf")):
        numbers, commands = map(list, zip(*script(path)))
        theirs = replies([args.gnugo, "--mode", "gtp"], commands, args.folder)
        ours = replies([args.stepladder, "gtp"], commands, args.folder)
        for number, command, their, our in zip(numbers, commands, theirs, ours, strict=True):
            place = f"{path.name}, move {number}, {command}: gnugo {their}, stepladder {our}"
            if command.startswith("ladder_attack") and their[0] == our[0] == "=":
                codes[their[2], our[2]] += 1
                other_moves += their[2] == our[2] and their != our
                if args.list and their[2] != our[2]:
                    print(place)
            elif their != our:
                other_replies += 1
                print(place)
    if not codes:
        parser.error(f"found no ladder to compare in {args.folder}")

    print("gnugo  " + "".join(f"{'ours ' + our:>9}" for our in "0123"))
    for their in "0123":
        print(f"{their:>5}  " + "".join(f"{codes[their, our]:>9}" for our in "0123"))
    differing = sum(count for (their, our), count in codes.items() if (their == "0") != (our == "0"))
    without_ko = codes["0", "1"] + codes["1", "0"]
    print(f"{codes.total()} ladders; win-or-fail differs in {differing}, of which {without_ko} have no ko code")
    print(f"{other_moves} have the same code and another first move; {other_replies} other replies differ")
    return 1 if without_ko or other_replies else 0


if __name__ == "__main__":
    sys.exit(main())
