"""The same positions get the same answers from every front end. `.ci/front-ends` runs this."""

import ctypes
import json
import os
import re
import subprocess
import sys
import urllib.request
from dataclasses import asdict
from pathlib import Path

import pytest

import stepladder

ROOT = Path(__file__).parent.parent
BUILT = Path(os.environ["STEPLADDER_BUILT"])
NET = "AB[ce][cf][dg][eg]AW[df][bg][cg][gc]"
GROUP = "AB[ea][eb][ec][ed][dd][cd][bd][ad]AW[da][ab][bb][cb][db]"
KO = ";B[ba];W[ca];B[ab];W[bb];B[bc];W[db];B[ac];W[cc];B[cb]"

# Each position, the stone that is named in it, and the verdict and first move that it must get.
POSITIONS = {
    "a ladder": ("(;SZ[9]AB[bg][ch][dh]AW[cg])", None, "captured", [2, 5]),
    "a net": (f"(;SZ[9]{NET})", None, "captured", [4, 4]),
    "a problem and its answer": (f"(;SZ[9]{NET}TR[df];B[ee];W[de];B[dd])", None, "captured", [4, 4]),
    "a chain to save": ("(;SZ[9]PL[W]AB[bb][cb][ac][bd]AW[bc][dc][db][dd]TR[bc])", None, "escapes", [2, 2]),
    "the larger of two": ("(;SZ[9]PL[B]AB[ba][bb][bc][ch][dh][bi]AW[aa][ci][di])", None, "captured", [4, 8]),
    "a game, out of turn": ("(;SZ[9];B[bg];W[cg];B[ch];W[];B[dh])", "C3", "captured", [2, 5]),
    "a group to kill": (f"(;SZ[9]PL[B]{GROUP})", None, "captured", [1, 0]),
    "a banned retake": (f"(;SZ[9]{KO})", "C8", "escapes", [3, 0]),
}


def command(*words, text):
    done = subprocess.run(
        [BUILT / "stepladder", *words], input=text, capture_output=True, text=True, check=True
    )
    return done.stdout


def of_command(text, at):
    return json.loads(command("solve", "-", "--json", *(["--at", at] if at else []), text=text))


def gist(reply):
    """What every front end must agree on."""
    line = [list(point) for point in reply["line"]]
    keys = ("player", "aim", "targets", "move", "moves")
    play = reply.get("play") and json.loads(json.dumps([reply["play"][key] for key in keys]))
    return list(reply["target"]), reply["to_move"], reply["verdict"], line[:1], play, reply["summary"]


def of_python(text, at):
    game = stepladder.loads(text)
    found = stepladder.capture(game.position(0) if "TR" in text else game, at=at)
    keys = ("target", "to_move", "verdict", "line", "summary")
    return {key: getattr(found, key) for key in keys} | {"play": found.play and asdict(found.play)}


def of_c(text, at):
    class Reply(ctypes.Structure):
        _fields_ = (("text", ctypes.c_char_p), ("length", ctypes.c_size_t))

    library = ctypes.CDLL(str(BUILT / f"libstepladder.{'dylib' if sys.platform == 'darwin' else 'so'}"))
    request, reply = json.dumps({"text": text, "at": at}).encode(), Reply()
    library.stepladder_call(
        b"file/capture", request, ctypes.c_size_t(len(request)), None, ctypes.byref(reply)
    )
    return json.loads(reply.text)


def of_webassembly(text, at):
    script = """const { capture } = await (await import('./index.js')).load();
        const [text, at] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(capture(text, { at })));"""
    words = ["node", "--input-type=module", "--eval", script, json.dumps([text, at])]
    return json.loads(subprocess.run(words, cwd=ROOT / "npm", capture_output=True, check=True).stdout)


@pytest.fixture(scope="module")
def ask_page():
    words = [BUILT / "stepladder", "serve", "--port", "0", "--max-time", "100", "--max-request-time", "100"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        yield lambda route, body: json.load(opener.open(f"{address}/api/{route}", body.encode()))
        server.terminate()


@pytest.mark.parametrize("name", POSITIONS)
def test_every_front_end_gives_the_same_answer(name, ask_page, tmp_path):
    text, at, verdict, first = POSITIONS[name]
    answer = of_command(text, at)
    assert (answer["verdict"], answer["line"][0]) == (verdict, first)
    for front_end in (of_python, of_c, of_webassembly):
        assert gist(front_end(text, at)) == gist(answer), front_end.__name__

    record = ask_page("read", text)
    frame = record["frames"][record["opens_at"]]
    question = {key: frame[key] for key in ("ko", "marked", "other_marks", "player", "turn")}
    question |= {"rows": answer["rows"], "at": at and answer["target"]}
    reading = ask_page("ladder", json.dumps({"question": question, "nets": True}))["reading"]
    assert " ".join(filter(None, [reading["opening"], *reading["sentences"]])) == answer["summary"]
    assert (reading["verdict"], reading["line"]["moves"][0]["at"]) == (verdict, first)

    # These two are told the chain and who moves first, and then must agree too.
    life = answer.get("life")
    depth = {"region": life["region"]} if life else {"order": 2}
    request = {key: answer[key] for key in ("rows", "target", "to_move", "ko_point")} | depth
    assert json.loads(command("batch", text=json.dumps(request)))["verdict"] == (life or answer)["verdict"]
    (tmp_path / "game.sgf").write_text(text)
    fight = "attack" if answer["to_move"] == "attacker" else "defend"
    fight = f"owl_{fight}" if life and life["need"] == "all" else fight
    lines = f"loadsgf {tmp_path}/game.sgf {record['opens_at'] + 1}\n{fight} {answer['at']}\n"
    assert command("gtp", text=lines).split()[-2:] == ["1", reading["line"]["moves"][0]["name"]]
