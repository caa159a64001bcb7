import os
import pickle
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import stepladder
from stepladder import InputError, Position, UnknownWarning

GAMES = Path(os.environ.get("STEPLADDER_GAMES", Path(__file__).parents[3] / "shared" / "games"))


@pytest.fixture
def played(club):
    return stepladder.game_planes(club)


def random_game(seed, moves=150):
    """On a board that is not square, with passes, suicides and moves on top of stones."""
    random = np.random.default_rng(seed)
    points = [
        "" if random.random() < 0.05 else "abcdefg"[random.integers(7)] + "abcde"[random.integers(5)]
        for _ in range(moves)
    ]
    nodes = "".join(f";{'WB'[number % 2]}[{point}]" for number, point in enumerate(points))
    return stepladder.loads(f"(;SZ[7:5]{nodes};AE[aa:bb])")


def chain_count(stones):
    """Chains on boards of 1, -1 and 0, by spreading the highest label through each."""
    labels = np.arange(1, stones.size + 1, dtype=np.int32).reshape(stones.shape) * (stones != 0)
    first, count = labels.copy(), 0
    while len(stones):
        before = labels.copy()
        for label, stone in ((labels, stones), (labels.swapaxes(1, 2), stones.swapaxes(1, 2))):
            is_joined = stone[:, 1:] == stone[:, :-1]
            np.maximum(label[:, 1:], label[:, :-1] * is_joined, out=label[:, 1:])
            np.maximum(label[:, :-1], label[:, 1:] * is_joined, out=label[:, :-1])
        is_done = (labels == before).all(axis=(1, 2))
        count += np.count_nonzero(((labels == first) & (stones != 0))[is_done])
        stones, labels, first = stones[~is_done], labels[~is_done], first[~is_done]
    return count


@pytest.mark.skipif(
    not GAMES.is_dir(), reason="set STEPLADDER_GAMES to the folder of the 300 reference games"
)
def test_the_reference_games_hold_the_chains_that_katago_finds():
    along = stepladder.game_planes(stepladder.load(path) for path in sorted(GAMES.glob("*.sgf")))
    assert len(along.boards) == 58_380 + 300
    assert chain_count(along["laddered"] * along.boards) == 172_968
    assert np.array_equal(stepladder.planes(along.boards, along.to_move).array, along.array)


@pytest.mark.skipif(
    not GAMES.is_dir(), reason="set STEPLADDER_GAMES to the folder of the 300 reference games"
)
def test_the_reference_games_give_the_marks_that_katago_does():
    features = stepladder.katago_planes(stepladder.load(path) for path in sorted(GAMES.glob("*.sgf")))
    assert features.array.sum(axis=(0, 2, 3)).tolist() == [233_677, 231_468, 229_265, 73_594]


