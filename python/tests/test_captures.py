import pickle

import pytest

import stepladder

NET = "(;SZ[9]AB[ce][cf][dg][eg]AW[df][gc])"


def test_the_net_is_found_and_a_ladder_is_refuted():
    position = stepladder.loads(NET)
    found = stepladder.capture(position)
    assert (found.verdict, found.technique, found.line[0]) == ("captured", "net", (4, 4))
    assert "(;B[ee]" in pickle.loads(pickle.dumps(found)).sgf()
    assert stepladder.capture(position, at="D4", tried="D5", order=2).verdict == "escapes"


def test_either_of_two_chains_is_captured():
    position = stepladder.loads("(;SZ[9]AB[dd][fd][ce][ge]AW[de][fe][dg][fg])")
    found = stepladder.capture(position, at="D5", or_=[(5, 4)])
    assert (found.technique, found.line[0], found.targets) == ("double atari", (4, 4), ((3, 4), (5, 4)))


def test_a_group_is_killed_at_its_vital_point():
    position = stepladder.loads("(;SZ[9]PL[B]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db])")
    found = stepladder.life(position)
    assert (found.verdict, found.winning, found.after_pass.verdict) == ("captured", ((1, 0),), "safe")
    assert found.mistakes[0].verdict == "safe"
    assert ";B[ba]" in pickle.loads(pickle.dumps(found)).sgf()
    assert stepladder.life(position, area="A9:D8", tried="A9").survival == "eyes"
    with pytest.raises(stepladder.InputError, match="not enclosed"):
        stepladder.life(stepladder.loads(NET), at="G7")


def test_a_bad_order_or_move_is_refused():
    for options in ({"order": 5}, {"tried": "D4"}):
        with pytest.raises(stepladder.InputError):
            stepladder.capture(stepladder.loads(NET), **options)
