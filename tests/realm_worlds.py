"""Small realms for tests, made from a sketch and a few lords.

realm = make_realm("G..f ..C.", lords=[lord(2, 1, "fey", traits="good brave")])
do(realm, Step(PRINCE, EAST))
reports = next_dawn(realm)

For castles and hosts there is `marchland`:

realm = marchland()
host = send(realm, FELLOW, Errand.HOLD, hours=5, spearmen=200)
until(realm, host.arrives_at)
"""

from functools import cache

import yaml
from pydantic import TypeAdapter

from game.content.geometry import Rect
from game.content.merging import merged
from game.content.realm.castles import Building, Good
from game.content.realm.catalogue import RealmContent, Role, Trait
from game.content.realm.files import load_realm_content
from game.content.realm.level import PlacedLord, RealmLevel, RealmScenario, Region, Square, Tale
from game.play.realm_game import RealmGame
from game.rules.realm.books import Flow
from game.rules.realm.castles.commands import RaiseOutpost, Research, Station, Upgrade
from game.rules.realm.clock import minutes_to_dawn
from game.rules.realm.commands import Wait, issue
from game.rules.realm.entities import Item
from game.rules.realm.founding import found_realm
from game.rules.realm.gate import check
from game.rules.realm.hosts.commands import FormAlliance, Invite, SendHost
from game.rules.realm.hosts.model import MarchPurpose, Post
from game.rules.realm.land.sight import look_about, note_stronghold
from game.rules.realm.queries.chart import chart
from game.storage import codec
from game.storage.realm_saves import RealmExtras, snapshot_of

PLACES = {
    ".": "plains",
    "f": "forest",
    "h": "hills",
    "m": "mountains",
    "#": "wastes",
    "C": "city",
    "F": "fortress",
    "X": "great_fortress",
    "w": "fountain",
    "G": "gate",
    "H": "hall",
    "u": "hut",
    "P": "palace",
    "O": "pit",
    "S": "stones",
    "E": "temple",
    "T": "tower",
    "=": "tunnel",
}
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = range(8)
PRINCE, QUEEN, FIRST, SECOND, THIRD, FOURTH = range(1, 7)
"""Lords' ids. A house has the id of its head, so PRINCE is the player's too."""

# Changes to the content, for tests that want one thing less going on.
BARREN = "wild: {stocked_one_in: 1000000000}"
"""Nothing roams the wild. Sites are still restocked at dawn."""
STILL = "minds: {aims: {follow: 0, hunt: 0, seek: 0, go_home: 0}, loyal_follow: 0}"
"""Computer lords go nowhere, though they still answer an enemy beside them."""
QUIET = BARREN, STILL
ASLEEP = "{steward: {hours: 1000000}, difficulties: {normal: {hosts_day: 1000, march_day: 1000}}}"
"""No steward runs a castle, and no computer house attacks. They still answer and defend."""

_LORE = TypeAdapter(RealmContent)


@cache
def make_realm_content(*changes):
    """The shipped content, with each piece of YAML merged over it as a mod's would be."""
    if not changes:
        return load_realm_content()
    data = _LORE.dump_python(make_realm_content(), mode="json")
    for change in changes:
        data = merged(data, yaml.safe_load(change))
    return _LORE.validate_python(data)


def lord(x, y, people="guard", *, role=None, traits="", men=1000, **more):
    """Mounted if his people can be. `more` is as in PlacedLord: liege, foe, riders, name..."""
    content, role = make_realm_content(), role and Role(role)
    usual = {
        "mounted": bool(content.gaits[content.kindred(people, role).gait].mounted),
        "riders": people == "guard",
        "recklessness": content.roles[role].recklessness if role else 150,
    }
    traits = tuple(it for it in Trait if it in traits.split())
    return PlacedLord(
        at=Square(x, y), people=people, role=role, traits=traits, men=men, **usual | more
    )


def prince(x, y, **more):
    return lord(x, y, role="prince", name="Aldric", **more)


def queen(x, y, **more):
    return lord(x, y, "ice_guard", role="queen", name="Isrith", **more)


