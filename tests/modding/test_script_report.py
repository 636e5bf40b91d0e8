"""What `--watch` says of a level's events."""

from game.modding.script_report import report_script
from game.play.game import Game
from tests.river_maps import events, inspected


def test_an_event_is_told_by_its_first_question_and_by_all_of_its_when(tmp_path):
    when = "{all: [{not: {gold: 5}}, {any: [{built: market, at_least: 2}, {seconds: 0}]}]}"
    scenario = inspected(
        tmp_path, mission=events(f"{{when: {when}, then: {{gold: 1}}}}")
    ).playable()
    [event] = report_script(Game.start(scenario, 1, "normal"), []).events
    assert (event.gist, event.when) == ("not gold 5…", when)
