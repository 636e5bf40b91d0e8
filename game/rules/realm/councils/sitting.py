"""Schedules the AI of computer houses and stewards, and executes the commands that it yields."""

from collections.abc import Iterable, Iterator

from game.content.realm.tuning import MINUTES_PER_DAY, MINUTES_PER_HOUR
from game.rules.realm.councils import war
from game.rules.realm.councils.answers import answer
from game.rules.realm.councils.sides import is_at_war
from game.rules.realm.councils.steward import run_castle
from game.rules.realm.gate import Command, carry_out
from game.rules.realm.hosts.model import Stage
from game.rules.realm.hosts.scans import call_the_watch
from game.rules.realm.houses import states
from game.rules.realm.houses.commands import RaiseStateBuilding
from game.rules.realm.state import Realm


def convene(realm: Realm) -> None:
    """Runs the AI for one hour. Castles and houses take turns, to spread the work over the day."""
    hour = realm.minute // MINUTES_PER_HOUR
    for host in call_the_watch(realm):
        holder = realm.strongholds[host.target.stronghold].house
        if holder not in realm.knowledge:
            _obey(realm, holder, war.defend(realm, holder, host.target))
    for it in realm.strongholds.values():
        is_run = it.castle.has_a_steward or it.house not in realm.knowledge
        if it.house and is_run and not (hour + it.id) % realm.content.steward.hours:
            _obey(realm, it.house, run_castle(realm, it))
    for house in [it for it in realm.houses if it not in realm.knowledge]:
        _obey(realm, house, _council(realm, house))


def _council(realm: Realm, house: int) -> Iterator[Command]:
    """Yields a house's war commands.

    It plans once a day, by daylight, so that no invitation interrupts a player's night.
    """
    for host in realm.hosts_of(house):
        is_about_to_leave = host.leaves_at <= realm.minute + MINUTES_PER_HOUR
        if host.id == host.alliance and host.stage is Stage.MUSTERING and is_about_to_leave:
            yield from war.think_again(realm, host)
    day = realm.content.day
    first, hours = -(-day.dawn // MINUTES_PER_HOUR), (day.nightfall - day.dawn) // MINUTES_PER_HOUR
    if realm.minute % MINUTES_PER_DAY // MINUTES_PER_HOUR != first + house % max(hours, 1):
        return
    yield from govern(realm, house)
    if realm.day < realm.hardship.hosts_day:
        return
    is_a_raiding_day = not (realm.day + house) % realm.content.councils.days_between_raids
    plans = [war.go_to_war] * is_at_war(realm, house) + [war.raid] * is_a_raiding_day
    for plan in plans[::-1] if house == realm.queens_side else plans:  # The Queen raids first.
        yield from plan(realm, house)


def govern(realm: Realm, house: int) -> Iterator[Command]:
    """Yields a state head's commands to raise its state buildings, lowest first."""
    side = realm.houses[house].fellowship
    for region in states.regions_of(realm, side) if states.head_of(realm, side) == house else ():
        levels = realm.state_buildings[region]
        for kind in sorted(realm.content.state_buildings, key=lambda it: levels.get(it, 0)):
            yield RaiseStateBuilding(region, kind)


def _obey(realm: Realm, house: int, commands: Iterable[Command]) -> None:
    for command in commands:
        if not carry_out(realm, house, command) and realm.pleas:
            answer_pleas(realm)


def answer_pleas(realm: Realm) -> None:
    for plea in [it for it in realm.pleas.values() if it.to not in realm.knowledge]:
        carry_out(realm, plea.to, answer(realm, plea))
