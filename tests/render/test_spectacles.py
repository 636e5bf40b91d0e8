"""What is seen where a spell is cast."""

from dataclasses import replace

import pytest

from game.content.definitions.spectacles import Drift, Mote, Swarm
from game.render.camera import Camera
from game.render.kingdom.focus import Focus
from game.render.kingdom.spectacles import SECONDS, show_spectacle
from game.render.kingdom.stage import Stage
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.events import Event, EventKind

HERE = 20, 20


def sprites_of(atlas, spell, seconds=0.6, plain=False):
    camera = Camera(*HERE, viewport=(0, 0, 480, 360))
    stage = Stage(atlas, camera, 1, 0, seconds, Focus(), plain=plain)
    show_spectacle(stage, spell, HERE, seconds, 1)
    return stage.signs.sprites.records()


def test_every_picture_exists_and_every_drift_moves_it(atlas, content):
    for mote in Mote:
        for drift in Drift:
            spell = replace(content.spells["gale"], spectacle=(Swarm(of=mote, drift=drift),))
            early, late = (sprites_of(atlas, spell, it) for it in (0.3, 0.8))
            assert early["frame"].all(), mote
            assert early.tobytes() != late.tobytes(), drift


def test_no_two_spells_show_the_same_pictures(atlas, content):
    shown = [frozenset(swarm.of for swarm in it.spectacle) for it in content.spells.values()]
    shown = [it for it in shown if it]
    assert len(set(shown)) == len(shown) >= 18


def test_plain_graphics_leave_it_out(atlas, content):
    assert not len(sprites_of(atlas, content.spells["gale"], plain=True))


@pytest.mark.parametrize(("seconds", "is_seen"), [(SECONDS * 0.6, True), (SECONDS + 0.1, False)])
def test_it_outlasts_the_flash_and_then_ends(studio, seconds, is_seen):
    studio.show()
    bare = studio.picture(seconds=seconds)
    studio.show(events=[Event(EventKind.SPELL_CAST, HERE, subject="slumber")])
    studio.picture()
    assert (len(studio.changes(bare, studio.picture(seconds=seconds))) > 300) == is_seen


def test_a_cloud_hangs_as_long_as_its_spell_lingers(studio):
    studio.show(lingering=(LingeringSpell("thunderhead", HERE, 0, 500),))
    red, green, blue = studio.colour_at(studio.picture(seconds=30), HERE[0], HERE[1] - 4.6)
    assert blue > green >= red
