"""Every front end can be asked every question, and gives the same answer. `.ci/front-ends` runs this."""

import ctypes
import json
import os
import re
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any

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


def call_c(route: str, request: bytes) -> Any:
    class Reply(ctypes.Structure):
        _fields_ = (("text", ctypes.c_char_p), ("length", ctypes.c_size_t))

    library = ctypes.CDLL(str(BUILT / f"libstepladder.{'dylib' if sys.platform == 'darwin' else 'so'}"))
    reply = Reply()
    library.stepladder_call(route.encode(), request, ctypes.c_size_t(len(request)), None, ctypes.byref(reply))
    return json.loads(reply.text)


def call_javascript(function: str, *arguments: object) -> Any:
    script = """const functions = await (await import('./index.js')).load();
        const [name, ...rest] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(functions[name](...rest)));"""
    words = ["node", "--input-type=module", "--eval", script, json.dumps([function, *arguments])]
    return json.loads(subprocess.run(words, cwd=ROOT / "npm", stdout=subprocess.PIPE, check=True).stdout)


def of_c(text, at):
    return call_c("file/capture", json.dumps({"text": text, "at": at}).encode())


def of_webassembly(text, at):
    return call_javascript("capture", text, {"at": at})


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
    assert " ".join(reading["sentences"]) == answer["summary"]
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


@dataclass(frozen=True)
class Question:
    """One question, as each front end spells it."""

    words: str
    """For the command. The second word is the file, if there is one."""
    function: str
    """In JavaScript. For C it is the route after `file/`, unless it is `batch`."""
    options: dict[str, Any]
    python: Callable[[str], Any]
    right: dict[str, Any]
    """What the answer must have, or the first of them if the command lists several."""
    listed: Callable[[Any], list[Any]] = lambda reply: [reply]
    """From a binding's reply to the lines of the command's JSON."""


load = stepladder.load
ANSWER = "black R19 R18 white R17"

QUESTIONS = [
    Question(
        "show examples/game.sgf --move 3",
        "position",
        {"move": 3},
        lambda file: load(file).position(3),
        {"edges": "shown"},
    ),
    Question(
        "solve examples/ladder.txt --order 1",
        "solve",
        {},
        lambda file: stepladder.solve(load(file)),
        {"verdict": "captured", "moves": 35},
    ),
    Question(
        "breakers examples/ladder.txt",
        "breakers",
        {},
        lambda file: stepladder.breakers(load(file)),
        {"verdict": "captured", "unknown": [], "target": [3, 9]},
    ),
    Question(
        "compose examples/puzzle1.txt --goal nw",
        "compose",
        {"goal": "nw"},
        lambda file: stepladder.compose(load(file), "nw"),
        {"minimum": 3, "proven": True},
    ),
    Question(
        "compose examples/corner.txt --goal capture --via K10 --rounds 1 --seed 5",
        "design",
        {"goal": "capture", "via": ["K10"], "rounds": 1, "seed": 5},
        lambda file: stepladder.design(load(file), via=["K10"], rounds=1, seed=5),
        {"failed_leg": None, "stopped": False},
    ),
    Question(
        f"check examples/puzzle1.txt {ANSWER} --goal nw",
        "check",
        {"goal": "nw", "answer": ANSWER},
        lambda file: stepladder.check(load(file), "nw", ANSWER),
        {"meets_goal": True, "fewest": True, "minimum": 3},
    ),
    Question(
        "propose examples/puzzle1.txt --goal nw --rounds 4 --count 100",
        "propose",
        {"goal": "nw", "rounds": 4},
        lambda file: {"goal": "nw", "puzzles": stepladder.propose(load(file), "nw", rounds=4)},
        {"goal": "nw"},
    ),
    Question(
        "formula examples/formula.qdimacs --solve",
        "formula",
        {},
        lambda file: stepladder.formula(Path(file).read_text()),
        {"truth": True},
    ),
    Question(
        "review examples/club.sgf --player black",
        "review",
        {"player": "black", "name": "examples/club.sgf"},
        lambda file: stepladder.review(file, player="black"),
        {"game": 2, "move": 7, "kind": "broken"},
        lambda reply: [mistake for game in reply["games"] for mistake in game["mistakes"]],
    ),
    Question(
        "scan examples/club.sgf --kind doomed,breaker",
        "scan",
        {"kind": ["doomed", "breaker"], "name": "examples/club.sgf"},
        lambda file: stepladder.scan(file, kinds=["doomed", "breaker"]),
        {"game": 1, "move": 8, "kind": "doomed"},
        lambda reply: reply["findings"],
    ),
    Question(
        "proofread examples/answers-faulty.sgf",
        "proofread",
        {"name": "examples/answers-faulty.sgf"},
        stepladder.proofread,
        {"status": "faulty"},
        lambda reply: reply["problems"],
    ),
    Question(
        "worksheet examples/club.sgf --fill --count 4 --seed 7 -o {folder}/sheet.pdf",
        "worksheet",
        {"fill": True, "count": 4, "seed": 7, "name": "examples/club.sgf"},
        lambda file: stepladder.worksheet(file, fill=True, count=4, seed=7),
        {"number": 1},
        lambda reply: reply["problems"],
    ),
    Question(
        "stairs 2 6 8 9 16 21",
        "batch",
        {"steps": [2, 6, 8, 9, 16, 21], "detail": "optimal"},
        lambda _: stepladder.stairs([2, 6, 8, 9, 16, 21]),
        {"winning_moves": [[8, 1]]},
    ),
]

