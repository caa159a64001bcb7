import pickle
from xml.etree import ElementTree

import pytest

import stepladder
from stepladder import Answer, InputError, InputWarning, UnknownWarning


def test_solve(ladder):
    solution = stepladder.solve(ladder)
    assert (solution.verdict, solution.moves, solution.best) == ("captured", 35, ((3, 8),))
    assert len(solution.line) == 35
    assert stepladder.solve(ladder, at="D4") == stepladder.solve(ladder, at=(3, 9)) == solution
    assert stepladder.solve(ladder, at="D4", to_move="white").verdict == "escapes"
    assert stepladder.solve(ladder, at="D4", max_nodes=1).verdict == "unknown"
    assert [(found.target, found.moves) for found in stepladder.ladders(ladder)] == [((3, 9), 35)]


def test_the_stepladder_runs_off():
    solution = stepladder.solve(stepladder.load("examples/stepladder.txt"))
    assert (solution.rules, solution.moves, solution.exits) == ("stepladder", "many", ("ne",))


def test_each_breaker_breaks_the_ladder(ladder):
    found = stepladder.breakers(ladder)
    assert (found.complete, found.colour, found.unknown) == (True, "white", ())
    assert (9, 3) in found.points
    for column, row in found.points:
        board = ladder.position().to_array()
        board[row, column] = -1
        assert stepladder.solve(stepladder.Position.from_array(board), at="D4").verdict == "escapes"
    assert not stepladder.breakers(ladder, at="D4", max_nodes=100).complete


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"at": "A1"}, InputError, "there is no stone at A1"),
        ({"at": (40, 0)}, InputError, "40,0 is off the board"),
        ({"at": 4}, TypeError, "a point is a name"),
        ({"ko_rule": "super"}, InputError, "ko_rule.*expected simple or none"),
        ({"to_move": 1}, TypeError, "to_move must be a string"),
        ({"max_nodes": -1}, InputError, "max_nodes must be at least 0"),
        ({"max_time": float("nan")}, InputError, "max_time must be from 0"),
    ],
)
def test_bad_options_are_named(ladder, options, error, message):
    with pytest.raises(error, match=message):
        stepladder.solve(ladder, **options)


def test_a_board_with_no_ladder():
    empty = stepladder.loads("(;SZ[9])")
    assert stepladder.ladders(empty) == []
    with pytest.raises(InputError, match="There is no ladder here"):
        stepladder.solve(empty)


def test_compose(puzzle, ladder):
    found = stepladder.compose(puzzle, "nw", find_all=True)
    assert (found.minimum, found.proven, len(found.answers)) == (3, True, 33)
    assert Answer(black=((16, 4), (16, 5)), white=((16, 6),)) in found.answers
    none = stepladder.compose(puzzle, "nw", max_stones=2)
    assert (none.minimum, none.proven, none.none_below) == (None, True, 3)
    broken = stepladder.compose(ladder, "escape", area=["K10", (0, 0)], colours="white", find_all=True)
    assert broken.answers == (Answer(black=(), white=((9, 3),)),)
    assert not stepladder.compose(puzzle, "nw", max_stones=1, max_nodes=1).proven
    with pytest.raises(InputError, match='"up" is not a goal'):
        stepladder.compose(puzzle, "up")


def test_check(puzzle):
    answer = stepladder.compose(puzzle, "nw").answers[0]
    right, wrong = stepladder.check(puzzle, "nw", answer), stepladder.check(puzzle, "se", answer)
    assert (right.attempt, right.meets_goal, right.fewest, right.fault) == (answer, True, True, None)
    assert (wrong.meets_goal, wrong.fault) == (False, "stray_exit")
    assert not stepladder.check(puzzle, "nw", Answer((), ())).meets_goal


def test_formula():
    true, false = "forall x exists y (x | y) & (!x | !y)", "exists y forall x (x | y) & (!x | !y)"
    assert [stepladder.formula(text).truth for text in (true, false)] == [True, False]
    assert stepladder.formula(true, solve=False).truth is stepladder.formula(true, max_nodes=1).truth is None


