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


def test_a_bad_order_or_move_is_refused():
    for options in ({"order": 5}, {"tried": "D4"}):
        with pytest.raises(stepladder.InputError):
            stepladder.capture(stepladder.loads(NET), **options)
