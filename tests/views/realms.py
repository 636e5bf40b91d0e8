"""Small realms with something for every screen."""

from game.content.realm.castles import Building
from game.rules.realm.castles.commands import RaiseOutpost, Research, Train, Upgrade
from game.rules.realm.castles.dealings import EndMission
from game.rules.realm.castles.model import Champion
from game.rules.realm.hosts.commands import AskForHelp
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.houses.commands import Offer
from game.rules.realm.houses.model import Asking
from tests.realm_worlds import (
    COUSIN,
    EAST,
    FELLOW,
    FOE,
    FRIEND,
    GREAT,
    OUTLIER,
    PRINCE,
    QUEEN,
    STRANGER,
    UNHELD,
    ally,
    arm,
    build,
    do,
    lord,
    make_realm,
    marchland,
    prince,
    queen,
    send,
    supply,
    teach,
    until,
)

SEER, SAGE, WILLING, SURLY, HEIR = range(3, 8)
LAND = """
    G.....mm....
    .T..f..h..w.
    .C.F.....P..
    ..u....##...
    ..F..ff.....
    ....S.....C.
"""


def busy_realm(**more):
    """The Prince has a willing lord to his east, a surly one to his south, and a tower north."""
    realm = make_realm(
        LAND,
        tunnels="==== ....= .....=====",
        prince=prince(1, 2, traits="good brave strong generous"),
        queen=queen(10, 5),
        lords=[
            lord(1, 2, "fey", role="seer", name="Maelis", liege=PRINCE),
            lord(1, 2, role="sage", name="Brannoch", liege=PRINCE),
            lord(2, 2, "dwarf", traits="good brave strong generous"),
            lord(1, 3, "giant", traits="evil loyal", men=300),
            lord(11, 0, role="heir", name="Oswin", liege=QUEEN),
        ],
        mists=[(5, 4, 1.5)],
        **{"difficulty": "easy", "charted": True} | more,
    )
    realm.lords[PRINCE].facing = EAST
    arm(realm, PRINCE)
    arm(realm, SAGE, "runes")
    return realm


def warring_realm(**more):
    """Works, hosts of every kind, pleas and a battle."""
    realm = marchland(war_days=30, **more)
    build(
        realm, citadel=5, barracks=9, library=3, tavern=4, wood_store=9, stone_store=9, ore_store=9
    )
    teach(realm, "library_3")
    supply(realm, wood=1200, stone=1200, ore=1200, people=90, food=4000, gold=900, riders=120)
    do(realm, RaiseOutpost(PRINCE), Research(PRINCE, "barracks_2"))
    until(realm, send(realm, UNHELD, MarchPurpose.RAID, spearmen=600, origin=OUTLIER).arrives_at)
    do(realm, *(Upgrade(PRINCE, it) for it in (Building.CITADEL, Building.BANK, Building.MINE)))
    do(
        realm,
        Train(PRINCE, "spearmen", 20),
        EndMission(OUTLIER, True, Champion("Wynfrith", "ranger", 7)),
    )
    send(realm, PRINCE, MarchPurpose.HOLD, origin=FRIEND, hours=20, spearmen=300)
    raid = send(realm, PRINCE, MarchPurpose.RAID, origin=FOE, spearmen=100)
    until(realm, raid.arrives_at - 30)
    ally(realm, send(realm, GREAT, spearmen=400, sappers=100, delay=9), COUSIN, name="THAW")
    ally(realm, send(realm, UNHELD, origin=FELLOW, spearmen=2, delay=9), PRINCE, name="")
    do(realm, AskForHelp(Post(COUSIN), PRINCE), house=COUSIN)
    do(realm, Offer(PRINCE, Asking.FRIENDSHIP), house=STRANGER)
    return realm
