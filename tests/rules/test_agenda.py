"""With many bounties open, heroes' thoughts are spread over the ticks, and none is lost."""

from collections import Counter

import pytest

from game.content.units import Pursuit
from game.rules.dice import Dice
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.events import Happening
from game.rules.kingdom.minds import hero as hero_mind
from game.rules.kingdom.minds.choice import ranked_options
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits import bounty as bounty_pursuit
from game.rules.kingdom.population import add_unit
from game.storage.codec import state_hash
from tests.worlds import FAR_SIGHT, QUIET, do, make_kingdom, of_kind, pursuit, reloaded, run, spawn

CLASSES = "warrior", "ranger", "rogue", "wizard", "cleric", "paladin", "dwarf"
DEN = "buildings: {nest: {levels: [{hp: 500}], lair: {brood: [dire_wolf], sallies: [7]}}}"


def throng(heroes=200, bounties=100):
    """The heroes arrive after the bounties are posted, so all have yet to think."""
    kingdom, dice = make_kingdom((150, 150), changes=QUIET, mapped=True, gold=10**5), Dice(1)
    for _ in range(bounties):
        spot = dice.between(90, 149), dice.between(90, 149)
        do(kingdom, PostBounty(20 + dice.roll(300), spot=spot))
    for number in range(heroes):
        add_unit(kingdom, CLASSES[number % 7], (dice.between(10, 50), dice.between(10, 50)))
    return kingdom


@pytest.fixture
def thoughts(monkeypatch):
    """The tick and the hero of each thought."""
    noted, think = [], hero_mind.think

    def note(outlook):
        noted.append((outlook.kingdom.tick, outlook.unit.id))
        think(outlook)

    monkeypatch.setattr(hero_mind, "think", note)
    return noted


def test_no_tick_takes_more_than_its_share_and_everyone_still_thinks_as_often(thoughts):
    kingdom = throng()
    run(kingdom, 20)
    assert all(hero.aim for _, hero in kingdom.heroes())
    run(kingdom, 100)
    assert max(Counter(tick for tick, _ in thoughts).values()) <= 20
    # In this crowd a hero's turn comes every 40 ticks.
    assert min(Counter(hero for _, hero in thoughts).values()) >= 3


def test_with_few_bounties_no_one_waits(thoughts):
    run(throng(heroes=100, bounties=5))
    assert len(thoughts) == 100


def test_one_who_waits_for_its_turn_still_runs_for_its_life():
    kingdom = throng()
    last = spawn(kingdom, "wizard", 70, 70)
    spawn(kingdom, "troll", 71.5, 70)
    spawn(kingdom, "troll", 70, 71.5)
    run(kingdom, 10)
    assert Pursuit.FLEE in (pursuit(last), *(it.hero.aim.pursuit for it in kingdom.graves))


def test_a_save_while_thoughts_are_waiting_changes_nothing():
    kingdom = throng()
    run(kingdom, 4)
    assert any(hero.thinks_at for _, hero in kingdom.heroes())
    saved = reloaded(kingdom)
    run(kingdom, 25)
    run(saved, 25)
    assert state_hash(saved) == state_hash(kingdom)


def test_passing_over_hopeless_bounties_unappraised_changes_no_choice(monkeypatch):
    kingdom = throng(heroes=40, bounties=40)
    run(kingdom, 30)

    def choices():
        outlooks = (Outlook(kingdom, *each) for each in kingdom.heroes())
        return [ranked_options(outlook)[:2] for outlook in outlooks]

    quick = choices()
    monkeypatch.setattr(bounty_pursuit, "most_points", lambda *_: float("inf"))
    assert choices() == quick


def test_few_expeditions_are_formed_in_one_tick_and_all_in_the_end():
    dens = [("nest", 90, 2 + 6 * row) for row in range(20)]
    kingdom = make_kingdom((100, 124), changes=[*QUIET, FAR_SIGHT, DEN], buildings=dens, gold=10**5)
    for lair in kingdom.lairs():
        do(kingdom, PostBounty(900, lair.id))
    for bounty in kingdom.bounties.values():
        warrior = spawn(kingdom, "warrior", 70, bounty.spot[1])
        bounty.pledged.append(warrior.id)
        options = bounty_pursuit.options(Outlook(kingdom, warrior, warrior.hero))
        warrior.hero.aim = next(it for it in options if it.target == bounty.id)
    formed = [len(of_kind(run(kingdom), Happening.EXPEDITION_FORMED)) for _ in range(15)]
    assert (max(formed), sum(formed)) == (2, 20)