NO_QUESTIONS = {
    "batch": "it carries other questions",
    "gtp": "it carries other questions",
    "serve": "it carries other questions",
    "play": "it is a dialogue in a terminal",
    "completions": "it describes the command",
    "man": "it describes the command",
    "help": "it describes the command",
}


def test_every_command_is_a_question_for_every_binding_or_is_listed_as_none():
    listing = command("--help", text="").split("Commands:\n")[1].split("\n\n")[0]
    asked = {question.words.split()[0] for question in QUESTIONS}
    assert set(re.findall(r"^  (\S+)", listing, re.MULTILINE)) == asked | set(NO_QUESTIONS)


def plain(value: Any) -> Any:
    """A result of Python's as JSON has it."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return list(map(plain, value)) if isinstance(value, tuple) else value


def shared(value: Any, other: Any) -> Any:
    """`value` with only the keys that `other` has too."""
    if isinstance(value, dict) and isinstance(other, dict):
        return {key: shared(value[key], other[key]) for key in value.keys() & other.keys()}
    if isinstance(value, list) and isinstance(other, list) and len(value) == len(other):
        return list(map(shared, value, other))
    return value


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.function)
def test_every_binding_answers_as_the_command_does(question, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    words = [word.format(folder=tmp_path) for word in question.words.split()]
    # A problem with a fault is an answer, though the exit code is not 0.
    printed = subprocess.run([BUILT / "stepladder", *words, "--json"], stdout=subprocess.PIPE).stdout
    lines = list(map(json.loads, printed.splitlines()))

    request = json.dumps(question.options).encode()
    if question.function == "batch":
        replies = {
            "C": call_c("batch", request),
            "JavaScript": call_javascript("call", "batch", question.options),
        }
    else:
        file = Path(words[1]).read_bytes()
        replies = {
            "C": call_c(f"file/{question.function}", request + b"\0" + file),
            "JavaScript": call_javascript(question.function, file.decode(), question.options),
        }
    replies["Python"] = plain(question.python(words[1]))

    for binding, reply in replies.items():
        answers = question.listed(reply)
        assert {key: answers[0][key] for key in question.right} == question.right, binding
        assert shared(answers, lines) == shared(lines, answers), binding
        assert question.right.keys() <= lines[0].keys()