def make_realm_level(
    land=(12, 8),
    *,
    tunnels="",
    paint=(),
    prince=prince(0, 0),  # noqa: B008 - it is frozen
    queen=None,
    lords=(),
    gate=(0, 0),
    artefacts=None,
    mists=(),
    charted=False,
    **more,
):
    """The Prince is lord 1, the Queen 2, and `lords` follow from 3.

    land: the (width, height) of a plain, or a sketch in the letters of PLACES, a row a word.
    tunnels: a sketch from the same corner, in which `=` is a tunnel.
    paint: blocks laid over the land, as (letter, x, y) or (letter, x, y, width, height).
    queen: without one, she is shut away in four rows of wastes that are added to the south.
    artefacts: such as {"runes": (x, y)}.
    mists: (x, y, radius).
    charted: whether all the surface is known from the start.
    """
    rows = [list(row) for row in (land.split() if isinstance(land, str) else _plain(*land))]
    for letter, x, y, *size in paint:
        width, height = size or (1, 1)
        for row in rows[y : y + height]:
            row[x : x + width] = letter * width
    width = len(rows[0])
    if not queen:
        rows += ["#" * width] * 3 + ["#" * (width - 1) + "."]
        queen = lord(width - 1, len(rows) - 1, "ice_guard", role="queen", name="Isrith")
    legend = tuple(make_realm_content().places)
    letters = {sign: chr(ord("a") + legend.index(name)) for sign, name in PLACES.items()}
    below = [*tunnels.split(), *[""] * len(rows)][: len(rows)]
    tale = Tale(name="Test", story="A story.", victory_text="It is won.", watchwords="Thaw")
    return RealmLevel(
        **{"id": "test", "tale": tale} | more,
        legend=legend,
        surface=tuple("".join(letters[sign] for sign in row) for row in rows),
        tunnels=tuple(
            "".join(letters["="] if sign == "=" else "." for sign in row.ljust(width))
            for row in below
        ),
        lords=(prince, queen, *lords),
        home_gate=Square(*gate),
        artefacts={name: Square(*at) for name, at in (artefacts or {}).items()},
        mists=tuple((Square(x, y), radius) for x, y, radius in mists),
        charted=(Rect(0, 0, width, len(rows)),) * charted,
    )


def _plain(width, height):
    return ["." * width] * height


def make_scenario(land=(12, 8), *, changes=QUIET, **level):
    content = make_realm_content(*([changes] if isinstance(changes, str) else changes))
    return RealmScenario(content, make_realm_level(land, **level))


def make_realm(
    land=(12, 8), *, seed=1, difficulty="normal", players=1, stocked=False, weapons=False, **level
):
    """See `make_realm_level`. `changes` to the content is YAML, or a list of it: by default QUIET.

    Unless it is `stocked`, no square holds anything on the first day.
    """
    scenario = make_scenario(land, **level)
    realm = found_realm(scenario.content, scenario.level, seed, difficulty, players)
    realm.stocked &= stocked
    if not weapons:
        realm.items = {id: it for id, it in realm.items.items() if it.artefact}
        for known in realm.knowledge.values():
            known.items = {id: at for id, at in known.items.items() if id in realm.items}
    return realm


_LIVELY = """
    ....###...ff....mm......F.....
    .P..###..fff..T.mm..C.........
    ....###O..f.....m.......hh..u.
    #######....F.........w..hhh...
    ..hh.....u.......F......S..F..
    .hhh..w.......ff..............
    ..h.......C...fff....mm...T...
    ....F.......S..f....mmm.......
    .T......ff.......H...m...F....
    .....u..fff..F..........ff..w.
    ..C......f.........E...fff....
    G.....H........hh.......f.....
"""


def lively_realm(**level):
    """A little of everything, with nothing quietened. Lords 3 to 5 are the Heir, Seer and Sage."""
    lords = [
        lord(2, 0, role="heir", liege=QUEEN, men=500, traits="swift"),
        lord(2, 10, role="seer", liege=PRINCE, men=600, traits="good swift"),
        lord(2, 10, role="sage", liege=PRINCE, men=500, traits="good weak"),
        lord(4, 7, "fey", traits="good strong generous brave treacherous"),
        lord(10, 6, "barbarian", traits="good strong brave", foe=10),
        lord(13, 9, "dwarf", liege=7, traits="greedy slow loyal"),
        lord(11, 3, "giant", traits="evil treacherous"),
        lord(17, 4, "ice_guard", liege=QUEEN, traits="evil brave", foe=7),
        lord(24, 0, "ice_guard", liege=QUEEN, traits="evil loyal"),
        lord(28, 8, "barbarian", men=1200, traits="brave", foe=13),
        lord(28, 9, "fey", men=400, traits="cowardly"),
    ]
    usual = {
        "tunnels": ". .====== .......=" + " ." * 8 + " ==",
        "prince": prince(2, 10, traits="good strong generous brave"),
        "queen": queen(20, 1, traits="evil strong swift"),
        "gate": (0, 11),
        "artefacts": {"sun_crown": (19, 10), "spell": (6, 11), "runes": (28, 2)},
        "mists": [(12, 7, 2.5)],
    }
    return make_realm(_LIVELY, lords=lords, changes=(), stocked=True, weapons=True, **usual | level)