def test_a_checkpoint_is_resumed_and_guarded(puzzle, tmp_path):
    path = tmp_path / "search.checkpoint"
    stepladder.compose(puzzle, "nw", max_stones=2, checkpoint=path)
    # With one node nothing could be proven afresh.
    assert stepladder.compose(puzzle, "nw", max_stones=2, max_nodes=1, checkpoint=path).proven
    assert stepladder.compose(puzzle, "nw", checkpoint=path) == stepladder.compose(puzzle, "nw")
    saved = path.read_bytes()
    with pytest.raises(InputError, match="differs in the goal"):
        stepladder.compose(puzzle, "se", checkpoint=path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (saved, [path])


def test_scan():
    found = stepladder.scan("examples/club.sgf", problems=True)
    assert [(f.game, f.move, f.kind) for f in found.findings] == [
        (1, 8, "doomed"),
        (2, 7, "broken"),
        (3, 8, "breaker"),
    ]
    assert [stepladder.loads(problem).shape for problem in found.problems] == [(13, 13)] * 3
    assert stepladder.scan(["examples/club.sgf"], kinds="broken").findings == found.findings[1:2]
    with pytest.raises(InputError, match="not a kind of finding"):
        stepladder.scan("examples/club.sgf", kinds=["odd"])
    with pytest.warns(UnknownWarning, match="unknown within the budget"):
        stepladder.scan("examples/club.sgf", max_nodes=1)


def test_a_scan_goes_on_past_a_damaged_file(collection):
    (collection / "inner" / "loop").symlink_to(collection)
    with pytest.warns(InputWarning, match="cut.sgf.*cut short"):
        one, many = (stepladder.scan(collection, threads=threads) for threads in (1, 3))
    assert one == many
    assert (one.games, len(one.findings), len(one.notices)) == (3 * (78 + 200), 3 * (78 + 200), 1)


def test_a_scan_of_nothing_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no game could be read"):
        stepladder.scan(tmp_path)
    with pytest.raises(FileNotFoundError):
        stepladder.scan(["examples/club.sgf", tmp_path / "missing"])


def test_stairs():
    start = stepladder.stairs([21, 2, 6, 8, 9, 16])
    assert (start.mover_wins, start.value, start.winning_moves) == (True, 15, ((8, 1),))
    position, moves = start, 0
    while position.best_move:
        position, moves = position.play(position.best_move), moves + 1
    assert (moves, position.steps) == (start.length, (0, 1, 2, 3, 4, 5))
    assert stepladder.stairs([2**64 - 1]).winning_moves == ((2**64 - 1, 0),)
    assert not stepladder.stairs([1], misere=True).mover_wins
    with pytest.raises(InputError, match="step 3 can't be passed"):
        stepladder.stairs([3, 5], passing=False).play((5, 1))
    with pytest.raises(InputError, match="two people are on step 3"):
        stepladder.stairs([3, 3])


def test_sums_heaps_and_moves_to_a_value():
    assert stepladder.stairs([1, 3]).moves_to_value(2) == ((1, 0), (3, 2))
    both = stepladder.stairs_sum([{1, 4, 6}, (9, 5, 2)])
    assert (both.games, both.values, both.winning_moves) == (((1, 4, 6), (2, 5, 9)), (0, 9), ((1, 9, 4),))
    assert both.moves_to_value(1) == ((1, 9, 1),)
    assert stepladder.stairs_sum([[1], [1]], misere=True).mover_wins
    coins = stepladder.staircase_nim([2, 1, 3], above_ground=True)
    assert coins == stepladder.staircase_nim([0, 2, 1, 3])
    assert (coins.winning_moves, coins.moves_to_value(2)) == (((2, 1, 1), (3, 2, 1)), ((1, 0, 1), (3, 2, 3)))
    for result, words in [(both, "9->4 in B"), (coins, "stair 0 is the ground")]:
        assert words in str(pickle.loads(pickle.dumps(result)))
    with pytest.raises(InputError, match="a heap"):
        stepladder.staircase_nim([1, -1])


def test_results_pickle_and_draw_themselves(ladder, puzzle, club):
    pictured = [club[0], club[0].position(6, edges="n"), puzzle.position(), stepladder.solve(ladder)]
    pictured += [stepladder.breakers(ladder), stepladder.compose(puzzle, "nw")]
    for result in pictured:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, hash(copy), str(copy)) == (result, hash(result), str(result))
        assert copy._repr_svg_() == result._repr_svg_()
        assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")
        assert "\x1b" not in str(copy)
    for result in [stepladder.scan("examples/club.sgf"), stepladder.stairs([1, 4])]:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, copy._repr_html_()) == (result, result._repr_html_())
    assert pickle.loads(pickle.dumps(InputError("why"))).args == ("why",)


def test_users_text_stays_text_in_a_notebook(tmp_path):
    path = tmp_path / "<b>&.sgf"
    path.symlink_to(tmp_path.cwd() / "examples/club.sgf")
    page = ElementTree.fromstring(f"<div>{stepladder.scan(path)._repr_html_()}</div>")
    assert page.find(".//td").text == str(path)
