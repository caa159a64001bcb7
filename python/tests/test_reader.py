import os
import random
import subprocess
import sys

import numpy as np
import pytest

import stepladder
from stepladder import Game, InputError, Position, Reader, UnknownWarning

KO = ["B9", "C9", "A8", "B8", "B7", "D8", "A7", "C7", "C8"]


def test_a_game_is_made_again_from_its_moves():
    game = stepladder.loads("(;SZ[3:2]AW[aa];B[ba];W[];B[ab];B[cb])")
    assert game.moves == (("black", (1, 0)), ("white", None), ("black", (0, 1)), ("black", (2, 1)))
    again = Game.from_moves(game.moves, game.position(0).to_array())
    assert [again.position(n) for n in range(5)] == [game.position(n) for n in range(5)]
    in_turn = Game.from_moves(["B2", "pass", (0, 1), ("B", "C1"), None], game.position(0).to_array())
    assert in_turn.moves == (*game.moves, ("white", None))


def test_a_game_of_moves_on_touching_stones_is_read_at_its_end(ladder):
    game = Game.from_moves([("white", "K10")], ladder.position().to_array())
    assert stepladder.solve(game, at="D4").verdict == "escapes"


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["D4", "D4"], "move 2 at D4: there is a stone there already"),
        (["D4", "K10"], "move 2: .*K10.* off the board"),
        ([("red", "D4")], 'move 1: player="red"'),
    ],
)
def test_a_bad_move_is_named(moves, words):
    with pytest.raises(InputError, match=words):
        Game.from_moves(moves, 9)


def test_an_array_keeps_its_ko():
    played = Game.from_moves(KO, 9).position()
    stones = played.to_array()
    banned, free = Position.from_array(stones, ko_point=played.ko_point), Position.from_array(stones)
    assert banned.ko_point == (1, 1)
    verdicts = [stepladder.solve(it, at="C8", to_move="white").verdict for it in (played, banned, free)]
    assert verdicts == ["escapes", "escapes", "captured"]
    assert [Reader(it).verdict("C8", "attacker") for it in (played, banned, free)] == verdicts
    with pytest.raises(InputError, match="ko_point is E5, but no stone there would retake a ko"):
        Position.from_array(stones, ko_point="E5")


def test_a_reader_agrees_with_reading_afresh_as_moves_are_played_and_taken_back():
    chance, reader, moves, seen = random.Random(1), Reader(7), [], set()
    for _ in range(300):
        if chance.random() < 0.25:
            assert reader.undo() == bool(moves)
            del moves[-1:]
        else:
            empty = [(column, row) for row, column in np.argwhere(reader.position().to_array() == 0)]
            moves.append(chance.choice([*empty, None]))
            reader.play(moves[-1])
        position = Game.from_moves(moves, 7).position()
        assert (reader.position(), reader.to_move) == (position, position.to_move or "black")
        assert (reader.planes() == stepladder.planes([position.to_array()], reader.to_move).array[0]).all()
        for target, _, to_move, verdict in reader.ladders():
            afresh = stepladder.solve(position, at=target, to_move=to_move).verdict
            assert verdict == reader.verdict(target, to_move) == afresh
            seen.add(verdict)
    assert {"captured", "escapes"} <= seen


def test_a_reader_goes_on_from_the_middle_of_a_game(club):
    reader = Reader(club[2].position(7))
    assert (reader.to_move, reader.undo(), reader.verdict("D4", "defender")) == ("white", False, "captured")
    reader.play(club[2].moves[7])
    assert (reader.position(), reader.verdict("D4", "defender")) == (club[2].position(8), "escapes")
    with pytest.raises(InputError, match="K10: there is a stone there already"):
        reader.play("K10")
    with pytest.raises(InputError, match="no stone at A1"):
        reader.verdict("A1", "attacker")
    assert (reader.undo(), reader.undo()) == (True, False)


def test_a_hard_ladder_gets_the_whole_budget_and_no_more():
    tangle = stepladder.load("python/tests/tangle.txt")

    def unknown(nodes):
        return sum(
            it.verdict == "unknown" for it in Reader(tangle, ko_rule="none", max_nodes=nodes).ladders()
        )

    assert unknown(5_000) > unknown(None) == 0
    with pytest.warns(UnknownWarning):
        assert Reader(tangle, max_nodes=1).planes().min() == -1


def test_cheap_calls_start_no_thread():
    script = """import stepladder
reader = stepladder.Reader(stepladder.load("examples/ladder.txt"))
reader.play(None)
reader.undo()
print(reader.ladders()[0].verdict, reader.verdict("D4", "attacker"), reader.planes().max())
try:
    stepladder.Reader(stepladder.load("python/tests/tangle.txt"), ko_rule="none").ladders()
except OSError:
    print("no thread")
"""
    # No thread of Rust's can start with so large a stack.
    without_threads = os.environ | {"RUST_MIN_STACK": str(1 << 60)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=without_threads, text=True)
    assert printed == "captured captured 1\nno thread\n"
