"""Castles, hosts and houses, played on their screens."""

from itertools import pairwise

import numpy as np
import pytest

from game.rules.realm.hosts.model import Stage
from game.rules.realm.letters import Topic
from game.storage.codec import state_hash
from tests.player import REAL, RIGHT
from tests.realm_worlds import (
    COUSIN,
    FELLOW,
    FOE,
    FRIEND,
    GREAT,
    OUTLIER,
    PRINCE,
    STRANGER,
    UNHELD,
    ally,
    build,
    castle,
    letters,
    marchland,
    next_dawn,
    send,
    supply,
)
from tests.tavern_missions import add_hero, win
from tests.views.realms import warring_realm


def rich(**more):
    realm = marchland(**more)
    build(realm, citadel=4, barracks=10, farm=10, wood_store=10, stone_store=10, ore_store=10)
    supply(realm, wood=1500, stone=1500, ore=1500, people=500, food=60_000, gold=500)
    return realm


def click(player, names):
    for name in names.split(", "):
        player.click(name)


def run_until(player, condition):
    for _ in range(30):
        if condition():
            return
        player.press("ENTER" if player.ui.page == "report" else "EQUAL")
    raise AssertionError(player.reads())


def test_a_sitting_from_the_first_upgrade_to_a_mission_saved_in_the_middle(ride):
    realm = rich()
    supply(realm, spearmen=1000)
    supply(realm, FELLOW, spearmen=1100, food=60_000)
    player = ride(realm, REAL)
    player.press("F2")
    click(player, "plot quarry, upgrade, tab troops, train spearmen")
    run_until(player, lambda: not castle(realm).batches)
    assert (castle(realm).levels["quarry"], castle(realm).troops["spearmen"]) == (2, 1050)

    click(player, f"muster, errand hold, to {FRIEND} False, men spearmen, send")
    [guest] = realm.hosts.values()
    assert all(it in player.reads() for it in ("Arrives", "Holds until", "Home again"))
    click(player, f"muster, to {UNHELD} False, send")
    founder = realm.hosts[max(realm.hosts)]
    player.click(f"ally {founder.id}")
    player.press("ENTER")
    player.click(f"invite {FELLOW}")
    assert "joins “The march on" in player.reads()
    run_until(player, lambda: letters(realm, Topic.BATTLE))
    assert (guest.stage, realm.counts.joint_attacks) == (Stage.HOLDING, 1)
    player.ui.page = None
    player.press("F4")
    player.click(f"letter {letters(realm, Topic.BATTLE)[0].number}")
    assert player.reads().count("The host of House") == 2

    player.press("F2")
    click(player, "tab tavern, mission, begin")
    add_hero(player.ui.game, "Wynfrith", level=7, kills=41)
    player.press("F5")
    player.press("F9")
    win(player.ui.game)
    player.press("SPACE")
    player.wait_for(lambda: player.screen == "EndingView", 20)
    player.press("ENTER")
    player.click("ride out")
    player.press("ESCAPE")
    assert "Wynfrith" in player.reads()
    assert player.ui.realm.counts.joint_attacks == 1
    player.press("F5")
    before = state_hash(player.ui.realm)
    player.press("EQUAL")
    player.press("F9")
    assert state_hash(player.ui.realm) == before


def test_a_building_shows_its_gain_cost_and_time_and_what_blocks_it(ride):
    player = ride(rich())
    click(player, "castle, plot mine")
    assert all(it in player.reads() for it in ("Ore an hour 5 › 7", "18 9 9 8 min", "full in 7 h"))
    player.click("plot farm")
    assert "It needs research first: Guild charters." in player.reads()
    player.click("plot bank")
    assert "Largest deposit 500 › 1,000" in player.reads()


def test_the_picture_changes_as_a_building_grows(ride):
    realm = marchland()
    player = ride(realm)
    player.click("castle")
    x, y, width, height = map(round, player.view.canvas.spot_named("plot citadel").area)
    pictures = []
    for level in (1, 2, 4, 7):
        build(realm, citadel=level)
        player.view.refresh()
        pictures.append(np.array(player.window.picture(), int)[y : y + height - 20, x : x + width])
    assert all(abs(one - other).mean() > 5 for one, other in pairwise(pictures))


def test_the_queue_is_added_to_hastened_and_cancelled(ride):
    realm = rich()
    player = ride(realm)
    click(player, "castle, plot mine, upgrade, plot quarry, upgrade, plot bank, upgrade")
    assert player.reads().count("waits for a worker") == 3
    click(player, "finish mine, unqueue 0, cancel quarry")
    assert (castle(realm).levels["mine"], realm.houses[PRINCE].gold) == (2, 492)
    assert (castle(realm).works, castle(realm).queue) == ([], [])


