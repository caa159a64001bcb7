"""Times the planes of every position of some games.

    python benches/planes.py GAMES_FOLDER

One thread is timed in processor time, and all cores by the wall clock.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

import stepladder


def median_seconds(call: Callable[[], object], clock: Callable[[], float], repeats: int) -> float:
    def seconds() -> float:
        started = clock()
        call()
        return clock() - started

    return median(seconds() for _ in range(repeats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder of SGF games of one size")
    parser.add_argument("--repeats", type=int, default=5, help="the median of this many is reported")
    args = parser.parse_args()

    games = [game for path in sorted(args.folder.glob("*.sgf")) for game in stepladder.load_all(path)]
    if not games:
        parser.error(f"{args.folder} holds no .sgf file")
    played = stepladder.game_planes(games)
    starts = np.cumsum([0] + [game.move_count + 1 for game in games[:-1]])
    # Shuffled as in training, so that not even the branch predictor gains from the order of the moves.
    in_order = np.delete(np.arange(len(played.boards)), starts)
    shuffled = np.random.default_rng(0).permutation(in_order)
    arrays, mixed = (
        partial(stepladder.planes, played.boards[i], played.to_move[i]) for i in (in_order, shuffled)
    )
    along = partial(stepladder.game_planes, games)
    katago = ("katago_laddered", "katago_ataris")
    samples = [(played.boards[index], played.to_move[index]) for index in shuffled]

    def one_by_one() -> None:
        for board, side in samples:
            stepladder.planes([board], side)

    print(f"{len(games)} games, {len(in_order)} positions")
    print(f"{'':44}{'positions/s':>12}")
    works: list[tuple[str, Callable[[], object]]] = [
        ("arrays, KataGo's planes, 1 thread", partial(arrays, names=katago, threads=1)),
        ("arrays shuffled, KataGo's planes, 1 thread", partial(mixed, names=katago, threads=1)),
        ("arrays, all planes, 1 thread", partial(arrays, threads=1)),
        ("arrays, all planes, all cores", arrays),
        ("arrays shuffled, all planes, 1 thread", partial(mixed, threads=1)),
        ("arrays shuffled, all planes, all cores", mixed),
        ("the same, a call for each board, 1 thread", one_by_one),
        ("games, KataGo's planes, 1 thread", partial(along, names=katago, threads=1)),
        ("games, all planes, 1 thread", partial(along, threads=1)),
        ("games, all planes, all cores", along),
    ]
    for label, call in works:
        clock = time.process_time if label.endswith("1 thread") else time.perf_counter
        rate = len(in_order) / median_seconds(call, clock, args.repeats)
        print(f"{label:44}{rate:12,.0f}")


if __name__ == "__main__":
    main()
