"""With many bounties open, heroes' thoughts are spread over the ticks, and none is lost."""

from collections import Counter

import pytest

from game.content.definitions.units import Pursuit
from game.rules.dice import Dice
from game.rules.kingdom.ai.decisions.choice import ranked_options
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits import bounty as bounty_pursuit
from game.rules.kingdom.ai.roles import hero as hero_mind
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.town.population import add_unit
from game.storage.codec import state_hash
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    crown,
    do,
    make_world,
    of_kind,
    pursuit,
    reloaded,
    run,
    spawn,
)

CLASSES = "warrior", "ranger", "rogue", "wizard", "cleric", "paladin", "dwarf"
DEN = "buildings: {nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}}"


def throng(heroes=200, bounties=100):
    """The heroes arrive after the bounties are posted, so all have yet to think."""
    world, dice = make_world((150, 150), changes=QUIET, mapped=True, gold=10**5), Dice(1)
    for _ in range(bounties):
        spot = dice.between(90, 149), dice.between(90, 149)
        do(world, PostBounty(20 + dice.roll(300), spot=spot))
    for number in range(heroes):
        add_unit(
            world, FIRST_CROWN, CLASSES[number % 7], (dice.between(10, 50), dice.between(10, 50))
        )
    return world


@pytest.fixture
def thoughts(monkeypatch):
    """The tick and the hero of each thought."""
    noted, think = [], hero_mind.think

    def note(outlook):
        noted.append((outlook.world.tick, outlook.unit.id))
        think(outlook)

    monkeypatch.setattr(hero_mind, "think", note)
    return noted


def test_no_tick_takes_more_than_its_share_and_everyone_still_thinks_as_often(thoughts):
    world = throng()
    run(world, 20)
    assert all(hero.aim for _, hero in world.heroes(crown(world)))
    run(world, 100)
    assert max(Counter(tick for tick, _ in thoughts).values()) <= 20
    assert (
        min(Counter(hero for _, hero in thoughts).values())
        >= 120 // world.rules.judgement.think_ticks
    )


def test_with_few_bounties_no_one_waits(thoughts):
    run(throng(heroes=100, bounties=5))
    assert len(thoughts) == 100


def test_one_who_waits_for_its_turn_still_runs_for_its_life():
    world = throng()
    last = spawn(world, "wizard", 70, 70)
    spawn(world, "troll", 71.5, 70)
    spawn(world, "troll", 70, 71.5)
    run(world, 10)
    assert Pursuit.FLEE in (pursuit(last), *(it.hero.aim.pursuit for it in crown(world).graves))


def test_a_save_while_thoughts_are_waiting_changes_nothing():
    world = throng()
    run(world, 4)
    assert any(hero.thinks_at for _, hero in world.heroes(crown(world)))
    saved = reloaded(world)
    run(world, 25)
    run(saved, 25)
    assert state_hash(saved) == state_hash(world)


def test_passing_over_hopeless_bounties_unappraised_changes_no_choice(monkeypatch):
    world = throng(heroes=40, bounties=40)
    run(world, 30)

    def choices():
        outlooks = (Outlook(world, *each) for each in world.heroes(crown(world)))
        return [ranked_options(outlook)[:2] for outlook in outlooks]

    quick = choices()
    monkeypatch.setattr(bounty_pursuit, "most_points", lambda *_: float("inf"))
    assert choices() == quick


def test_few_expeditions_are_formed_in_one_tick_and_all_in_the_end():
    dens = [("nest", 90, 2 + 6 * row) for row in range(20)]
    world = make_world((100, 124), changes=[*QUIET, FAR_SIGHT, DEN], buildings=dens, gold=10**5)
    for lair in world.lairs():
        do(world, PostBounty(900, lair.id))
    for bounty in crown(world).bounties.values():
        warrior = spawn(world, "warrior", 70, bounty.spot[1])
        bounty.pledged.append(warrior.id)
        options = bounty_pursuit.options(Outlook(world, warrior, warrior.hero))
        warrior.hero.aim = next(it for it in options if it.target == bounty.id)
    formed = [len(of_kind(run(world), EventKind.EXPEDITION_FORMED)) for _ in range(15)]
    assert (max(formed), sum(formed)) == (2, 20)
