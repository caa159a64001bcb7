import gzip
import io
import re
from pathlib import Path

import numpy as np
import pytest

import stepladder
from stepladder import InputError, InputWarning, Position


def test_a_game_has_a_position_after_each_move():
    game = stepladder.loads("(;SZ[3:2]PB[Ann]AW[aa];B[ba];W[];B[ab])")
    assert (game.move_count, game.shape, game.black, game.white) == (3, (2, 3), "Ann", None)
    assert (game.position(1).rows, game.position(1).to_move) == (("OX.", "..."), "white")
    assert game.position().rows == (".X.", "X..")
    with pytest.raises(InputError, match="there is no move 4: the last is 3"):
        game.position(4)


def test_paths_files_bytes_and_text_are_read_alike():
    path = Path("examples/game.sgf")
    packed = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(path.read_bytes())))
    games = [stepladder.load(packed), stepladder.load(str(path)), stepladder.loads(path.read_bytes())]
    games += [stepladder.loads(path.read_text()), stepladder.loads(path.read_text().encode("utf-16"))]
    assert all(game == stepladder.load(path) for game in games)


@pytest.mark.parametrize("encoding", ["Shift_JIS", "GBK", "Big5"])
def test_text_is_not_decoded_twice(encoding):
    text = f"(;CA[{encoding}]SZ[9]PB[本因坊])"
    assert stepladder.loads(text).black == stepladder.loads(text.encode(encoding)).black == "本因坊"


def test_a_named_encoding_overrides_the_declared_one(tmp_path):
    saved = "(;CA[UTF-8]SZ[13]PB[José]AB[cj][bk][cl][dl]AW[ck];W[kd];B[dk])".encode("cp1252")
    (tmp_path / "a.sgf").write_bytes(saved)
    assert stepladder.loads(saved, encoding="cp1252").black == "José"
    assert stepladder.load(tmp_path / "a.sgf", encoding="latin-1").black == "José"
    assert next(stepladder.load_all(tmp_path / "a.sgf", encoding="cp1252")).black == "José"
    assert stepladder.scan(tmp_path, encoding="cp1252").findings[0].black == "José"
    with pytest.raises(InputError, match="klingon"):
        stepladder.loads(saved, encoding="klingon")


def test_an_error_names_the_argument_that_would_help():
    with pytest.raises(InputError, match=r"name its encoding with encoding=$"):
        stepladder.loads(b"no position")
    with pytest.raises(InputError, match=r"name its encoding with encoding='utf-16le'$"):
        stepladder.loads(b"\0\0\0\1")


def test_a_server_record_is_read_alone_and_in_a_folder(tmp_path):
    (tmp_path / "a.UGI").write_text("[Header]\nSize=3\nPlayerB=Ann,2d\n[Data]\nBA,B1,1,0\n")
    game = stepladder.load(tmp_path / "a.UGI")
    assert (game.black, game.black_rank, game.position().rows) == ("Ann", "2d", (".X.", "...", "..."))
    assert stepladder.scan(tmp_path).games == 1


def test_a_problem_is_read_at_its_start():
    game = stepladder.load("examples/variations.sgf")
    with pytest.warns(InputWarning, match="read before its answer") as caught:
        assert stepladder.solve(game) == stepladder.solve(game.position(0))
    assert caught[0].filename == __file__


def test_each_variation_has_its_own_players():
    game = stepladder.loads("(;SZ[9](;PB[a]PW[b];B[aa])(;PB[c];B[bb]))", variation=2)
    assert (game.black, game.white) == ("c", None)


def test_games_and_variations_are_chosen(club):
    assert [game.black for game in club] == ["Player A", "Player C", "Player B"]
    assert stepladder.load("examples/club.sgf", game=3) == club[2] != club[1]
    assert stepladder.load("examples/variations.sgf", variation=2).move_count == 4
    with pytest.warns(InputWarning, match="first of several games") as caught:
        assert stepladder.load("examples/club.sgf") == club[0]
    assert caught[0].filename == __file__
    with pytest.raises(InputError, match="game 9: there is no such game: the last is 3"):
        stepladder.load("examples/club.sgf", game=9)
    with pytest.raises(InputError, match="several diagrams"):
        stepladder.loads("X O .\n. . .\n. . .\n\nAnd another:\n\nX X .\n. O .\n. . .")


def test_errors_name_the_file_and_the_line(tmp_path):
    path = tmp_path / "ragged.txt"
    path.write_text("X O . .\n. . . .\n. . .\n. . . .\n")
    with pytest.raises(InputError, match=re.escape(f"{path}: line 3: this row has 3 points")):
        stepladder.load(path)
    with pytest.raises(FileNotFoundError):
        stepladder.load(tmp_path / "missing.sgf")
    with pytest.raises(TypeError, match="binary file"):
        stepladder.load(io.StringIO("(;)"))


def test_what_a_file_raises_is_not_disguised():
    with pytest.raises(gzip.BadGzipFile):
        stepladder.load(gzip.GzipFile(fileobj=io.BytesIO(b"(;SZ[9])")))


def test_arrays_go_both_ways():
    position = Position.from_array(np.array([[0, 1, 2], [0, 0, 0]], dtype=np.uint8), edges="n,e")
    assert (position.rows, position.edges) == ((".XO", "..."), "n,e")
    assert position.to_array().tolist() == [[0, 1, -1], [0, 0, 0]]
    assert position.name((2, 0)) == "C2"
    with pytest.raises(InputError, match=r"shape \(H, W\)"):
        Position.from_array([0, 1])
