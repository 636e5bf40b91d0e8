"""A small realm with something for every screen."""

from tests.realm_worlds import EAST, PRINCE, QUEEN, arm, lord, make_realm, prince, queen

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
