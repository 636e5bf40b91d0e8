"""The bounties that the steward wants on monsters, lairs and enemy crowns."""

import math

from game.content.definitions.units import BountyKind, Pursuit, Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.levels.mission import GoalKind
from game.content.rulers import Use
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.entities import Step

_MIGHT_PER_PRICE = 220
_BOSS_PRICES = 3  # a boss needs a whole band, among whom the gold is shared
_MOST_SWEEPS = 2  # its trail and the surroundings; a wider search takes too long
_GARRISON = 16.0  # tiles from a building, within which enemies would come to defend it
_HP_PER_MIGHT = 20  # the longer that a building takes to fell, the more defenders arrive
_REMEMBERED = 0.9  # of an enemy's might, after a minute
_FEEBLE = 3.0  # times outmatched
_RAISE_TICKS = TICKS_PER_MINUTE // 3


def withdraw_stale_bounties(council: Council) -> Wishes:
    patience = council.temperament.patience_seconds * TICKS_PER_SECOND
    for flag in council.survey.flags.values():
        stale = council.survey.tick - flag.posted_at > patience and not flag.takers
        is_a_boss = flag.kind is BountyKind.SLAY and council.content.units[flag.subject].boss
        is_worth_the_wait = is_a_boss or flag.kind is BountyKind.DESTROY
        is_cut_off = stale and not council.has_way_to(council.place_of(flag.target))
        if is_cut_off or ((stale or flag.sweeps > _MOST_SWEEPS) and not is_worth_the_wait):
            yield CancelBounty(flag.id)


def note_hosts(council: Council) -> None:
    """Remember the most of each enemy crown's might that has been seen at once. That fades."""
    for foe in council.foes:
        key, seen = f"host of {foe}", (it.might for it in council.monsters if it.seen.owner == foe)
        fading = council.survey.tick % TICKS_PER_MINUTE == 0
        remembered = council.memory.get(key, 0) * (_REMEMBERED if fading else 1)
        council.memory[key] = round(max(remembered, math.fsum(seen)))


def withdraw_from_sieges(council: Council) -> Wishes:
    """Call off an attack on a crown that has proved too strong, so that heroes stop dying there."""
    for flag in (it for it in council.flags(BountyKind.DESTROY) if it.target in council.enemy_town):
        ours = math.fsum(it.might for it in council.heroes)
        if ours < _might(council, flag.target) * council.temperament.least_superiority:
            council.memory.pop(f"eyed {flag.target}", None)
            yield CancelBounty(flag.id)


def meet_threats(council: Council) -> Wishes:
    """Put a bounty on the strongest attacker when a vital building is in danger."""
    if not council.heroes or any(not it.out_of_sight for it in council.flags(BountyKind.SLAY)):
        return
    if monster := max(council.besiegers, key=lambda it: it.might, default=None):
        offer = council.view.fitting_bounty(monster.seen.id, council.home)
        yield PostBounty(
            max(min(offer.gold * 3, council.gold.spendable), offer.gold), monster.seen.id
        )


def guard_caravans(council: Council) -> Wishes:
    """Pay for a guard on a caravan that trade depends on, if no hero will go unpaid."""
    if not council.open_goals(GoalKind.TRADE) or council.flags(BountyKind.GUARD):
        return
    if any(Pursuit.ESCORT in hero.seen.type.hero.callings for hero in council.heroes):
        return
    for mule in council.view.report_people(Role.CARAVAN) if council.heroes else ():
        if mule.step in (Step.HIDING, Step.FLEEING):
            usual = council.content.rules.bounties.usual[BountyKind.GUARD]
            yield PostBounty(2 * usual, mule.seen.id)


def attack(council: Council) -> Wishes:
    """Attack the weakest enemy that a goal names, once the heroes together outmatch it."""
    yield from attack_one_of(council, council.wanted_enemies())


