"""What the steward does with gold to spare: fairs, tourneys, an enchanter and a great work."""

from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import BountyKind, Role
from game.content.fields import TICKS_PER_SECOND
from game.content.rulers import Use
from game.rulers.steward import trainings
from game.rulers.steward.building import have
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands import Command, Refusal
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.commands.revels import CryTourney, OpenFair
from game.rules.kingdom.commands.subscriptions import Subscribe

_PLENTY = 1500
_PATIENCE_TICKS = 75 * TICKS_PER_SECOND  # long enough to save up for a castle's level
_RICH_SINCE, _GOLD_THEN = "rich since", "gold then"
_A_CROWD = 6  # villagers
_A_FIELD = 4  # heroes
_A_CLIENTELE = 3
_QUIET_TICKS = 90 * TICKS_PER_SECOND


def note_plenty(council: Council) -> None:
    """A treasury that is falling is not idle, so the count begins again."""
    gold, memory = council.gold.spendable, council.memory
    if gold <= _PLENTY:
        memory.pop(_RICH_SINCE, None)
    elif _RICH_SINCE not in memory or gold < memory[_GOLD_THEN]:
        memory[_RICH_SINCE], memory[_GOLD_THEN] = council.survey.tick, gold


def spend_what_lies_idle(council: Council) -> Wishes:
    """Whatever it has been waiting for, gold that has lain this long is better spent."""
    since = council.memory.get(_RICH_SINCE, council.survey.tick)
    if council.survey.tick - since < _PATIENCE_TICKS or council.is_hoarding():
        return
    lessons = trainings.train(council, 3) if council.uses(Use.UPGRADES) else iter(())
    library = have(council, 1, council.teaches) if council.heroes else iter(())
    for wishes in (library, lessons, enchanter(council), great_work(council), tourney(council)):
        yield from (it for it in wishes if it and _can_do(council, it))


def fair(council: Council) -> Wishes:
    """It pays only with a crowd, and heroes to catch the thieves."""
    if council.view.count_people(Role.VILLAGER) >= _A_CROWD and len(council.heroes) >= _A_FIELD:
        yield from have(council, 1, lambda it: it.fair)


def open_fair(council: Council) -> Wishes:
    for ground in council.standing(lambda it: it.fair):
        order, prospect = OpenFair(ground.seen.id), council.view.fair_prospect(ground.seen.id)
        pays = prospect and prospect.takings > council.view.price(order)
        if pays and not ground.beset and _is_quiet(council) and _can_do(council, order):
            yield order


def tourney(council: Council) -> Wishes:
    """Between campaigns, for heroes who have much to learn, with the best purse that it has."""
    top = council.content.rules.growth.top_level
    green = [it for it in council.heroes if it.hero and it.hero.level < top - 2]
    if len(green) < _A_FIELD or council.flags(BountyKind.SLAY) or not _is_quiet(council):
        return
    if any(it.takers for it in council.flags(BountyKind.DESTROY)):
        return
    yield from have(council, 1, lambda it: it.tourney)
    for ground in (it.seen for it in council.standing(lambda it: it.tourney)):
        for purse in sorted(ground.type.tourney.purses if ground.type.tourney else ())[::-1]:
            order = CryTourney(ground.id, purse)
            if _can_do(council, order) and council.view.would_enter(ground.id, purse) >= _A_FIELD:
                yield order


def enchanter(council: Council) -> Wishes:
    """Build one, or raise it, once several heroes could pay for what that would offer."""

    def has_custom(building: BuildingType, held: int = 0) -> bool:
        prices = building.enchanter.prices[held:] if building.enchanter else ()
        ready = (it for it in council.heroes if it.hero and len(it.hero.enchantments) >= held)
        return bool(prices) and sum(it.gold >= prices[0] for it in ready) >= _A_CLIENTELE

    shops = [it.seen for it in council.standing(lambda it: it.enchanter)]
    if not shops:
        yield from have(council, 1, has_custom)
    yield from (Upgrade(it.id) for it in shops if has_custom(it.type, it.level))


def great_work(council: Council) -> Wishes:
    yield from have(council, 1, _is_a_great_work)
    yield from (Subscribe(it.seen.id) for it in council.standing(_is_a_great_work))


def is_splendid(building: BuildingType) -> bool:
    """Whether its levels are left to this module."""
    return bool(building.enchanter) or _is_a_great_work(building)


def _is_a_great_work(building: BuildingType) -> bool:
    return any(it.marvel and it.instalment for it in building.levels) and not building.seat


def _is_quiet(council: Council) -> bool:
    wave = council.view.report_next_wave()
    is_raided = any(it.seen.raiding for it in council.monsters)
    return not (is_raided or council.is_pressed() or (wave and wave.ticks_left <= _QUIET_TICKS))


def _can_do(council: Council, command: Command) -> bool:
    return not isinstance(council.view.check(command), Refusal)
