"""Every answer of each of the game's petitions, played in a small kingdom, and the steward's."""

from itertools import product

import pytest

from game.content.mods import load_content
from game.content.script.forecast import foresee
from game.content.script.subjects import Sort
from game.content.texts import texts_of_data
from game.resources import ASSETS
from game.rulers import RULERS
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.entities import FOR_EVER
from game.rules.kingdom.scenario.script import runner
from game.storage.validation import first_flaw
from game.text.kingdom.consequences import consequences
from tests.courts import hold_court, put, reply
from tests.stories import told
from tests.worlds import (
    building,
    crown,
    give,
    hero_of_level,
    make_world,
    reveal,
    run,
    set_hp,
    spawn,
    units,
    view,
)

PETITIONS = load_content().petitions
HOLDINGS = "mine", "hamlet", "mill", "old_ruin", "toll_house"
TOWN = "market", "smithy", "tavern", "rogue_guild", "tower", "house", "house", "house"
FAITHS = "hearth", "hunt", "sun", "moon", "storm", "grave"
LAIRS = "rat_warren", "goblin_camp", "bandit_hideout", "barrow"


def kingdom(gold=5000, wealth=300):
    """One in which every petition fits."""
    plots = [(kind, 10 + 6 * place, 2) for place, kind in enumerate((*TOWN, "trading_post"))]
    plots += [(kind, 10 + 9 * place, 12) for place, kind in enumerate(HOLDINGS)]
    plots += [(f"{it}_shrine", 20 + 7 * place, 20) for place, it in enumerate(FAITHS)]
    plots += [(kind, 10 + 12 * place, 36) for place, kind in enumerate(LAIRS)]
    plots = [(*it, {"owner": 1}) if it[0] in HOLDINGS else it for it in plots]
    world = make_world((76, 44), buildings=plots, gold=gold, mapped=True, petitions="all")
    for lair in world.lairs():
        reveal(world, lair)
    guild = building(world, "rogue_guild")
    for level in (1, 2, 3, 4, 5, 6):
        hero = hero_of_level(world, "rogue", 6 + level, 9, level, guild)
        give(world, hero.purse, wealth * (level > 1))
    for till in (it for it in world.town(crown(world)) if world.building_type(it).till):
        give(world, till.till, wealth)
    for place, kind in enumerate(("elf", "gnome", "giant")):
        spawn(world, kind, 14 + place, 9)
    spawn(world, "slime", 4, 20)
    for wounded in units(world, "rogue")[:3]:
        set_hp(world, wounded, 10)
    building(world, "tavern").hp = 300
    world.tick, crown(world).tally.heroes_lost, crown(world).court.next_at = 4500, 1, FOR_EVER
    for lair in world.lairs():
        lair.opened_at = 5000 - 5 * world.building_type(lair).lair.raids.first_seconds
    run(world)
    for holding in (building(world, it) for it in HOLDINGS):
        holding.tenure.raid_at = 5000
    return world


def ways_through(line):
    """Each list of answers that leads to an end."""
    for place, answer in enumerate(line.answers):
        sequels = [it.step.say for it in foresee(answer.then) if it.step.say]
        rests = [rest for it in sequels for rest in ways_through(it)]
        yield from ([place, *rest] for rest in rests or [[]])


def test_there_are_enough_and_many_come_back():
    lines = [it.say for it in PETITIONS.values()]
    assert len(lines) >= 40
    assert sum(any(len(way) > 1 for way in ways_through(it)) for it in lines) >= 10
    assert all(2 <= len(it.answers) <= 3 for it in lines)


def test_most_have_an_outcome_when_left_unanswered():
    idle = [it for it in PETITIONS.values() if not it.say.answers[it.say.default].then]
    assert len(idle) < len(PETITIONS) / 5


@pytest.mark.parametrize(
    ("key", "place", "words"),
    [
        ("sore_feet", 0, "For 6 minutes, every tax collector moves 60% faster."),
        ("funeral", 0, "For 3 minutes, heroes are 40% braver and do 15% more damage."),
        (
            "tax_rise",
            1,
            "For 2 minutes, you take no tax; "
            "heroes care 70% more for bounties and move 30% faster.",
        ),
        ("knighthood", 2, "30% of the gold goes from the hero's purse to your tills."),
        ("retirement", 2, "For 5 minutes, the hero moves 35% slower."),
    ],
)
def test_consequences_read_as_sentences(key, place, words):
    it = PETITIONS[key]
    steps = it.say.answers[place].then
    assert consequences(load_content(), steps, it.about and it.about.a) == [words]


def test_even_odds_are_told_apart():
    lucky, unlucky = consequences(
        load_content(), PETITIONS["seed_corn"].say.answers[2].then, Sort.HOLDING
    )
    assert lucky.startswith("50% chance: the building gains")
    assert unlucky.startswith("Or else, 50% chance: for 5 minutes")


def test_words_under_an_else_or_a_lone_step_are_offered_for_translation():
    texts = {it.text for it in texts_of_data(ASSETS)}
    assert {"They were freckles.", "The pepper is in. Bless you."} <= texts


@pytest.mark.slow
@pytest.mark.parametrize("key", PETITIONS)
def test_every_answer_can_be_played_to_its_end(key, monkeypatch):
    docket = load_content().docket
    is_a_gamble = any(it.chance_percent < 100 for it in docket.steps_of(docket.ids.index(key)))
    for way, luck in product(ways_through(PETITIONS[key].say), {True, not is_a_gamble}):
        monkeypatch.setattr(runner, "_is_lucky", lambda _, it, luck=luck: luck or it == 100)
        world = kingdom()
        assert put(world, key)
        court, answers = crown(world).court, way.copy()
        while court.runs:
            if report := view(world).report_petition():
                answer, about = report.line.answers[answers[0]], report.petition.about
                shown = consequences(world.content, answer.then, about and about.a, report.sum_of)
                assert bool(shown) == bool(answer.then)
                reply(world, answers.pop(0))
            hold_court(world, 1)
        assert not (answers and luck)
        assert "{" not in " ".join(told(world, run(world, 2)))
        assert not first_flaw(world)


def choice(world, key, ruler="steward"):
    assert put(world, key)
    orders = RULERS[ruler](view(world), {"sits again at": world.tick})
    return next((it.answer for it in orders if isinstance(it, AnswerPetition)), None)


def test_the_steward_answers_by_how_its_kingdom_stands():
    assert choice(kingdom(gold=0, wealth=0), "usurer") == 0
    assert choice(kingdom(), "usurer") == 1
    assert choice(kingdom(wealth=10), "lonely_outpost") == 1  # out of the bare tills
    assert choice(kingdom(), "lonely_outpost") == 0


def test_a_ruler_without_choices_leaves_it_to_the_default():
    assert choice(kingdom(), "usurer", "by_rote") is None


def test_a_share_of_an_empty_pocket_is_told_as_a_share():
    steps = PETITIONS["knighthood"].say.answers[2].then
    [words] = consequences(load_content(), steps, Sort.HERO, lambda _: 0)
    assert words.startswith("30% of the gold (none just now) goes")
