import io
from xml.etree import ElementTree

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


@pytest.mark.parametrize(
    ("ask", "found"),
    [
        (stepladder.review, "games"),
        (stepladder.scan, "findings"),
        (stepladder.proofread, "problems"),
        (stepladder.worksheet, "problems"),
    ],
)
def test_an_open_file_serves_as_its_path(ask, found):
    path = "examples/club.sgf"
    with open(path, "rb") as one, open(path, "rb") as other, open(path) as text:
        by_path = getattr(ask(path), found)
        assert by_path
        assert getattr(ask(one), found) == getattr(ask([other]), found) == by_path
        with pytest.raises(TypeError, match="open it with 'rb'"):
            ask(text)
    with pytest.raises(TypeError, match=r"not bytes; .* use io\.BytesIO"):
        ask(GAME.encode())
    with pytest.raises(stepladder.InputError, match="no game could be read; skipped: file: "):
        ask(io.BytesIO(b"hello"))


def words_of(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def test_results_draw_themselves_and_names_stay_text():
    file = io.BytesIO(GAME.encode())
    file.name = "<script>.sgf"
    review = stepladder.review(file)
    (mistake,) = review.mistakes
    assert all(
        words in words_of(mistake._repr_svg_()) for words in (mistake.happened, "In the game", "Better")
    )
    page = review._repr_html_()
    assert (mistake.svg() in page, "&lt;script&gt;.sgf" in page, "<script" in page) == (True, True, False)
    for finding in stepladder.scan("examples/club.sgf").findings:
        assert finding.right in words_of(finding._repr_svg_())
