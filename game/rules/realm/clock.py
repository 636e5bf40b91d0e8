"""The realm's clock, in game minutes, and what happens at nightfall and at dawn."""

from game.content.realm.catalogue import PRINCIPALS, Role
from game.content.realm.quest import can_be_won
from game.content.realm.tuning import MINUTES_PER_DAY, MINUTES_PER_HOUR
from game.rules.realm.castles.market import pay_interest
from game.rules.realm.castles.tavern import clear_orders
from game.rules.realm.combat import night_battles
from game.rules.realm.combat.casualties import homecomers_of
from game.rules.realm.events import Tiding
from game.rules.realm.hosts.scans import scan
from game.rules.realm.hours import HOURLY, finish_what_is_due, moments_due
from game.rules.realm.houses.bonds import review_bonds
from game.rules.realm.houses.states import pay_dues_and_wages
from game.rules.realm.land import mist, squares
from game.rules.realm.land.sight import look_about
from game.rules.realm.letters import URGENT
from game.rules.realm.lords import ai
from game.rules.realm.lords.aims import is_marching
from game.rules.realm.lords.items import pick_up
from game.rules.realm.lords.journeys import rest
from game.rules.realm.state import Ending, Realm, Verdict


def minutes_to_next_turn(realm: Realm) -> int:
    """The minutes until nightfall or dawn, whichever is next."""
    day = realm.content.day
    return ((day.dawn if realm.is_night else day.nightfall) - realm.minute) % MINUTES_PER_DAY


def minutes_to_next_event(realm: Realm, house: int) -> int:
    """The minutes until the next event that the house knows about."""
    attacks = (it.arrives_at for it in scan(realm, house))
    waits = (it - realm.minute for it in (*moments_due(realm, house), *attacks))
    return min([minutes_to_next_turn(realm), *waits])


def minutes_to_dawn(realm: Realm) -> int:
    return (realm.content.day.dawn - realm.minute) % MINUTES_PER_DAY or MINUTES_PER_DAY


def run_clock(realm: Realm, minutes: int, *, watchful: bool = False) -> None:
    """Advances the clock event by event. One long wait gives the same state as many short ones."""
    end, read = realm.minute + minutes, {h: it.last_letter for h, it in realm.knowledge.items()}
    while not realm.ending and not (watchful and _has_urgent_letters(realm, read)):
        hour = realm.minute + MINUTES_PER_HOUR - realm.minute % MINUTES_PER_HOUR
        turn = realm.minute + minutes_to_next_turn(realm)
        realm.minute = min(hour, turn, *moments_due(realm), end + 1)
        if realm.minute > end:
            realm.minute = end
            return
        turning = (NIGHTFALL if realm.is_night else DAWN) if realm.minute == turn else ()
        hourly = HOURLY if realm.minute == hour else ()
        for system in (*turning, finish_what_is_due, *hourly, judge_the_war):
            if not realm.ending:
                system(realm)


def _has_urgent_letters(realm: Realm, read: dict[int, int]) -> bool:
    return any(
        it.number > read[house] and it.topic in URGENT
        for house, knowledge in realm.knowledge.items()
        for it in knowledge.letters
    )


def judge_the_war(realm: Realm) -> None:
    if days := realm.level.tale.war_days:
        if all(realm.side_of(it) != realm.queens_side for it in realm.great_fortresses()):
            realm.ending = realm.ending or Ending(Verdict.CONQUEST)
        elif realm.day > days:
            realm.ending = realm.ending or Ending(Verdict.DEFEAT)


def _forget_yesterday(realm: Realm) -> None:
    for knowledge in realm.knowledge.values():
        knowledge.reports, knowledge.battles = [], []


def _judge_the_quest(realm: Realm) -> None:
    if realm.level.tale.war_days:
        return
    gate, queen = realm.level.home_gate, realm.roles[Role.QUEEN]
    if queen.alive and not can_be_won(realm.content, homecomers_of(realm)):
        realm.ending = Ending(Verdict.DEFEAT)
        return
    principals = (realm.roles[role] for role in PRINCIPALS if role in realm.roles)
    came = {it.role: it for it in principals if it.alive and it.commander and it.at == gate}
    if Role.PRINCE not in came or (queen.alive and Role.HEIR not in came):
        return
    verdict = Verdict.OVERWHELMING if len(came) == len(PRINCIPALS) else Verdict.NOBLE
    bearing = (it.id for it in came.values() if any(each.artefact for each in realm.borne_by(it)))
    realm.ending = Ending(
        Verdict.WORTHY if queen.alive else verdict,
        tuple(it.id for it in came.values()),
        tuple(bearing),
    )


def _sleep(realm: Realm) -> None:
    """Rests every lord and resets his day. Hours that he has not used count as rest."""
    for lord in realm.living():
        rest(realm, lord)


def _wake(realm: Realm) -> None:
    vigour = realm.content.vigour
    for lord in realm.living():
        lord.refresh(vigour.night_energy, vigour.night_morale)
        lord.quarters, lord.fighting = realm.content.day.quarters, False
        pick_up(realm, lord)  # Items dropped by the slain, or found after a rout.


def _sound_the_march(realm: Realm) -> None:
    """Announces the Queen's march, once, and makes her lords choose new aims."""
    queen = realm.roles[Role.QUEEN]
    if queen.alive and is_marching(realm) and not realm.march_is_known:
        realm.march_is_known = True
        realm.tell(None, Tiding.QUEEN_MARCHES, None, queen.id)
        for lord in (it for it in realm.living() if realm.side_of(it) == realm.queens_side):
            lord.aim_nights = 0


def _warn(realm: Realm) -> None:
    """Warns each player's lord of the nearest enemy that he can see."""
    for house, knowledge in realm.knowledge.items():
        seen = [realm.lords[id] for id, it in knowledge.lords.items() if it.turn == realm.turn]
        foes = [it for it in seen if realm.side_of(it) == realm.queens_side and not it.at.below]
        for lord in (it for it in seen if it.commander == house and not it.at.below):
            near = [it for it in foes if lord.at.steps_to(it.at) <= realm.content.sight.armies]
            if near := [it for it in near if it.role is not Role.HEIR]:
                nearest = min(near, key=lambda it: (lord.at.steps_to(it.at), it.id))
                realm.tell_of(lord, Tiding.ENEMY_NEAR, nearest.id, len(near))


NIGHTFALL = (
    _forget_yesterday,
    _judge_the_quest,
    ai.move_lords,
    review_bonds,
    _sleep,
    night_battles.fight_battles,
    night_battles.grow_garrisons,
    mist.drift,
    look_about,
)
DAWN = (
    _wake,
    squares.restock,
    _sound_the_march,
    pay_interest,
    pay_dues_and_wages,
    clear_orders,
    look_about,
    _warn,
)
