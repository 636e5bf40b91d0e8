"""Relics and escorts, as a player meets them."""

from game.content.definitions.units import BountyKind
from tests.worlds import FAR_SIGHT, QUIET, unit

RELIC = "relics: {dawn: {name: Dawnblade, modifiers: [{figure: attack, add: 7}]}}"


def test_a_relic_is_found_from_its_goal_fetched_for_a_bounty_and_explains_its_bearer(play):
    player = play(
        changes=[*QUIET, FAR_SIGHT, RELIC],
        units=[("warrior", 20, 14, "Maud")],
        chests=[(27.5, 15.5, 0, {"relics": ["dawn"]})],
        goals=[{"kind": "recover", "relics": ["dawn"]}],
    )
    maud = unit(player.ui.game.world, "warrior")
    assert "Bring Dawnblade to the castle Lying in a chest" in player.reads()
    player.click("whereabouts")
    player.click("post")
    assert [it.kind for it in player.ui.survey.flags.values()] == [BountyKind.FETCH]
    player.wait_for(lambda: maud.hero.relics and maud.hero.aim)
    player.click("whereabouts")
    assert "Carrying Dawnblade to the castle" in player.reads()
    player.hover("figure weapon")
    assert "Dawnblade +7" in player.reads()


def test_a_traveller_is_found_from_its_goal_and_given_a_guard(play):
    player = play(
        changes=QUIET,
        units=[("warrior", 20, 14), ("traveller", 18.5, 18.5, "bride")],
        regions={"chapel": (40, 28, 4, 4)},
        goals=[{"kind": "escort", "targets": ["bride"], "to": "chapel"}],
        events=[{"when": {"seconds": 0}, "then": {"send": {"who": "bride", "to": "chapel"}}}],
    )
    player.wait(0.6)
    assert "Escort Bride to Chapel On the road · 28 tiles to go" in player.reads()
    player.click("whereabouts")
    player.click("guard")
    assert "It is paid when the traveller arrives." in player.reads()
    player.press("ENTER")
    player.click(f"hero {unit(player.ui.game.world, 'warrior').id}")
    assert "Escorting the traveller" in player.reads()
