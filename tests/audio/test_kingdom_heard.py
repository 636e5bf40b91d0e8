"""Real kingdoms, and what is heard of them."""

import pytest

from game.audio.table import load_table
from game.play.game import Game
from game.play.opening import open_game
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.town.population import remove_unit
from tests.audio.listening import Candidate, most_at_once
from tests.worlds import QUIET, building, crown, make_world, place, set_hp, spawn, unit

MUSIC = load_table().music
FAR = (110, 20)
RAIDS = """
buildings: {nest: {lair: {raids: {units: [goblin], first_seconds: 31, every_seconds: 99, size: 2}}}}
"""
STILL_CHIEF = "units: {gnashtooth: {speed: 0.001, sight: 0, habit: {roams: 0}}}"


def kingdom_with(*changes, **level):
    return make_world((120, 30), changes=[*QUIET, *changes], **level)


def test_an_unseen_lairs_horn_is_heard_from_anywhere_and_from_no_side():
    world = kingdom_with(RAIDS, buildings=[("nest", 100, 20)])
    [horn] = Candidate(world).wait(3).plays
    assert (horn.cue.sound, horn.pan) == ("alarms/horn", 0)


def test_a_wave_beats_its_drums_from_afar():
    waves = [{"at_seconds": 31, "place": "road", "units": {"goblin": 2}}]
    assert Candidate(kingdom_with(waves=waves, places={"road": FAR})).wait(3).sounds == [
        "alarms/drums"
    ]


def test_nothing_under_the_fog_is_heard():
    world = kingdom_with(STILL_CHIEF, units=[("gnashtooth", 60, 20), ("goblin", 62, 20)])
    ears = Candidate(world, looking_at=(60, 20))
    ears.ui.select(unit(world, "goblin").id)
    ears.wait(1)
    assert ears.log.pieces[0] in MUSIC.playlists["play"]
    set_hp(world, unit(world, "goblin"), 0)
    set_hp(world, unit(world, "gnashtooth"), 0)
    assert ears.wait(1).plays == []


@pytest.mark.parametrize("kind", ["warrior", "collector", "worker"])
def test_the_crowns_people_are_heard_to_die_wherever_the_view_is(kind):
    def gain(looking_at):
        world = kingdom_with(units=[(kind, 30, 12)])
        set_hp(world, unit(world, kind), 0)
        [death] = Candidate(world, looking_at).wait(1).of(f"deaths/{kind}")
        return death.gain

    assert gain(FAR) == gain((30, 12))


def test_a_caravan_is_heard_to_die_from_afar():
    world = kingdom_with(buildings=[("trading_post", 40, 12)])
    ears = Candidate(world, FAR)
    caravan = spawn(world, "caravan", 30, 12, building(world, "trading_post"))
    set_hp(world, caravan, 0)
    assert len(ears.wait(1).of("deaths/caravan")) == 1


def test_each_villager_of_a_ruined_house_is_heard_from_afar():
    world = kingdom_with(buildings=[("house", 50, 12)])
    ears = Candidate(world, FAR)
    ears.wait(2)
    building(world, "house").hp = 0
    assert sorted(ears.wait(2).sounds) == ["deaths/villager", "deaths/villager", "news/collapse"]


@pytest.mark.parametrize(("looking_at", "deaths"), [((14, 8), 1), (FAR, 0)])
def test_a_monster_is_heard_to_die_only_near_the_view(looking_at, deaths):
    world = kingdom_with(units=[("troll", 14, 8)])
    set_hp(world, unit(world, "troll"), 0)
    assert len(Candidate(world, looking_at).wait(1).of("deaths/troll")) == deaths


@pytest.mark.parametrize("kind", ["dire_wolf", "collector", "caravan", "villager"])
def test_a_click_is_answered_in_kind_even_while_paused(kind):
    world = kingdom_with()
    walker, ears = spawn(world, kind, 14, 8), Candidate(world)
    ears.ui.pace.paused = True
    ears.ui.select(walker.id)
    assert ears.wait(1).sounds == [f"calls/{kind}"]


@pytest.mark.parametrize(
    ("art", "role", "sound"),
    [
        ("troll", "monster", "calls/troll"),
        ("dwarf", "hero", "answers/dwarf_ready"),
        ("dwarf", "monster", "answers/dwarf_ready"),
        ("troll", "hero", "calls/troll"),
        ("unheard_of", "monster", "calls/goblin"),
    ],
)
def test_a_mods_unit_has_the_voice_of_its_art(art, role, sound):
    new = f"{{name: New, art: {art}, role: {role}, hp: 9, speed: 0.2, weapon: {{attack: 1}}}}"
    world = kingdom_with(f"units: {{new: {new}}}", units=[("new", 14, 8)])
    ears = Candidate(world)
    ears.ui.select(unit(world, "new").id)
    assert ears.wait(0.05).sounds == [sound]


