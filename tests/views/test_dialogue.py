"""Dialogue on the screen: lines that stop the game, choices, and lines that do not wait."""

import yaml

from game.play.game import Game
from tests.stories import STAGE
from tests.worlds import QUIET, crown

TOLL = """
characters:
  odda: {name: Odda, title: Reeve of the ford, portrait: villager}
events:
  - when: {seconds: 1}
    then:
      - {say: {text: The river is high.}}
      - {look: chief, reveal: chief, say: {who: chief, text: Mine. The water too.}}
      - say:
          who: odda
          text: He takes coin.
          answers:
            - {text: Pay him., costs: 300, then: {set: {paid: 1}}}
            - {text: Buy the river., costs: 9000}
            - {text: Not offered., if: {flag: paid}}
            - {text: We do not pay trolls., note: He will have to be slain.}
"""
PETITION = """
events:
  - when: {seconds: 1}
    then:
      say:
        text: A pedlar asks for a stall.
        seconds: 10
        answers:
          - {text: Sell him one., then: {gold: 70}}
          - {text: Send him off., default: true, then: {take_gold: 20}}
"""


def begin(play, mission):
    player = play((70, 40), changes=QUIET, **STAGE | yaml.safe_load(mission))
    player.wait_for(player.ui.view.report_line, 5)
    return player


def test_a_line_stops_the_game_until_it_is_read_and_a_choice_shows_its_price(play):
    player = begin(play, TOLL)
    ui, tick = player.ui, player.ui.view.tick
    player.wait(2)
    assert (ui.view.tick, "The river is high." in player.reads()) == (tick, True)
    player.press("ENTER")
    player.wait(2)
    assert "Mine. The water too." in player.reads()
    box, (_, up) = player.view.canvas.spot_named("dialogue").area, player.on_map(50.5, 5.5)
    assert player.camera.x > 35
    assert (player.window.height - up) / player.window.ui_scale < box.y - 150
    player.click("read on")
    assert "Odda Reeve of the ford He takes coin. 1. Pay him. 300" in player.reads()
    assert "3. We do not pay trolls. He will have to be slain." in player.reads()
    player.press("_2")
    assert (ui.view.tick, ui.awaits_an_answer) == (tick, True)
    player.press("_1")
    assert (ui.view.flags["paid"], crown(ui.game.world).treasury.gold) == (1, 200)
    player.wait(1)
    assert ui.view.tick > tick
    assert not player.window.atlas.missing


def test_skipping_stops_at_a_choice_which_a_save_brings_back(play, tmp_path):
    player = begin(play, TOLL)
    player.click("skip lines")
    player.ui.game.save(tmp_path / "mid.goldmarch")
    player.window.navigator.play_kingdom(Game.load(tmp_path / "mid.goldmarch"))
    player.wait(1)
    assert "He takes coin." in player.reads()
    player.click("answer 3")
    assert not player.ui.view.report_line()


def test_a_line_with_seconds_lets_the_game_go_on_and_then_takes_its_default(play):
    player = begin(play, PETITION)
    assert "unless you answer: Send him off." in player.reads()
    player.wait_for(lambda: not player.ui.view.report_line(), 11)
    assert crown(player.ui.game.world).treasury.gold == 480