def test_katago_history_repeats_the_oldest_board():
    # White's stone is laddered from the start until it is taken. Then Black moves twice running.
    first = stepladder.loads("(;SZ[5]AW[aa]AB[bb];B[ba];W[dd];B[ab];B[ed];W[cd])")
    second = stepladder.loads("(;SZ[5];B[cc])")
    features = stepladder.katago_planes([first, second, first])
    corner = [[1, 1, 1], [1, 1, 1], [1, 1, 1], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
    assert features.array[:, :3, 0, 0].tolist() == [*corner, [0, 0, 0], [0, 0, 0], *corner]
    steady = stepladder.katago_planes(stepladder.loads("(;SZ[5]AW[aa]AB[bb][ba];B[ab];W[dd];B[cd])"))
    assert steady.array[:, :3, 0, 0].tolist() == [[1, 1, 1], [0, 1, 1], [0, 0, 1], [0, 0, 0]]


def test_katago_marks_no_atari_that_retakes_a_ko():
    game = stepladder.loads("(;SZ[4]AB[ba][ab][cc][dc][bd]AW[da][bb][ac][ad];W[aa];B[];W[])")
    ataris, legal = stepladder.game_planes(game)["ataris"], stepladder.katago_planes(game)["legal_ataris"]
    assert ataris[[1, 3], 1, 0].tolist() == [1, 1]
    assert np.argwhere(ataris != legal).tolist() == [[1, 1, 0]]


def test_katago_calls_a_chain_in_a_double_ko_captured():
    # KataGo 1.17 marks Black's stone at E4, and White's atari at E5.
    game = stepladder.loads("(;SZ[5]PL[W]AB[da][eb][bd][ed]AW[aa:ca][ab:db][ac][cc][ad][cd][dd][ae][be][de])")
    features, exact = stepladder.katago_planes(game), stepladder.game_planes(game)
    assert (features["laddered"][0, 1, 4], features["legal_ataris"][0, 0, 4]) == (1, 1)
    assert (exact["laddered"][0, 1, 4], exact["ataris"][0, 0, 4]) == (0, 0)
    alone = stepladder.planes(exact.boards, "white", names=["katago_laddered", "katago_ataris"])
    assert_array_equal(alone.array, features.array[:, [0, 3]])


@pytest.mark.parametrize(("dtype", "white"), [(np.int8, -1), (np.uint8, 2), (np.int64, -1)])
def test_boards_read_one_at_a_time_give_what_they_do_together(dtype, white):
    along = stepladder.game_planes(random_game(5))
    boards = np.where(along.boards == -1, white, along.boards).astype(dtype)
    for index in np.random.default_rng(0).permutation(len(boards)):
        one = stepladder.planes([boards[index]], along.to_move[index])
        assert_array_equal(one.array[0], along.array[index])
        assert_array_equal(one.boards[0], along.boards[index])
        if index % 10 == 0:
            assert stepladder.planes([[[1, 0]]], "white")["laddered"].tolist() == [[[1, 0]]]


def test_planes_are_indexed_by_row_and_then_column(ladder):
    board = ladder.position().to_array()
    planes = stepladder.planes([board, board], ["black", "white"])
    assert np.argwhere(planes["laddered"]).tolist() == [[0, 9, 3], [1, 9, 3]]
    assert np.argwhere(planes["ataris"]).tolist() == [[0, 8, 3]]
    assert (planes.array.shape, planes.array.dtype, planes.unknown) == ((2, 4, 13, 13), np.int8, ())


@pytest.mark.parametrize("seed", range(3))
def test_a_game_gives_what_its_positions_do(seed):
    game = random_game(seed)
    along = stepladder.game_planes(game, threads=3)
    positions = [game.position(move) for move in range(game.move_count + 1)]
    alone = stepladder.planes([p.to_array() for p in positions], [p.to_move for p in positions], threads=2)
    for name in ("array", "boards", "to_move"):
        assert_array_equal(getattr(along, name), getattr(alone, name))
    assert along.array.any(axis=(0, 2, 3)).all()

    for board, laddered in zip(along.boards[::10], along["laddered"][::10], strict=True):
        position = Position.from_array(board)
        caught = {
            found.target
            for found in stepladder.ladders(position, ko_rule="none")
            if found.verdict == "captured"
        }
        assert chain_count((board * laddered)[None]) == len(caught)
        assert all(laddered[row, column] for column, row in caught)


def test_several_games_follow_each_other(club, played):
    assert_array_equal(played, np.concatenate([stepladder.game_planes(game) for game in club]))
    with pytest.raises(InputError, match=r"games\[1\] has the shape \(5, 7\)"):
        stepladder.game_planes([club[0], random_game(0)])


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i2", ">i8", ">u4"])
def test_any_integer_dtype(played, dtype):
    boards, to_move = (array % 3 if "u" in dtype else array for array in (played.boards, played.to_move))
    assert_array_equal(stepladder.planes(boards.astype(dtype), to_move.astype(dtype)), played)


def unaligned(array):
    copy = np.zeros(array.nbytes + 1, dtype=np.uint8)[1:].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


@pytest.mark.parametrize("dtype", [np.int8, np.int32])
@pytest.mark.parametrize(
    "arrange",
    [
        np.asfortranarray,
        unaligned,
        lambda array: np.flip(np.flip(array).copy()),
        lambda array: array.repeat(2, axis=-1)[..., ::2],
        lambda array: np.broadcast_to(array, array.shape),
        lambda array: array.tolist(),
    ],
)
def test_any_layout(played, dtype, arrange):
    boards, to_move = (arrange(array.astype(dtype)) for array in (played.boards, played.to_move))
    assert_array_equal(stepladder.planes(boards, to_move), played)


def test_the_input_is_left_as_it_was(played):
    boards = played.boards % 3
    stepladder.planes(boards, 2)
    assert_array_equal(boards, played.boards % 3)


def test_planes_are_chosen_and_ordered(played):
    chosen = stepladder.planes(played.boards, played.to_move, names=["escapes", "laddered"])
    assert_array_equal(chosen, played.array[:, [3, 0]])
    with pytest.raises(KeyError, match="ataris"):
        chosen["ataris"]
    with pytest.raises(InputError, match="one or more of laddered"):
        stepladder.planes(played.boards, 1, names="ladder")


def test_no_boards():
    assert stepladder.planes(np.zeros((0, 9, 9), dtype=int), []).array.shape == (0, 4, 9, 9)


@pytest.mark.parametrize(
    ("dtype", "value"), [("i1", 3), ("i1", -2), ("u1", 255), ("i4", 257), ("u8", 2**64 - 1)]
)
def test_a_wrong_value_names_the_board(dtype, value):
    boards = np.zeros((9, 4, 5), dtype=dtype)
    boards[7, 1, 3] = value
    with pytest.raises(InputError, match=f"board 7: {value} at column 3, row 1 is not"):
        stepladder.planes(boards, "black")


@pytest.mark.parametrize(
    ("boards", "to_move", "message"),
    [
        (np.zeros((9, 9), int), 1, r"shape \(N, H, W\), not \(9, 9\)"),
        ([np.zeros((9, 9), int), np.zeros((9, 8), int)], 1, r"board 1 has the shape \(9, 8\)"),
        ([[[0, 0]], [[0, 0], [0]]], 1, "board 1 has"),
        (np.zeros((1, 0, 9), int), 1, "no points"),
        (np.zeros((1, 1, 5000), int), 1, "the limit is 4096x4096"),
        ([[[-1, 0]], [[2, 0]]], 1, "white is -1 on board 0 and 2 on board 1"),
        ([[[0, 0]]] * 200 + [[[1, -1]]] * 200, 1, "board 200: the chain at column 0, row 0 has no liberty"),
        (np.zeros((3, 2, 2), int), [1, 1], "one for each of 3 boards"),
        (np.zeros((3, 2, 2), int), [1, -1, 0], "board 2: to_move is 0"),
        (np.zeros((3, 2, 2), int), "red", "to_move is 'red'"),
    ],
)
def test_other_bad_input(boards, to_move, message):
    with pytest.raises(InputError, match=message):
        stepladder.planes(boards, to_move)


@pytest.mark.parametrize("dtype", [float, bool, object])
def test_only_integers(dtype):
    with pytest.raises(TypeError, match="must hold integers"):
        stepladder.planes(np.zeros((1, 2, 2), dtype), 1)


def test_games_that_have_no_planes(puzzle):
    with pytest.raises(InputError, match="move 1: the chain at column 0, row 0 has no liberty"):
        stepladder.game_planes(stepladder.loads("(;SZ[3];W[aa];AB[ab][ba])"))
    with pytest.raises(InputError, match="unseen edges"):
        stepladder.game_planes(puzzle)


def test_unknown_is_never_written_as_escapes(club, played):
    with pytest.warns(UnknownWarning, match=r"on board \d"):
        results = [
            stepladder.planes(played.boards, played.to_move, max_nodes=1),
            stepladder.game_planes(club, max_nodes=1),
        ]
    for poor in results:
        assert ((poor.array == played.array) | (poor.array == -1)).all()
        assert poor.unknown == tuple(np.flatnonzero((poor.array == -1).any(axis=(1, 2, 3))))
        assert (poor["laddered"][played["laddered"] == 1] == -1).any()


def test_planes_pickle_and_draw_themselves(played):
    copy = pickle.loads(pickle.dumps(played))
    assert_array_equal(copy, played)
    assert copy._repr_html_().count("<svg") == 4
