"""The manual's examples run, and its pictures are what they draw."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import stepladder

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run_sessions(page):
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False)
    assert (result.failed, result.attempted > 10) == (0, True)
    return test.globs


def test_the_sessions():
    run_sessions("python.md")


def test_the_planes_and_their_pictures():
    shown = run_sessions("planes.md")["shown"]
    for name in shown.names:
        assert (DOCS / f"images/plane-{name}.svg").read_text(encoding="utf-8") == shown.svg(0, name)


def test_the_docstring():
    assert doctest.testmod(stepladder)[:2] == (0, 2)


def test_the_cluster_scripts(tmp_path):
    distributed = pytest.importorskip("distributed")
    local, remote = blocks("python.md", "python")

    def run(script):
        (tmp_path / "script.py").write_text(script)
        return subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True, timeout=300)

    assert run(local) == "33\n"
    on_loopback = {"dashboard_address": "127.0.0.1:0", "host": "127.0.0.1", "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=1, **on_loopback) as cluster:
        assert "tcp://SCHEDULER:8786" in remote
        assert run(remote.replace("tcp://SCHEDULER:8786", cluster.scheduler_address)) == "3\n"
