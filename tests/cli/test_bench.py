import json

import pytest


def test_an_unknown_case_is_named(goldmarch):
    status, _, error = goldmarch("bench tick_100")
    assert (status, "did you mean `tick_1000`" in error) == (2, True)


@pytest.mark.slow
def test_a_tick_case_runs_the_war_that_it_promises(goldmarch):
    report = json.loads(goldmarch("bench tick_200 --ticks 20 --json")[1])["tick_200"]
    assert report["p99_ms"] >= report["median_ms"] > 0 < report["baseline_ms"]
    assert (report["units"] >= 199, report["heroes"] >= 49, report["buildings"] >= 50) == (
        True,
    ) * 3
    assert report["hits"] > 0
