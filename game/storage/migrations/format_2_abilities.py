"""Turns format 1's haste, slowness, shields, fury, phases and risings into abilities."""

import numpy as np

from game.storage.migrations.documents import Document, packed, unpacked

_SLOTS, _FOR_EVER, _REGENERATION_TICKS = 8, 10**15, 5
_COLUMNS = "status", "status_strength", "status_until", "status_giver", "status_owner"


def adopt_abilities(world: Document, content: Document) -> None:
    if "content" in world:
        _add_statuses(content)
    size, names = len(unpacked(world["bodies"]["unit"])), list[str]()
    columns = np.zeros((len(_COLUMNS), size, _SLOTS), np.int64)
    pulse = np.zeros(size, np.int64)
    for unit in world["units"].values():
        for place, (name, strength, until) in enumerate(_statuses_of(unit, world["tick"])):
            names += [name] * (name not in names)
            row = names.index(name) + 1, strength, until, 0, unit["owner"]
            columns[:, unit["slot"], place] = row
        if content["units"][unit["kind"]]["habit"]["regenerates"]:
            pulse[unit["slot"]] = _REGENERATION_TICKS
    added = dict(zip(_COLUMNS, columns, strict=True)) | {"pulse": pulse}
    blank = {"flags": np.int64, "flies": bool, "thrust": complex}
    blank |= {"elbow_room": float, "apart_until": np.int64}
    added |= {name: np.zeros(size, kind) for name, kind in blank.items()}
    world["bodies"] |= {name: packed(values) for name, values in added.items()}
    world["status_names"] = names
    for building in (it for it in world["buildings"].values() if it["research"]):
        building["research_paid"] = content["research"][building["research"]]["price"]


def _statuses_of(unit: Document, now: int) -> list[tuple[str, int, int]]:
    """Takes the old fields off a unit, and gives each status's name, strength and end."""
    shield, fury, phase = unit.pop("shield"), unit.pop("fury"), unit.pop("phase")
    spent = [f"phase {each}" for each in range(phase)] + ["rises"] * unit.pop("has_risen")
    unit["triggers_ready_at"] = {f"units {unit['kind']} {name}": _FOR_EVER for name in spent}
    statuses = [
        (f"{unit['kind']} phase {phase - 1}", min(phase, 1), _FOR_EVER),
        ("haste", 1, unit.pop("hasted_until")),
        ("slowness", 1, unit.pop("slowed_until")),
        ("shield", shield["amount"], shield["until"]),
        ("fury", fury["amount"], fury["until"]),
    ]
    return [
        (name, strength, until) for name, strength, until in statuses if strength and until > now
    ]


def _add_statuses(content: Document) -> None:
    """Adds the four statuses that format 1's content can give."""
    walking = content["rules"]["walking"]
    haste, slow = (
        [{"figure": "speed", "percent": pace * 100}] if pace != 1 else []
        for pace in (walking.pop("haste"), walking.pop("slow"))
    )
    content["statuses"] = {
        "haste": {
            "name": "Haste",
            "description": "Walks and runs faster.",
            "art": "speed_potion",
            "look": {"colour": "#54a4ff", "sign": "trail", "badge": False},
            "modifiers": haste,
        },
        "slowness": {
            "name": "Slowness",
            "description": "Walks and runs more slowly.",
            "art": "frost",
            "look": {"colour": "#96cdff", "tints": True, "badge": False},
            "harmful": True,
            "modifiers": slow,
        },
        "shield": {
            "name": "Shield",
            "description": "Takes the damage in its bearer's place, until it is spent.",
            "art": "spell_ward",
            "look": {"colour": "#aae4ff", "sign": "bubble", "badge": False},
            "stacking": "stronger",
            "soaks": True,
        },
        "fury": {
            "name": "Fury",
            "description": "Hits harder.",
            "art": "fist",
            "look": {"colour": "#ff5444"},
            "stacking": "stronger",
            "modifiers": [{"figure": "attack", "add": 1}],
        },
    }