def test_research_trade_deposits_and_orders_are_given_from_their_tabs(ride):
    realm = rich()
    player = ride(realm)
    click(player, "castle, tab research, technology barracks_2, research")
    click(player, "tab market, lot wood more, sell wood, deposit, tab tavern, deliver 0")
    assert realm.houses[PRINCE].study.technology == "barracks_2"
    it = castle(realm)
    assert (it.traded, it.bank, it.delivered) == ({"wood": -110}, {"gold": 100}, [0])


def test_the_table_of_castles_appoints_stewards_and_opens_each(ride):
    realm = marchland()
    player = ride(realm)
    click(player, f"castle, castles, steward {OUTLIER}")
    assert [it.castle.has_a_steward for it in player.ui.castles] == [False, True]
    click(player, f"all stewards, castle {OUTLIER}")
    assert (castle(realm).has_a_steward, player.ui.office.castle) == (True, OUTLIER)


def test_before_a_host_is_sent_its_time_food_slot_and_camp_are_shown(ride):
    realm = rich()
    supply(realm, spearmen=1000)
    player = ride(realm)
    click(player, f"marches, muster, errand hold, to {OUTLIER} False")
    for words in ("3 h 18 min", "18,600 of 60,000", "Host slot 1 of 3", "needed 0 of 0"):
        assert words in player.reads()
    click(player, ", ".join(["hours more"] * 4) + ", send")
    assert "needed 1 of 0" in player.reads()
    assert ("The War camp there is too small" in player.reads(), realm.hosts) == (True, {})


def test_a_right_click_on_a_stronghold_opens_it_or_aims_a_host_at_it(ride):
    player = ride(rich())
    player.press("TAB")
    player.camera.x, player.camera.y, player.ui.destination = 8, 3, None
    player.click(player.on_map(10.5, 1.5), RIGHT)
    assert (player.ui.office.room, player.ui.office.draft.target) == ("muster", (FOE, False))
    player.press("ESCAPE")
    player.click(player.on_map(2.5, 1.5), RIGHT)
    assert (player.ui.office.room, player.ui.office.castle) == ("castle", OUTLIER)


def test_the_night_stops_for_an_attack_and_an_ally_holds_or_says_why_not(ride):
    realm = rich()
    build(realm, watchtower=5)
    supply(realm, FELLOW, spearmen=600, food=60_000)
    attack = send(realm, PRINCE, origin=GREAT, spearmen=900)
    player = ride(realm)
    player.press("F")
    assert realm.minute < attack.arrives_at
    assert "marches on the city" in player.reads()
    click(player, f"marches, ask {COUSIN}, ask {FELLOW}")
    assert "We have no troops to spare" in player.reads()
    guest = realm.hosts_of(FELLOW)[0]
    assert player.reads().count("Holds until") == 1
    player.click(f"recall {guest.id}")
    assert realm.hosts_of(FELLOW) == []


def test_an_invitation_is_answered_with_a_host_from_the_letters(ride):
    realm = rich()
    supply(realm, riders=300)
    alliance = ally(realm, send(realm, UNHELD, origin=FELLOW, spearmen=500, delay=2), PRINCE)
    player = ride(realm)
    click(player, f"letters, answer {max(realm.pleas)}")
    assert "Must arrive by" in player.reads()
    player.click("send")
    assert [it.alliance for it in realm.hosts_of(PRINCE)] == [alliance]


def test_marches_are_drawn_on_their_layer(ride):
    player = ride(warring_realm())
    player.window.settings.realm_layers = []
    player.press("TAB")
    player.press("M")
    player.camera.x, player.camera.y, player.ui.destination = 5, 3, None
    without = np.array(player.window.picture(), int)[:, 500:]
    player.click("layer marches")
    player.window.pointer = None
    assert (
        abs(np.array(player.window.picture(), int)[:, 500:] - without).sum(axis=2) > 60
    ).sum() > 500


def test_friends_are_won_by_gifts_and_grave_steps_are_asked_twice(ride):
    realm = rich()
    player = ride(realm)
    click(player, f"castle, houses, offer {STRANGER}")
    assert "We do not know you well enough" in player.reads()
    click(player, f"gift {STRANGER}, offer {STRANGER}, seclude")
    assert (STRANGER in realm.houses[PRINCE].friends, realm.is_secluded(PRINCE)) == (True, False)
    player.click("seclude")
    assert realm.is_secluded(PRINCE)