FELLOW, COUSIN, FRIEND, FOE, STRANGER = range(3, 8)
"""In `marchland`, each is the id of a house, of its head and of its castle, as PRINCE is."""
OUTLIER, UNHELD, GREAT = 2, 8, 9
"""Its other castles: the Prince's second, one of no house, and the foe's great fortress."""


def marchland(*, players=1, changes=(*QUIET, ASLEEP), war_days=0, **more):
    """Nine castles in a row, in the order of their ids, all known to all and empty of troops.

    From one to the next is 2.2 squares' march: 198 minutes for spearmen and 110 for riders.
    FELLOW and COUSIN are in the Prince's fellowship, and FOE is in the Queen's.
    The lords stand well to the south. `players` take the houses in the order of their ids.
    The Prince's city rules region 0, of castles 1 to 3, and the foe's region 1, of 6 to 9.
    """
    bonds = [{"fellow": PRINCE}, {"fellow": PRINCE}, {"friend": PRINCE}, {"fellow": QUEEN}, {}]
    lords = [
        lord(2 * (number - 1), 1, "ice_guard" if number == FOE else "guard", seat=True, **bond)
        for number, bond in enumerate(bonds, FELLOW)
    ]
    rows = ["." * 17, "C.F.F.F.F.C.F.F.X", *["." * 17] * 6, "G" + "." * 16]
    usual = {
        "prince": prince(0, 1),
        "gate": (0, 8),
        "charted": True,
        "regions": (
            Region(name="Westmark", middle=(2, 1)),
            Region(name="Eastmark", middle=(12, 1)),
        ),
        "region_rows": ("aaaaa.....bbbbbbb",) * (len(rows) + 4),
        "tale": Tale(name="Test", story="A story.", victory_text="It is won.", war_days=war_days),
    }
    realm = make_realm(
        " ".join(rows), lords=lords, changes=changes, players=players, **usual | more
    )
    realm.strongholds[OUTLIER].house, realm.strongholds[GREAT].house = PRINCE, FOE
    realm.strongholds[GREAT].people = "ice_guard"
    for each in (it for it in realm.lords.values() if it.id != QUEEN):
        each.at = Square(each.at.x, 7)
    for knowledge in realm.knowledge.values():
        for stronghold in realm.strongholds.values():
            note_stronghold(realm, knowledge, stronghold)
    look_about(realm)
    return realm


def castle(realm, number=PRINCE):
    return realm.strongholds[number].castle


def build(realm, number=PRINCE, **levels):
    castle(realm, number).levels.update({Building(name): it for name, it in levels.items()})
    look_about(realm)


def supply(realm, number=PRINCE, **amounts):
    """Sets a castle's goods and troops, and its house's gold, so that the books still balance."""
    held = realm.strongholds[number]
    for name, amount in amounts.items():
        purse = held.castle.troops if name in realm.content.troops else held.castle.stock
        purse = realm.houses[held.house].purse if name == Good.GOLD else purse
        realm.gain(purse, {name: amount - purse.get(name, 0)}, Flow.FOUNDING)
    look_about(realm)


def teach(realm, *technologies, house=PRINCE):
    realm.houses[house].research += technologies


def post_of(it):
    return it if isinstance(it, Post) else Post(it)


def sending(
    target, errand=MarchPurpose.ATTACK, *, origin=PRINCE, hours=0, delay=0, alliance=0, **troops
):
    """The command. `origin` and `target` are posts, or castles' ids."""
    return SendHost(post_of(origin), post_of(target), errand, troops, hours, delay, alliance)


