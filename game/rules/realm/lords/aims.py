"""The aims of AI lords, and the destination of each aim."""

from game.content.realm.catalogue import Role, Trait
from game.content.realm.level import Square
from game.content.realm.tuning import Aim
from game.rules.realm.entities import Lord
from game.rules.realm.lords.persuasion import would_yield
from game.rules.realm.state import Realm

_AT_HAND = 2


def goal_of(realm: Realm, lord: Lord) -> Square | None:
    """Updates a lord's aim and returns its square.

    An aim lasts until some nights after he arrives, unless it becomes pointless.
    """
    if lord.role is Role.HEIR:
        return None
    if _goes_for_men(realm, lord):
        lord.aim, lord.aim_nights = Aim.GO_HOME, 0
    elif lord.role is Role.QUEEN:
        lord.aim, lord.quarry = Aim.HUNT, _queens_quarry(realm, lord)
    elif lord.aim_nights <= 0 or not (lord.aim is Aim.WAIT or destination(realm, lord)):
        _choose(realm, lord)
    goal = destination(realm, lord)
    if not goal or lord.at.steps_to(goal) <= _AT_HAND:
        lord.aim_nights = max(lord.aim_nights - 1, 0)
    return goal


def destination(realm: Realm, lord: Lord) -> Square | None:
    """The square that a lord's current aim leads to, or None to wait."""
    return _where(realm, lord, lord.aim)


def is_marching(realm: Realm) -> bool:
    """Whether the Queen is marching: from her set day, or as soon as the Heir is freed."""
    return realm.day >= realm.hardship.march_day or _hunted_heir(realm) is not None


def _hunted_heir(realm: Realm) -> Lord | None:
    heir = realm.roles.get(Role.HEIR)
    return heir if heir and heir.commander and realm.hardship.hunts_the_heir else None


def _goes_for_men(realm: Realm, lord: Lord) -> bool:
    home = _home_of(realm, lord) if lord.men < realm.content.minds.goes_home_below else None
    return bool(home and realm.stronghold_at(home))


def _choose(realm: Realm, lord: Lord) -> None:
    minds = realm.content.minds
    is_at_war = realm.side_of(lord) == realm.queens_side and is_marching(realm)
    lord.quarry = _prey(realm, lord) if is_at_war else lord.foe
    weights = {aim: it for aim, it in minds.aims.items() if _where(realm, lord, aim)}
    weights[Aim.WAIT] = max(minds.aims.get(Aim.WAIT, 0), 1)
    if Aim.FOLLOW in weights and Trait.LOYAL in lord.traits:
        weights[Aim.FOLLOW] += minds.loyal_follow
    if Aim.HUNT in weights and is_at_war:
        weights[Aim.HUNT] *= realm.hardship.zeal
    roll = realm.dice.roll(sum(weights.values()))
    for aim in (it for it in Aim if it in weights):
        if (roll := roll - weights[aim]) < 0:
            lord.aim, lord.aim_nights = aim, minds.nights_of_an_aim
            return


def _prey(realm: Realm, hunter: Lord) -> int:
    """The Prince or the freed Heir, whichever is nearer."""
    hunted = (it for it in (realm.roles[Role.PRINCE], _hunted_heir(realm)) if it)
    return min(hunted, key=lambda it: (not it.alive, hunter.at.steps_to(it.at))).id


def _queens_quarry(realm: Realm, queen: Lord) -> int:
    """The lord whom the Queen pursues: the Prince once she marches, until then the nearest recruit.

    She leaves the Heir to her lords, since he could never outride her.
    """
    prince = realm.roles[Role.PRINCE]
    if is_marching(realm):
        return prince.id
    taken = realm.queens_side, realm.side_of(prince)
    free = (it for it in realm.living() if realm.side_of(it) not in taken and not it.at.below)
    willing = [it for it in free if not it.commander and would_yield(realm, queen, it)]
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
            return _home_of(realm, lord)
    return None


def _home_of(realm: Realm, lord: Lord) -> Square | None:
    """A lord's home or, if it has fallen or he is short of men, his side's nearest stronghold."""
    side = realm.side_of(lord)
    home = None if realm.is_shut(lord.home, side) else lord.home
    if home and lord.men >= realm.content.minds.goes_home_below:
        return home
    held = (it.at for it in realm.strongholds.values() if realm.side_of(it) == side)
    return min(held, key=lord.at.steps_to, default=home)