def test_the_state_shows_its_income_and_sets_wages_and_builds(ride):
    realm = marchland()
    realm.states[PRINCE].treasury = dict.fromkeys(("wood", "stone", "ore", "gold"), 5000)
    player = ride(realm)
    click(player, "castle, state, wages more, dues more, raise 0 foundry")
    assert all(it in player.reads() for it in ("Wood 1,000 +15", "+4.5", "Foundry, level 1"))
    assert (realm.states[PRINCE].wages, realm.states[PRINCE].dues) == (40, 5)


def test_two_players_take_turns_and_neither_sees_the_others_secrets(ride):
    realm = rich(players=2)
    supply(realm, wood=1234, gold=777)
    secret = send(realm, UNHELD, spearmen=456, delay=9)
    player = ride(realm, REAL)

    def everything():
        player.press("F2")
        words = []
        for name in ("castle", "castles", "marches", "houses", "state", "letters", "honours"):
            player.click(name)
            words.append(player.reads())
        return " ".join(words)

    def is_hidden():
        return (np.array(player.window.picture())[:, :380].std(axis=(0, 1)) < 1).all()

    assert (player.screen, is_hidden()) == ("Curtain", True)
    player.press("ENTER")
    assert all(it in everything() for it in ("1,234", "777", "456 men"))
    start = realm.minute
    player.press("D")
    assert (player.screen, is_hidden(), realm.minute) == ("Curtain", True, start)
    player.press("ENTER")
    assert player.ui.lord.id == FELLOW
    seen = everything()
    assert not any(it in seen for it in ("1,234", "777", "456"))
    assert not player.view.canvas.spot_named(f"recall {secret.id}")
    player.click("hour")
    assert (player.screen, player.ui.house.id, realm.minute) == ("Curtain", PRINCE, start + 60)


def test_the_border_war_is_begun_for_three_and_its_hints_lead_to_the_castle(window):
    from tests.player import Player

    window.navigator.show_title()
    player = Player(window)
    player.press("ENTER")
    assert player.reads().index("The Border War") < player.reads().index("The Wintermark")
    player.click("level border_war")
    assert "by the end of day 30" in player.reads()
    click(player, "players 3, begin, begin")
    assert len(player.ui.realm_game.players) == 3
    for words, name in (("F2 opens", "castle"), ("and upgrade it", "upgrade")):
        assert words in player.reads()
        player.click(name)
    assert "Work goes by the clock" in player.reads()


@pytest.mark.parametrize(
    ("is_taken", "words"), [(True, "The war is won"), (False, "passes have closed")]
)
def test_a_war_ends_with_the_table_of_honours(ride, is_taken, words):
    realm = marchland(war_days=1)
    realm.strongholds[GREAT].house = PRINCE if is_taken else FOE
    player = ride(realm)
    player.press("F")
    player.wait(2)
    assert (words in player.reads(), "Points" in player.reads()) == (True, True)


def test_the_odds_allow_for_a_garrisons_growth_and_doubt_old_news(ride):
    realm = rich()
    supply(realm, spearmen=1000)
    next_dawn(realm, 3)
    player = ride(realm)
    click(player, f"marches, muster, to {UNHELD} False")
    assert "1,000 : 1,150" in player.reads()
    assert "at best" not in player.reads()
    player.click(f"to {GREAT} False")
    assert all(it in player.reads() for it in ("at best", "Not seen since day 1"))


def test_a_host_is_drafted_within_its_food_and_an_attack_on_a_friend_is_asked_twice(ride):
    realm = rich()
    supply(realm, spearmen=1000, food=13_200)
    player = ride(realm)
    click(player, f"marches, muster, to {FRIEND} False, send")
    assert ("This will end your friendship." in player.reads(), realm.hosts) == (True, {})
    player.click("send")
    assert [it.men for it in realm.hosts.values()] == [500]


def test_a_player_is_told_at_the_start_of_a_turn_what_another_has_asked(ride):
    realm = rich(players=2)
    player = ride(realm)
    player.press("ENTER")
    ally(realm, send(realm, UNHELD, spearmen=100, delay=9), FELLOW)
    player.press("D")
    player.wait(10)
    player.press("ENTER")
    assert "invites you to “The Thaw”" in player.reads()


def test_a_hint_that_is_not_followed_gives_way_to_a_later_days(ride):
    realm = rich(war_days=30)
    next_dawn(realm, 7)
    assert "send a host against a fortress of no house" in ride(realm).reads()
