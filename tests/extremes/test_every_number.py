"""Each numeric key of each schema is refused by name, or plays within a cap on time and memory.

The keys come from the schemas, so a new one is tried without a word here. Add `-s` for the figures.
"""

import multiprocessing
import random

import pytest

from game import limits
from game.content.levels.inspection import inspect_level
from game.rules.kingdom.scenario.script.actions import ACTIONS, DEALINGS, HINT
from game.rules.kingdom.scenario.script.conditions import QUESTIONS, WITH_A_SUBJECT
from tests.extremes.keys import numeric_keys
from tests.extremes.stage import KINGDOM, build_stage
from tests.worlds import make_content

trial = pytest.importorskip("tests.extremes.trial", reason="memory is measured on Unix only")

KEYS = [
    key
    for schema in trial.SUBJECTS
    for name, key in numeric_keys(schema).items()
    if schema != "data" or name not in numeric_keys("mission")
]
"""Petitions are written in the mission's script, whose keys are tried there."""
HUGE = 10**18
TOP_LEVEL = make_content().rules.growth.top_level
MOST_SECONDS, MOST_SECONDS_MIXED = 60, 180
"""Of the processor's time. A mixture can pack hundreds of residents into the little town."""
PATIENCE = 5  # times as long by the clock, on a machine that may be busy


class Trials:
    """They run in a process of their own, which can be stopped if one never ends."""

    def __init__(self, stage):
        self.stage, self.verdicts = stage, []
        self._start()

    def _start(self):
        self.pool = multiprocessing.get_context("spawn").Pool(1, trial.limit_memory)

    def run(self, case, seconds, function, *arguments):
        pending = self.pool.apply_async(function, (self.stage, *arguments))
        try:
            verdict = pending.get(PATIENCE * seconds)
        except multiprocessing.TimeoutError:
            self.pool.terminate()
            self._start()
            pytest.fail(f"{case} did not end")
        self.verdicts.append((verdict, case))
        assert verdict.seconds < seconds, case
        assert verdict.peak_bytes < trial.MOST_BYTES, case
        return verdict

    def judge(self, key, value):
        verdict = self.run(f"{key} = {value}", MOST_SECONDS, trial.run_trial, key, value)
        if not key.allows(value):
            assert ".".join(map(str, verdict.places[0])) in verdict.refusal, value
        elif verdict.refusal:  # by a check of several keys together
            assert key.name in verdict.refusal, value

    def report(self):
        refused = sum(bool(verdict.refusal) for verdict, _ in self.verdicts)
        seconds, case = max((verdict.seconds, case) for verdict, case in self.verdicts)
        peak = max(verdict.peak_bytes for verdict, _ in self.verdicts)
        return (
            f"{len(KEYS)} keys; {refused} cases refused, {len(self.verdicts) - refused} played;"
            f" at worst {seconds:.1f} s ({case}) and {peak >> 20} MB"
        )


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    build_stage(folder := tmp_path_factory.mktemp("extremes") / "stage")
    return folder


@pytest.fixture(scope="module")
def trials(stage):
    trials = Trials(stage)
    yield trials
    trials.pool.terminate()
    print(f"\n{trials.report()}")


def extremes_of(key):
    return dict.fromkeys([0, -1, HUGE, key.least, key.most])


def test_every_key_has_a_range_and_a_place_on_the_stage(stage):
    assert len(KEYS) > 400
    for key in KEYS:
        assert None not in (key.least, key.most), key
        assert -limits.NUMBER <= key.least < key.most <= limits.NUMBER, key
        assert trial.usual(stage, key.schema)[1][key], key


def test_the_stages_script_has_every_action_and_question(stage):
    script = inspect_level(stage / KINGDOM).playable().level.mission.script
    assert {key for it in script.nodes for key in it.step.actions} == {*ACTIONS, *DEALINGS, HINT}
    assert {it.questions[0] for _, it in script.conditions()} == {*QUESTIONS, *WITH_A_SUBJECT}


@pytest.mark.parametrize(
    "key",
    [
        random.Random(17).choice([key for key in KEYS if key.schema == it])
        for it in ("data", "realm")
    ],
    ids=str,
)
def test_a_sample_of_keys_at_their_extremes(trials, key):
    for value in extremes_of(key):
        trials.judge(key, value)


@pytest.mark.slow
@pytest.mark.parametrize("key", KEYS, ids=str)
def test_every_key_at_its_extremes(trials, key):
    for value in extremes_of(key):
        trials.judge(key, value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "played", "refused"),
    [
        ("claim", [0, 1, limits.NUMBER], [-1, HUGE, 0.5, "nan"]),
        ("level", [1, TOP_LEVEL], [0, -1, HUGE, TOP_LEVEL + 1, "inf"]),
        ("owner", [], [-1, HUGE, limits.CROWNS + 1, ""]),
        ("items", [""], ["weapon 0", "weapon -1", f"weapon {HUGE}", "weapon," * 10**5]),
        ("relics", ["horn,ring," * 10**5], [0, HUGE, "x" * 10**6]),
        ("scatter", [], [0, HUGE, "box", "x" * 10**6]),
        ("moves_with", [""], [0, HUGE, "green", "x" * 10**6]),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_maps_properties_at_their_extremes(trials, name, played, refused):
    for value in (*played, *refused):
        case = f"{name} = {str(value)[:20]}"
        refusal = trials.run(case, MOST_SECONDS, trial.run_map_trial, name, str(value)).refusal
        assert f"`{name}`" in refusal if value in refused else not refusal, case
        assert len(refusal) < 2000, case


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("schema", ["data", "realm"])
def test_many_keys_at_their_extremes_together(trials, schema, seed):
    case = f"{schema} mixture {seed}"
    assert not trials.run(case, MOST_SECONDS_MIXED, trial.run_mixture, schema, seed).refusal
