"""A selected hero's answer."""

from dataclasses import replace

import pytest

from game.content.definitions.units import Pursuit, Role
from game.rules.kingdom.ai.pursuits.rule import Mood
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.people import report_unit
from game.text.kingdom.replies import reply_of
from tests.audio.listening import Candidate
from tests.worlds import QUIET, crown, make_content, make_world, set_hp, unit

CLASSES = make_content().units_with(Role.HERO)
NOW = 100


def reply(kind="warrior", inside=0, step=Step.IDLE, **seen):
    world = make_world(changes=QUIET, units=[(kind, 14, 8)])
    report = report_unit(world, crown(world), unit(world, kind).id)
    return reply_of(
        replace(report, seen=replace(report.seen, **seen), inside=inside, step=step), NOW
    )


@pytest.mark.parametrize(
    ("state", "mood", "word"),
    [
        ({"hp": 5, "step": Step.FIGHTING}, Mood.HURT, "hurt"),
        ({"fleeing": True, "aim": Pursuit.FLEE}, Mood.HURT, "home"),
        ({"step": Step.FIGHTING, "aim": Pursuit.BOUNTY}, Mood.FIGHTING, "fighting"),
        ({"acted_at": NOW - 3, "aim": Pursuit.STORM}, Mood.FIGHTING, "fighting"),
        ({"aim": Pursuit.BOUNTY}, Mood.BOUNTY, "bounty"),
        ({"inside": 1, "aim": Pursuit.SLEEP, "hp": 5}, Mood.RESTING, "rest"),
        ({"aim": Pursuit.MEND, "acted_at": NOW}, Mood.MENDING, "stone"),
        ({"aim": Pursuit.SHOP}, Mood.NEEDY, "supplies"),
        ({"aim": Pursuit.SLEEP}, Mood.NEEDY, "sleep"),
        ({"aim": Pursuit.STROLL}, Mood.READY, "sword"),
    ],
)
def test_the_answer_fits_the_state(state, mood, word):
    felt, words = reply(**state)
    assert felt is mood
    assert word in words


def test_each_class_has_a_greeting_of_its_own():
    assert len({reply(kind)[1] for kind in CLASSES}) == len(CLASSES)


def test_a_second_hero_selected_at_once_has_words_but_waits_for_a_voice():
    world = make_world(changes=QUIET, units=[("cleric", 14, 8), ("dwarf", 16, 8)])
    set_hp(world, unit(world, "dwarf"), 5)
    ears, moods = Candidate(world), []
    ears.ui.pace.paused = True
    for kind in ("cleric", "dwarf", "dwarf"):
        ears.ui.select(unit(world, kind).id)
        ears.wait(1)
        moods.append(ears.ui.reply(ears.ui.heroes[ears.ui.selected])[0])
    assert moods == [Mood.READY, Mood.HURT, Mood.HURT]
    assert ears.log.sounds == ["answers/cleric_ready", "answers/dwarf_hurt"]
