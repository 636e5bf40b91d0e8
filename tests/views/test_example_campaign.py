"""The example campaign, from `new` to its ending, as a Russian player gets it."""

import re

import pytest

from game.content.installed import mods_folder
from game.rules.kingdom.entities import Outcome
from game.storage.codec import state_hash
from game.text import use_language
from tests.campaign_player import CampaignPlayer
from tests.cli.conftest import goldmarch  # noqa: F401
from tests.worlds import crown


class Reader(CampaignPlayer):
    """Keeps all that is on the screen while a line is shown."""

    heard = ""

    def _answer(self, line, wanted):
        self.ui.look_again()
        self.window.refresh()
        self.wait()
        self.heard += self.reads()
        super()._answer(line, wanted)

    def finish(self, answers, each_tick=None):
        assert self.play_out(answers, each_tick=each_tick) is Outcome.VICTORY, self.reads()
        game = self.game
        assert state_hash(game.replayed().world) == state_hash(game.world)
        self.return_to_the_map()
        return game


@pytest.mark.slow
def test_it_is_packed_installed_and_played_through_in_russian(window, goldmarch):  # noqa: F811
    assert goldmarch("new tale --campaign")[0] == 0
    mods_folder().mkdir(parents=True)
    assert goldmarch(f"pack tale --out {(mods_folder() / 'download.zip').as_posix()}")[0] == 0
    use_language("ru")
    player = Reader(window, "tale/bell")
    player.open_from_the_menu()
    assert (player.can_play("brides_road"), player.can_play("sunken_bell")) == (False, False)

    player.set_out("toll")
    toll = player.finish({"paid"})
    assert {it.owner for it in toll.world.buildings.values() if it.name == "Sedge"} == {1}
    assert crown(toll.world).ledger.totals["payments"] == 500

    player.set_out("brides_road", veterans=2)
    come = {it.hero.name for it in player.game.world.units.values() if it.hero}
    assert len(come & {it.hero.name for it in toll.world.units.values() if it.hero}) == 2
    road = player.finish({"gift"})
    assert road.world.story.answers == {"gift": 1}

    player.set_out("sunken_bell", veterans=3)
    player.finish(())
    assert "Груб приходит на пир" in player.tales[-1]
    assert "Колокол у него внутри" in player.heard
    assert re.findall(r"[a-z]{3,}", player.heard + " ".join(player.tales)) == []
    assert not window.atlas.missing
