"""Walks the content, and finds a sound for everything that needs one."""

import pytest

from game.audio.library import Library
from game.audio.table import load_table
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.units import Role
from game.rules.kingdom.ai.pursuits.rule import Mood
from game.rules.kingdom.events import EventKind
from game.storage.recording import COMMANDS
from game.text.kingdom.replies import GREETINGS
from tests.worlds import make_content

TABLE, LIBRARY, CONTENT = load_table(), Library(), make_content()
WITH_ICONS = [
    "bought", "lodged", "studied", "till_emptied", "taxes_delivered", "caravan_paid", "recruited",
    "level_gained", "upgraded", "repaired", "looted", "find_found",
]  # fmt: skip


def voices_of(unit):
    if unit.role is Role.HERO:
        return {f"deaths/{unit.art}", *(f"answers/{unit.art}_{mood}" for mood in Mood)}
    return {f"deaths/{unit.art}", f"calls/{unit.art}"}


def test_every_sound_that_is_called_for_exists_and_no_other():
    sections = "events", "purchases", "hits", "shots", "skills", "spells", "orders", "interface"
    effects = {sound for name in sections for sound in getattr(TABLE, name).values()}
    effects |= {TABLE.building_hit, TABLE.work, *TABLE.rests}
    effects |= {*TABLE.areas.damage.values(), TABLE.areas.harm, TABLE.areas.healing}
    assert effects.union(*map(voices_of, CONTENT.units.values())) == set(LIBRARY.files)
    assert {sound.partition("/")[0] for sound in effects} <= set(TABLE.lanes)


def test_every_happening_is_heard_or_is_said_not_to_be():
    assert sorted([*TABLE.events, *TABLE.unheard]) == sorted(EventKind)


def test_each_event_with_an_icon_has_a_short_sound_of_its_own():
    sounds = [*(TABLE.events[it] for it in WITH_ICONS), *set(TABLE.purchases.values())]
    assert len(set(sounds)) == len(sounds)
    assert all(sound.startswith("town/") for sound in sounds)
    assert max(take.seconds for sound in sounds for take in LIBRARY.takes(sound)) < 1.4


def test_every_spell_and_missile_has_its_sound():
    fighters = [*CONTENT.units.values(), *CONTENT.buildings.values()]
    fighters += [phase for unit in CONTENT.units.values() for phase in unit.phases]
    shooters = [*(it.weapon for it in fighters if it.weapon), *CONTENT.skills.values()]
    assert {it.projectile for it in shooters if it.projectile} == set(TABLE.shots)
    assert {spell.art for spell in CONTENT.spells.values()} == set(TABLE.spells)


def test_each_kind_of_damage_has_an_area_sound_of_its_own():
    assert len({TABLE.areas.damage[kind] for kind in DamageKind}) == len(DamageKind)


def test_a_skill_that_is_no_plain_blow_does_not_sound_like_one():
    for skill in CONTENT.skills.values():
        assert skill.art in TABLE.skills or skill.effect.attack_percent, skill.name


@pytest.mark.parametrize(
    ("keys", "things"),
    [("hits", "units"), ("skills", "skills"), ("purchases", "items")],
)
def test_the_table_names_no_art_that_is_not_there(keys, things):
    assert set(getattr(TABLE, keys)) <= {it.art for it in getattr(CONTENT, things).values()}


def test_orders_and_stand_ins_are_real():
    assert set(TABLE.orders) <= set(COMMANDS)
    assert set(TABLE.stand_ins) == set(Role)
    assert set(TABLE.stand_ins.values()) <= {unit.art for unit in CONTENT.units.values()}


def test_every_class_has_a_greeting_and_every_boss_a_piece_of_its_own():
    assert set(GREETINGS) == {unit.art for unit in CONTENT.units_with(Role.HERO).values()}
    bosses = [unit.art for unit in CONTENT.units.values() if unit.boss]
    assert len({LIBRARY.piece(TABLE.music.bosses[art]).path for art in bosses}) == len(bosses)


@pytest.mark.parametrize(("playlist", "least"), [("menu", 2), ("play", 4)])
def test_there_is_music_enough(playlist, least):
    pieces = TABLE.music.playlists[playlist]
    assert len(pieces) >= least
    assert min(LIBRARY.piece(name).seconds for name in pieces) >= 90


@pytest.mark.parametrize(
    ("playlist", "count", "least"),
    [("realm", 2, 80), ("realm_night", 1, 80), ("realm_tunnel", 1, 40)],
)
def test_the_realm_has_music_for_day_night_and_tunnels(playlist, count, least):
    pieces = TABLE.music.playlists[playlist]
    assert len(pieces) >= count
    assert min(LIBRARY.piece(name).seconds for name in pieces) >= least


def test_riding_and_turning_leave_room_in_the_realms_lane():
    lane = TABLE.lanes["realm"]
    for name in ("realm_hooves", "realm_footsteps", "realm_turn"):
        takes = LIBRARY.takes(TABLE.interface[name])
        assert len(takes) > 1
        assert max(take.seconds for take in takes) < lane.gap * (lane.at_once - 1)
