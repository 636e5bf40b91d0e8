"""A seed plays the same whatever the processor and the versions of Python and the libraries."""

import builtins
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game.play.opening import open_game, open_realm

ROOT = Path(__file__).parent.parent
RULES = [
    it for name in ("rules", "rulers", "physics") for it in (ROOT / "game" / name).rglob("*.py")
]
WAR = """
from game.bench.war import War
from game.storage.codec import state_hash
war = War(400)
for _ in range(60):
    war.keep_up()
    war.game.step()
print(state_hash(war.world))
"""


def output(*command, **environment):
    environment = os.environ | environment
    return subprocess.check_output(command, cwd=ROOT, env=environment, encoding="utf-8")


def hashes(python, ticks, days, **environment):
    """Of a mission, a realm, and a war that is large enough for trees and trunk routes."""
    runs = f"simulate gnashtooths_hold --ticks {ticks}", f"realm simulate border_war --days {days}"
    reports = (output(python, "-m", "game", *it.split(), "--json", **environment) for it in runs)
    return [
        *(json.loads(it)["state_hash"] for it in reports),
        output(python, "-c", WAR, **environment),
    ]


def test_the_rules_ask_no_library_for_what_it_may_answer_in_its_own_way():
    banned = re.compile(
        r"return_predecessors|\bcmath\b|np\.hypot|(math|np)\.(a?(sin|cos|tan)2?|exp|log)\("
    )
    users = [it.name for it in RULES if banned.search(it.read_text("utf-8"))]
    assert users == ["portable.py"]


def test_the_rules_add_fractions_by_fsum_since_sum_changed_in_python_3_12(monkeypatch):
    places, plain_sum = set(), sum

    def watched_sum(values, start=0):
        values, caller = list(values), sys._getframe(1)
        if any(isinstance(it, float) and not it.is_integer() for it in values):
            places.add((Path(caller.f_code.co_filename), caller.f_lineno))
        return plain_sum(values, start)

    game = open_game("alder_ford", 1, "normal", ruler="steward")
    campaign = open_realm("border_war", 1, "normal")
    monkeypatch.setattr(builtins, "sum", watched_sum)
    assert sum([0.5, 0.25]) == 0.75
    for _ in range(1500):
        game.step()
    for _ in range(3):
        campaign.play_day("steward")
    assert [it for it in places if it[0] in RULES] == []
    assert places


@pytest.mark.slow
def test_a_processor_without_numpys_vector_instructions_plays_the_same():
    from numpy._core._multiarray_umath import __cpu_dispatch__ as optional

    plain = hashes(sys.executable, 1500, 5, NPY_DISABLE_CPU_FEATURES=" ".join(optional))
    assert plain == hashes(sys.executable, 1500, 5)


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="the lowest versions have no wheels for it")
def test_the_lowest_versions_that_are_allowed_work_and_play_the_same(tmp_path):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lowest = [it.partition(",")[0].replace(">=", "==") for it in needs]
    python = tmp_path / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    output(sys.executable, "-m", "venv", tmp_path)
    output(python, "-m", "pip", "install", "--no-compile", *lowest, ROOT)
    assert "simulate" in output(python, "-m", "game", "--help")
    output(python, "-m", "game", "screenshot", "alder_ford", "--out", tmp_path / "shot.png")
    assert hashes(python, 4000, 20) == hashes(sys.executable, 4000, 20)
