"""What the clock drives by day and night alike: castles, hosts and the hourly update."""

from collections.abc import Iterator

from game.rules.realm.castles import market, research, training, works, yields
from game.rules.realm.councils.sitting import convene
from game.rules.realm.hosts import assaults, marches
from game.rules.realm.hosts.model import Stage
from game.rules.realm.houses import bonds, states
from game.rules.realm.land.sight import look_about
from game.rules.realm.state import Realm


def moments_due(realm: Realm, house: int | None = None) -> Iterator[int]:
    """The minutes at which pending work ends: everyone's, or only what one house runs itself."""
    for it in realm.strongholds.values():
        castle = it.castle
        if house is None or (it.house == house and not castle.has_a_steward):
            for work in castle.works:
                yield work.done_at
            if castle.batches:
                yield castle.batches[0].done_at
    for each in realm.houses.values():
        if each.study and house in (None, each.id):
            yield each.study.done_at
    for host in realm.hosts.values():
        if house is None:
            yield host.due
        elif host.house == house:
            yield host.arrives_at if host.is_outbound else host.due


def finish_what_is_due(realm: Realm) -> None:
    now = realm.minute
    for house in realm.houses.values():
        if house.study and house.study.done_at <= now:
            research.finish_study(realm, house)
    for stronghold in realm.strongholds.values():
        castle = stronghold.castle
        if castle.batches and castle.batches[0].done_at <= now:
            training.finish_batch(realm, stronghold)
        if castle.works and (done := [it for it in castle.works if it.done_at <= now]):
            for work in done:
                works.finish(realm, stronghold, work)
            works.start_what_can(realm, stronghold)
    _move_hosts(realm)


def _move_hosts(realm: Realm) -> None:
    """Advances the hosts that are due. A guest that comes or goes as an attack lands takes part."""
    order = Stage.MUSTERING, Stage.RETURNING, Stage.MARCHING, Stage.HOLDING
    while due := [it for it in realm.hosts.values() if it.due <= realm.minute]:
        host = min(due, key=lambda it: (order.index(it.stage), not it.hours, it.id))
        match host.stage:
            case Stage.MUSTERING:
                marches.set_out(realm, host)
            case Stage.MARCHING:
                assaults.arrive(realm, host)
                look_about(realm)
            case Stage.HOLDING:
                marches.turn_home(realm, host)
            case Stage.RETURNING:
                marches.come_home(realm, host)


def _start_queues(realm: Realm) -> None:
    for stronghold in realm.strongholds.values():
        if stronghold.castle.queue:
            works.start_what_can(realm, stronghold)


HOURLY = (
    yields.credit_goods,
    states.collect_tribute,
    market.let_markets_recover,
    _start_queues,
    bonds.review_bonds,
    convene,
    look_about,
)
