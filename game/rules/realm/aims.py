"""What a lord whom no player moves sets out to do, and where that takes him."""

from game.content.realm.level import Square
from game.content.realm.lore import Role, Trait
from game.content.realm.tuning import Aim
from game.rules.realm.entities import Lord
from game.rules.realm.persuasion import would_yield
from game.rules.realm.state import Realm


def goal_of(realm: Realm, lord: Lord) -> Square | None:
    """He keeps an aim for some nights, unless it becomes pointless. None is to wait."""
    if lord.role is Role.HEIR:
        return None
    if lord.role is Role.QUEEN:
        lord.aim, lord.quarry = Aim.HUNT, _queens_quarry(realm, lord)
    elif lord.aim_nights <= 0 or not (lord.aim is Aim.WAIT or _where(realm, lord, lord.aim)):
        _choose(realm, lord)
    lord.aim_nights = max(lord.aim_nights - 1, 0)
    return _where(realm, lord, lord.aim)


def is_marching(realm: Realm) -> bool:
    return realm.day >= realm.hardship.march_day


def _choose(realm: Realm, lord: Lord) -> None:
    minds = realm.lore.minds
    is_at_war = realm.side_of(lord) == realm.queens_side and is_marching(realm)
    lord.quarry = realm.roles[Role.PRINCE].id if is_at_war else lord.foe
    weights = {aim: it for aim, it in minds.aims.items() if _where(realm, lord, aim)}
    weights[Aim.WAIT] = max(minds.aims.get(Aim.WAIT, 0), 1)
    if Aim.FOLLOW in weights and Trait.LOYAL in lord.traits:
        weights[Aim.FOLLOW] += minds.loyal_follow
    if Aim.GO_HOME in weights and lord.men < minds.goes_home_below:
        weights = {Aim.GO_HOME: 1}
    roll = realm.dice.roll(sum(weights.values()))
    for aim in (it for it in Aim if it in weights):
        if (roll := roll - weights[aim]) < 0:
            lord.aim, lord.aim_nights = aim, minds.nights_of_an_aim
            return


def _queens_quarry(realm: Realm, queen: Lord) -> int:
    """Until she marches, the nearest free lord whom she can win over."""
    prince = realm.roles[Role.PRINCE]
    if is_marching(realm):
        return prince.id
    taken = realm.queens_side, realm.side_of(prince)
    free = (it for it in realm.living() if realm.side_of(it) not in taken and not it.at.below)
    willing = [it for it in free if would_yield(realm, queen, it)]
    return min(willing, key=lambda it: queen.at.steps_to(it.at)).id if willing else 0


def _where(realm: Realm, lord: Lord, aim: Aim) -> Square | None:
    side = realm.side_of(lord)
    match aim:
        case Aim.FOLLOW if liege := realm.lords.get(lord.liege):
            is_free = liege.role is not Role.HEIR or liege.commander
            return liege.at if liege.alive and realm.side_of(liege) == side and is_free else None
        case Aim.HUNT if quarry := realm.lords.get(lord.quarry):
            above = quarry.at._replace(below=0)
            is_fair_game = quarry.alive and realm.side_of(quarry) != side
            return above if is_fair_game and realm.is_open(above) else None
        case Aim.SEEK:
            own = (it for it in realm.items.values() if it.owner == lord.id and not it.bearer)
            return next((it.at for it in own if not realm.is_shut(it.at, side)), None)
        case Aim.GO_HOME:
            return None if realm.is_shut(lord.home, side) else lord.home
    return None
