import pytest

import stepladder

GAME = "(;SZ[13]PB[Ann]PW[Bo]RE[W+R]AB[cj][dk][ek]AW[dj];B[ej]C[mine];W[di])"


def test_a_review_has_the_mistakes_the_game_and_the_page(tmp_path):
    (tmp_path / "a.sgf").write_text(GAME)
    review = stepladder.review(tmp_path, player="ann")
    assert [(found.move, found.kind, found.better) for found in review.mistakes] == [
        (1, "wrong_atari", ((3, 8),))
    ]
    assert b"C[mine\n\nstepladder: " in review.games[0].sgf
    assert review.habits[0].title in review.html

    (tmp_path / "a-reviewed.sgf").write_bytes(review.games[0].sgf)
    again = stepladder.review(tmp_path, player="ann")
    assert again.games == review.games
    assert "a-reviewed.sgf" in str(again.notices[0])
    (tmp_path / "final-reviewed.sgf").write_text(GAME)
    assert len(stepladder.review(tmp_path, player="ann").games) == 2
    with pytest.raises(stepladder.InputError, match="the players are Ann, Bo"):
        stepladder.review(tmp_path, player="Cy")
    with pytest.warns(stepladder.UnknownWarning):
        assert stepladder.review(tmp_path, max_nodes=1).games[0].unknown