def ready(realm, target, errand=MarchPurpose.ATTACK, **more):
    """The same, with its troops and its food added to what its origin has."""
    command = sending(target, errand, **more)
    home = realm.strongholds[command.origin.stronghold]
    realm.gain(realm.troops_at(command.origin), command.troops, Flow.FOUNDING)
    food = command.itinerary(realm, home.house).food
    realm.gain(home.castle.stock, {Good.FOOD: food}, Flow.FOUNDING)
    return command


def send(realm, target, errand=MarchPurpose.ATTACK, **more):
    """Makes a host ready, has the house that holds its origin send it, and returns it."""
    command = ready(realm, target, errand, **more)
    do(realm, command, house=realm.strongholds[command.origin.stronghold].house)
    return next(it for it in reversed(realm.hosts.values()) if it.origin == command.origin)


def outpost(realm, number, **troops):
    supply(realm, number, wood=400, stone=200, ore=100, **troops)
    stations = (Station(number, *it) for it in troops.items())
    do(realm, RaiseOutpost(number), *stations, house=realm.strongholds[number].house)
    return Post(number, outpost=True)


def hold(realm, target, origin=PRINCE, hours=20, men=100):
    return send(realm, target, MarchPurpose.HOLD, origin=origin, hours=hours, spearmen=men)


def ally(realm, host, *invited, name="The Thaw"):
    """Makes an alliance of an attack, and returns its id."""
    do(
        realm,
        FormAlliance(host.id, name),
        *(Invite(host.id, it) for it in invited),
        house=host.house,
    )
    return host.id


def until(realm, minute):
    while realm.minute < minute and not realm.ending:
        do(realm, Wait(min(minute - realm.minute, 1440)))


def letters(realm, topic=None, house=PRINCE):
    return [it for it in realm.knowledge[house].letters if topic in (None, it.topic)]


def busy_campaign(players=1):
    """In `marchland` on its second morning, with upgrades, research, a guest and an alliance."""
    realm = marchland(players=players)
    for number in (PRINCE, OUTLIER, FELLOW):
        supply(realm, number, wood=900, stone=900, ore=900, spearmen=700, food=10**5)
    campaign = campaign_of(realm)
    for command in (
        sending(FRIEND, MarchPurpose.HOLD, origin=OUTLIER, hours=40, spearmen=200),
        Wait(1440),
        Upgrade(PRINCE, Building.BANK),
        Upgrade(PRINCE, Building.FARM),
        Research(PRINCE, "barracks_2"),
        RaiseOutpost(OUTLIER),
        sending(FOE, spearmen=600),
        FormAlliance(2, "The Thaw"),
        Invite(2, FELLOW),
        Wait(40),
    ):
        assert campaign.command(command) is None, command
    return campaign


def campaign_of(realm):
    """One whose record starts with the realm as it is now."""
    campaign = RealmGame(realm, RealmExtras())
    campaign.extras.recording.snapshots.append(snapshot_of(realm, 0))
    return campaign


def do(realm, *commands, house=PRINCE):
    """Issue commands that must not be refused."""
    for command in commands:
        refusal = issue(realm, house, command)
        assert refusal is None, f"{command}: {refusal}"


def refusal(realm, command, house=PRINCE):
    return check(realm, house, command)


def refused(realm, command, house=PRINCE):
    """Issues it, and returns why that changed nothing."""
    before, why = codec.state_hash(realm), issue(realm, house, command)
    assert codec.state_hash(realm) == before
    return why


def next_dawn(realm, nights=1):
    """Returns the reports of all those nights."""
    told = []
    for _ in range(nights):
        do(realm, Wait(minutes_to_dawn(realm)))
        told += reports(realm)
    return told


def reports(realm, kind=None):
    return [it for it in realm.knowledge[PRINCE].reports if kind in (None, it.kind)]


def known(realm):
    return chart(realm, PRINCE)


def put(realm, number, x, y, below=0):
    realm.lords[number].at = Square(x, y, below)
    look_about(realm)


def stock(realm, x, y, below=0):
    """With what its place and its code say."""
    realm.stocked[below, y, x] = True


def arm(realm, number, artefact="", owner=None):
    """Hand a lord a new artefact or, with none named, a weapon. Returns it."""
    id = max(realm.items, default=0) + 1
    realm.items[id] = Item(id, artefact, owner or number, realm.lords[number].at, number)
    look_about(realm)
    return realm.items[id]


def reloaded(realm):
    """A copy, as a save and a load would make it."""
    return codec.decode_realm(codec.encode(realm))
