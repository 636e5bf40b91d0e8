"""`--flag`, and a mod's campaign in `levels`."""

import pytest

from tests.campaigns import write_river
from tests.modding.small_mods import report_of

HARBOUR = "river/levels/harbour.tmj"


def test_levels_lists_a_campaign_in_an_order_in_which_it_can_be_played(goldmarch, tmp_path):
    toll = "  toll: {at: [300, 700], art: troll_cave}\n"
    write_river(tmp_path / "river", toll, "", "marks:", f"{toll}marks:")
    own, rows = (report_of(goldmarch, it)[1] for it in ("levels", "levels --mod river"))
    assert rows[: len(own)] == own
    assert [it["id"] for it in rows[len(own) :]] == ["toll", "troll_market", "troll_war", "harbour"]


def test_a_flag_from_the_command_line_reaches_the_script(goldmarch, tmp_path):
    write_river(tmp_path / "river")
    lines = (f"simulate {HARBOUR} --ruler idle {it}" for it in ("", "--flag paid_the_troll=true"))
    assert [report_of(goldmarch, it)[1]["treasury"] for it in lines] == [1000, 1077]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"playtest {HARBOUR} --flag paid_troll=1", "did you mean `paid_the_troll`?"),
        (f"play {HARBOUR} --watch --flag paid_troll", "did you mean `paid_the_troll`?"),
        (f"play {HARBOUR} --flag paid_the_troll=lots", "write it as `paid_the_troll=1`"),
        (f"screenshot {HARBOUR} --out a.png --flag paid_troll", "did you mean `paid_the_troll`?"),
        ("screenshot wintermark --out a.png --flag a=1", "a realm has no flags"),
        ("play wintermark --flag a=1", "a realm has no flags"),
    ],
)
def test_a_wrong_flag_is_refused_with_a_fix(goldmarch, tmp_path, line, words):
    write_river(tmp_path / "river")
    status, _, error = goldmarch(line)
    assert (status, words in error) == (2, True)


def test_simulate_tells_how_far_the_script_has_come(goldmarch, tmp_path):
    write_river(tmp_path / "river")
    line = f"simulate {HARBOUR} --ruler idle"
    script = report_of(goldmarch, f"{line} --flag paid_the_troll=1")[1]["script"]
    assert script["flags"]["paid_the_troll"] == 1
    assert script["events"][0]["times"] == 1
    assert "never_set_off   0 (" in goldmarch(f"{line} --ticks 0")[1]
    assert "): open" in goldmarch("simulate alder_ford --ticks 0")[1]
