"""From format 1 to format 2: playthroughs, owners, and plain names."""

from zlib import crc32

import numpy as np

from game.storage.migrations.documents import Document, packed, taken_from, unpacked
from game.storage.migrations.format_2_abilities import adopt_abilities
from game.storage.migrations.format_2_owners import CROWN, give_owners


def to_format_2(document: Document) -> None:
    extras = document.get("extras")
    if "kingdom" in document:
        content = document.get("lent_content") or document["kingdom"]["content"]
        give_owners(document["kingdom"], content)
        _drop_the_throttle(document["kingdom"])
        adopt_abilities(document["kingdom"], content)
        holder = extras or document
        holder["crowns"] = {CROWN: taken_from(holder, "ruler_memory", "chronicle")}
    if not extras:
        return
    extras["playthrough"] = {"id": format_1_playthrough(document["summary"]["mission"])}
    if "kingdom" in document:
        extras["suspended"] = extras.pop("errand", None)
    else:
        document["realm"]["content"] = document["realm"].pop("lore")
        _give_appointed_stewards_leave(document)
    for order in extras.get("recording", {}).get("orders", ()):
        order["issuer"] = order.pop("house", 0) or CROWN


def format_1_playthrough(mission: str) -> str:
    """That format knew no playthroughs, so its saves of one level count as one."""
    return f"earlier-{crc32(mission.encode(errors='replace')):08x}"


def _give_appointed_stewards_leave(document: Document) -> None:
    """In format 1 every steward could spend gold."""
    orders = document["extras"]["recording"]["orders"]
    appointed = {
        (str(it["arguments"]["castle"]), it["house"])
        for it in orders
        if it["name"] == "set_steward"
    }
    for number, stronghold in document["realm"]["strongholds"].items():
        stronghold["castle"]["may_spend_gold"] = (number, stronghold["house"]) in appointed


def _drop_the_throttle(world: Document) -> None:
    """Routes no longer wait in a queue, and no rule depends on the number of units."""
    bodies = world["bodies"]
    bodies["wants_route"] = packed(np.isin(unpacked(bodies["unit"]), world.pop("route_queue")))
    if content := world.get("content"):
        taken_from(content["rules"]["attention"], "crowd", "most_slack", "listeners")
        taken_from(content["rules"]["walking"], "routes_per_tick")
