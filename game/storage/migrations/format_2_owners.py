"""Splits format 1's kingdom, which had one crown and no owners, into a world and a crown."""

from copy import deepcopy

import numpy as np

from game.storage.migrations.documents import Document, packed, taken_from, unpacked

CROWN, _MONSTERS, _OWNERS = 1, 5, 6
_THE_CROWNS = """
    fog goals castle outcome treasury ledger tally bounties jobs policy black_spots fortune
    fortune_ends_at next_fortune_at researched spells_ready_at visions graves remains relieved_at
    triggered_at fog_lifted plans_met
"""


def give_owners(world: Document, content: Document) -> None:
    crown = {"id": CROWN, "roads": world["roads"], **taken_from(world, *_THE_CROWNS.split())}
    crown["dice"] = {"state": world["dice"]["state"] ^ 1}
    world["crowns"] = {CROWN: crown}
    hostility = np.zeros((_OWNERS, _OWNERS), bool)
    hostility[CROWN, _MONSTERS] = hostility[_MONSTERS, CROWN] = True
    world["hostility"] = packed(hostility)
    world["stuck_units"] = crown["tally"].pop("stuck_units")
    _own_units(world, crown)
    _own_buildings(world, crown, content)
    _split_the_books(world, crown)
    for shot in world["projectiles"]:
        shot["blow"]["owner"] = _MONSTERS if shot["blow"].pop("by_enemy") else CROWN
    finds = world["finds"]
    crown["finds"] = {it["id"]: it["state"] for it in finds if it["state"] != "hidden"}
    crown["guards_seen"] = [
        each for it in finds if it["state"] != "hidden" for each in it["guards"]
    ]


def _own_units(world: Document, crown: Document) -> None:
    bodies = world["bodies"]
    is_used, is_hostile = unpacked(bodies["unit"]) > 0, unpacked(bodies.pop("hostile"))
    owners = np.where(is_hostile, _MONSTERS, CROWN).astype(np.int64) * is_used
    bodies["owner"] = packed(owners)
    units = world["units"].values()
    for unit in units:
        _own(unit, unit["purse"], int(owners[unit["slot"]]))
    crown["fought"] = [
        it["id"] for it in units if it["name"] and (it["hurt_at"] >= 0 or it["struck"])
    ]


def _own_buildings(world: Document, crown: Document, content: Document) -> None:
    crown["known_buildings"] = {}
    for number, building in world["buildings"].items():
        is_lair = content["buildings"][building["kind"]]["lair"]
        _own(building, building["till"], _MONSTERS if is_lair else CROWN)
        if building.pop("known") and is_lair:
            crown["known_buildings"][number] = deepcopy(building) | {"residents": []}


def _own(thing: Document, account: Document, owner: int) -> None:
    thing["owner"] = account["owner"] = owner
    if thing["hurt_at"] >= 0:
        thing["hurt_by"] = CROWN if owner == _MONSTERS else _MONSTERS


def _split_the_books(world: Document, crown: Document) -> None:
    """The gold on the ground goes into books of its own."""
    ledger = crown["ledger"]
    pots = (bounty["pot"] for bounty in crown["bounties"].values())
    for account in (crown["treasury"], ledger["outside"], *pots):
        account["owner"] = CROWN
    lying, spoils = ledger["held"]["chest"], ledger["totals"]["spoils"]
    world["ledger"] = {
        "outside": {"holder": "outside", "gold": -lying},
        "held": dict.fromkeys(ledger["held"], 0) | {"chest": lying, "outside": -lying},
        "totals": dict.fromkeys(ledger["totals"], 0) | {"spoils": spoils},
    }
    ledger["held"]["chest"] = ledger["totals"]["spoils"] = 0
    ledger["held"]["outside"] += lying
    ledger["outside"]["gold"] += lying
    crown["known_chests"] = {}
    for number, chest in world["chests"].items():
        chest["load_of"] = CROWN if chest.pop("is_taxes") else 0
        if chest.pop("known"):
            crown["known_chests"][number] = deepcopy(chest)