def test_a_boss_roars_from_anywhere_and_has_its_music_until_it_falls():
    world = kingdom_with(STILL_CHIEF, units=[("gnashtooth", 60, 20)])
    ears, chief = Candidate(world, FAR), unit(world, "gnashtooth")
    ears.wait(1)
    place(world, chief, 16, 8)
    assert ears.wait(4).pieces == [MUSIC.bosses["gnashtooth"]]
    set_hp(world, chief, 0)
    assert ears.wait(4).pieces[0] in MUSIC.playlists["play"]
    assert ears.log.sounds == ["calls/gnashtooth", "deaths/gnashtooth"]


@pytest.mark.parametrize("is_gone", [False, True])
def test_the_music_of_a_boss_out_of_sight_does_not_tell_whether_it_lives(is_gone):
    world = kingdom_with(STILL_CHIEF, units=[("gnashtooth", 16, 8)])
    ears, chief = Candidate(world), unit(world, "gnashtooth")
    ears.wait(1)
    place(world, chief, 60, 20)
    if is_gone:
        remove_unit(world, chief)
    assert ears.wait(90).pieces == [MUSIC.bosses["gnashtooth"]]


def test_a_bosss_music_outlasts_a_load_and_ends_when_it_falls_even_unseen(tmp_path):
    world = kingdom_with(STILL_CHIEF, units=[("gnashtooth", 16, 8)])
    ears = Candidate(world)
    ears.wait(1)
    place(world, unit(world, "gnashtooth"), 60, 20)
    ears.ui.game.save(tmp_path / "saved")
    game = Game.load(tmp_path / "saved")
    ears = Candidate(game.world, extras=game.extras)
    assert ears.wait(4).pieces == [MUSIC.bosses["gnashtooth"]]
    set_hp(game.world, unit(game.world, "gnashtooth"), 0)
    assert ears.wait(4).pieces[0] in MUSIC.playlists["play"]


def test_a_fallen_castle_has_its_own_music():
    world = kingdom_with()
    building(world, "castle").hp = 0
    assert Candidate(world).wait(4).pieces == [*MUSIC.playlists["defeat"]]


def test_orders_refusals_and_what_comes_of_them_are_heard():
    world = kingdom_with(buildings=[("market", 12, 3)])
    ears = Candidate(world)
    ears.ui.pace.paused = True
    market = building(world, "market").id
    for order in (Build("house", (12, 10)),) * 2 + (PostBounty(50, 0, FAR), Demolish(market)):
        ears.ui.do(order)
        ears.wait(0.5)
    assert ears.log.sounds == [
        "interface/stake",
        "interface/refusal",
        "interface/bounty",
        "battle/rubble",
    ]


def bursting(effects, at=(14, 8)):
    """What is heard at the death of a mod's monster, whose weapon does frost damage."""
    keg = f"""
    units:
      keg: {{name: Keg, art: goblin, role: monster, hp: 9, speed: 0.001, sight: 0,
            weapon: {{attack: 1, damage: frost}}, triggers: [{{when: death, {effects}}}]}}
    """
    world = kingdom_with(keg, units=[("keg", *at)])
    set_hp(world, unit(world, "keg"), 0)
    return [play.cue.sound for play in Candidate(world, at).wait(1).of("magic/")]


@pytest.mark.parametrize(
    ("effects", "sounds"),
    [
        ("effect: {attack: 5, damage: fire, radius: 1}", ["magic/blast"]),
        ("effect: {attack: 5, radius: 1}", ["magic/frost"]),
        (
            "effect: {heals: 5, radius: 1}, also: [{attack: 5, damage: venom, radius: 1}]",
            ["magic/fumes"],
        ),
        ("effect: {slows: true, radius: 1}", ["magic/blight"]),
        ("effect: {attack: 5, damage: fire}, also: [{heals: 5, radius: 1}]", ["magic/heal"]),
        ("effect: {fury: 5, radius: 1}", ["magic/shield"]),
        ("effect: {attack: 5, damage: fire}", []),
    ],
)
def test_an_area_trigger_sounds_like_what_it_does_there(effects, sounds):
    assert bursting(effects) == sounds


def test_a_blast_under_the_fog_is_not_heard():
    assert bursting("effect: {attack: 5, damage: fire, radius: 1}", at=(60, 20)) == []


def test_a_fight_and_a_building_site_are_heard():
    world = make_world(units=[("ranger", 16, 12), ("goblin", 21, 12)])
    ears = Candidate(world, (14, 10))
    ears.ui.do(Build("house", (9, 9)))
    assert {"battle/bow", "battle/flesh", "work/hammer"} <= set(ears.wait(12).sounds)


@pytest.mark.slow
def test_a_mission_at_full_speed_is_no_din():
    game = open_game("alder_ford", 1, "normal", ruler="steward")
    castle = game.world.buildings[crown(game.world).castle].footprint.centre
    ears = Candidate(game.world, castle, ruler="steward")
    ears.ui.pace.speed = 8
    plays = ears.wait(90).plays
    assert 1 < len(plays) / 90 < 6
    assert most_at_once(plays) <= 10