def attack_the_feeble(council: Council) -> Wishes:
    """An enemy that a goal names, and that is far outmatched, is not worth waiting to grow for."""
    ours = _might_to_send(council)
    feeble = [it for it in council.wanted_enemies() if _might(council, it) * _FEEBLE <= ours]
    yield from attack_one_of(council, feeble)


def clear_lairs(council: Council) -> Wishes:
    """Attack any lair for its treasure, while no enemy that a goal names is known and in reach."""
    if not (council.in_reach(council.wanted_enemies()) or council.is_hoarding()):
        yield from attack_one_of(council, list(council.lairs))


def wage_war(council: Council) -> Wishes:
    """Attack an enemy crown's weakest building, while no enemy that a goal names is known."""
    if not council.in_reach(council.wanted_enemies()):
        yield from attack_one_of(council, council.enemy_town)


def attack_one_of(council: Council, targets: list[int]) -> Wishes:
    is_needed_at_home = council.uses(Use.TACTICS) and council.onset and not council.is_pressed()
    if is_needed_at_home or not (targets := council.in_reach(targets)):
        return
    posted = [flag.target for flag in council.survey.flags.values() if flag.target in targets]
    target = min(posted or targets, key=lambda each: _might(council, each))
    now, temperament = council.survey.tick, council.temperament
    waited = (now - council.memory.setdefault(f"eyed {target}", now)) / TICKS_PER_MINUTE
    margin = (
        0 if council.is_pressed() else temperament.superiority - waited * temperament.impatience
    )
    margin = max(margin, temperament.least_superiority)
    if _might_to_send(council) >= _might(council, target) * margin:
        yield from _tempt(council, target)


def _might_to_send(council: Council) -> float:
    """That of its heroes, but for those whom no sum would tempt to attack a lair."""
    most = council.content.rules.judgement.reward_cap
    likings = ((it, it.seen.type.hero.character.likes_bounties) for it in council.heroes)
    return math.fsum(it.might for it, likes in likings if likes.get(BountyKind.DESTROY, 0) > -most)


def _tempt(council: Council, target: int) -> Wishes:
    """Post a price to suit the enemy, and raise it now and then while that would send more."""
    offer = council.view.fitting_bounty(target, council.home)
    monster = council.view.report_unit(target)
    scale = _BOSS_PRICES if monster and monster.seen.type.boss else 1
    most_prices = council.temperament.generosity * scale
    if not isinstance(offer, RaiseBounty):
        prices = min(math.ceil(_might(council, target) / _MIGHT_PER_PRICE), most_prices - 1)
        # A good price at once sends a band together, where a rising one sends them one by one.
        fair = offer.gold * max(prices, 1)  # a boss must be marked while it is in sight
        yield PostBounty(max(min(fair * scale, council.gold.spendable), fair), target)
        return
    flag = council.survey.flags[offer.bounty]
    usual = council.content.rules.bounties.usual_price(flag.kind)
    going = math.fsum(hero.might for hero in council.heroes if hero.seen.id in flag.takers)
    room = usual * most_prices - flag.gold
    now = council.survey.tick
    due = now % _RAISE_TICKS == 0 and now - flag.posted_at > _RAISE_TICKS / 2
    if due and room > 0 and going < _might(council, target):
        at_most = council.view.quote(RaiseBounty(flag.id, room))
        if len(at_most.willing) > len(flag.takers):
            yield RaiseBounty(flag.id, min(2 * offer.gold, room))


def _might(council: Council, target: int) -> float:
    if enemy := council.view.report_unit(target) or council.lairs.get(target):
        return enemy.might
    building = council.survey.buildings[target]
    at, toil = building.footprint.centre, building.hp / _HP_PER_MIGHT
    guards = (it.might for it in council.monsters if math.dist(it.seen.at, at) <= _GARRISON)
    host = max(math.fsum(guards), council.memory.get(f"host of {building.owner}", 0))
    return council.view.might_of_town(at, host) + toil
