"""Following another hero, to be at hand with healing and shields."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom import stats
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
)
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import keep_near

_FRIENDS_WEIGHED = 10
_WARLIKE = (Pursuit.BOUNTY, Pursuit.HUNT, Pursuit.DEFEND, Pursuit.STORM, Pursuit.PROWL)


def options(outlook: Outlook) -> Iterator[Option]:
    """The hurt call loudest, and then those who fight, above all hand to hand."""
    kingdom, rules = outlook.kingdom, outlook.kingdom.rules.callings
    attended, aim = outlook.taken_by_others(Pursuit.AID), outlook.is_set_on(Pursuit.AID)
    friends = outlook.forces.heroes.spread.nearest(outlook.here, _FRIENDS_WEIGHED)
    if aim and aim.target in kingdom.units and aim.target not in friends:
        friends.append(aim.target)
    for friend in map(kingdom.units.__getitem__, friends):
        at = kingdom.position(friend)
        is_healer = Pursuit.AID in kingdom.unit_type(friend).hero.callings
        if friend.inside or is_healer or not friend.hero:
            continue
        theirs, wielded = friend.hero.aim, stats.weapon(kingdom, friend)
        warlike = friend.task.step is Step.FIGHTING or bool(theirs and theirs.pursuit in _WARLIKE)
        in_front = bool(wielded and not wielded.keeps_distance)
        wounds = (100 - stats.hp_percent(kingdom, friend)) * rules.per_harm_percent
        is_its_own = bool(aim and aim.target == friend.id)  # it stays through the lulls
        need = wounds + rules.per_fight * ((warlike or is_its_own) + in_front) / 2
        need -= rules.per_fight * attended.count(friend.id)
        if friend.hero.recovering:  # it is bound for bed, and those who stand and fight come first
            need = 0
        if not outlook.could_matter(Pursuit.AID, need, at):
            continue
        option = outlook.weigh(
            Pursuit.AID, friend.id, at, friend.kind, need=need, odds=outlook.odds(at)
        )
        option.name = friend.hero.name
        yield option


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    friend = kingdom.units.get(aim.target)
    if friend is None or friend.inside:
        return Errand.DONE
    return going_on(keep_near(kingdom, unit, friend, kingdom.rules.callings.aid_distance))
