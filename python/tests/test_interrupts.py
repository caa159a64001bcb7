"""Each call here would take a minute or far longer, so a deadline tells only whether it was stopped."""

import json
import os
import signal
import subprocess
import sys

import pytest

SCRIPT = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import numpy as np
import stepladder

puzzle = stepladder.load("examples/puzzle1.txt")
# A board that was bred at random to be slow to read when there is no ko rule.
tangle = stepladder.load("python/tests/tangle.txt")
board = tangle.position().to_array()
tangles = stepladder.Position.from_array(np.tile(board, (60, 60)))

# The timer's thread can speak only if the call has released the GIL.
threading.Timer(1, print, ["running"], dict(flush=True)).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted", stepladder.solve(stepladder.load("examples/ladder.txt")).moves)
"""

CALLS = [
    "stepladder.solve(tangles, ko_rule='none')",
    "stepladder.breakers(tangles, ko_rule='none')",
    "stepladder.ladders(tangles, ko_rule='none')",
    "stepladder.Reader(tangles, ko_rule='none').ladders()",
    "stepladder.proofread(['examples/answers.sgf'] * 20_000)",
    "stepladder.compose(puzzle, 'ne+nw+se+sw')",
    "stepladder.compose(puzzle, 'ne+nw+se+sw', executor=ThreadPoolExecutor(2))",
    "stepladder.planes(np.broadcast_to(board, (10_000, *board.shape)), 1)",
    "stepladder.planes([tangles.to_array()], 1)",
    "stepladder.game_planes([tangle] * 10_000)",
    "stepladder.scan(['examples/club.sgf'] * 400_000, problems=True)",
]

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")


def interrupt(call):
    # A shell ignores SIGINT in its background jobs, and Python would inherit that.
    def hear():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [sys.executable, "-c", SCRIPT.format(call=call)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=hear) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[0] == "interrupted 35\n"
        finally:
            child.kill()


@pytest.mark.parametrize("call", CALLS)
def test_ctrl_c_stops_a_call_and_leaves_the_package_usable(call):
    interrupt(call)


def test_ctrl_c_leaves_a_checkpoint(tmp_path):
    path = tmp_path / "search.checkpoint"
    interrupt(f"stepladder.compose(puzzle, 'ne+nw+se+sw', checkpoint={str(path)!r})")
    assert json.loads(path.read_text().splitlines()[1])["search"]["size"] > 0
