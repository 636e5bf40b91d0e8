"""From format 1 to format 2: playthroughs, owners, and plain names."""

import re
from contextlib import suppress
from zlib import crc32

import numpy as np

from game.storage.migrations.documents import DAMAGE, Document, opened, packed, taken_from, unpacked
from game.storage.migrations.format_2_abilities import adopt_abilities
from game.storage.migrations.format_2_owners import CROWN, give_owners
from game.storage.migrations.format_2_script import resume_events
from game.storage.migrations.format_2_stewards import give_appointed_stewards_leave


def to_format_2(document: Document) -> None:
    extras = document.get("extras")
    if "kingdom" in document:
        content = document.get("lent_content") or document["kingdom"]["content"]
        give_owners(document["kingdom"], content)
        _drop_the_throttle(document["kingdom"])
        adopt_abilities(document["kingdom"], content)
        mission = document.get("lent_mission") or document["kingdom"]["level"]["mission"]
        resume_events(document["kingdom"], document["kingdom"]["crowns"][CROWN], mission, content)
        holder = extras or document
        holder["crowns"] = {CROWN: taken_from(holder, "ruler_memory", "chronicle")}
    if not extras:
        return
    extras["playthrough"] = {"id": summary_to_format_2(document["summary"])["playthrough"]}
    if "kingdom" in document:
        extras["suspended"] = extras.pop("errand", None)
        _name_the_realm(extras["suspended"])
    else:
        document["realm"]["content"] = document["realm"].pop("lore")
        give_appointed_stewards_leave(document["realm"], extras["recording"])
    for order in extras.get("recording", {}).get("orders", ()):
        order["issuer"] = order.pop("house", 0) or CROWN


def summary_to_format_2(summary: Document) -> Document:
    """Format 1 knew no playthroughs, so its saves of one level count as one."""
    level = crc32(summary["mission"].encode(errors="replace"))
    return summary | {"playthrough": f"earlier-{level:08x}"}


def slot_of_format_1(name: str) -> str:
    """Its files are named for their slot alone, with a digit for an autosave."""
    return re.sub(r"(?<=^autosave) \d$", "", name)


def _name_the_realm(suspended: Document | None) -> None:
    if suspended:
        with suppress(*DAMAGE):  # the campaign is checked later, with a better message
            suspended["realm"] = opened(suspended["campaign"])["summary"]["mission"]


def _drop_the_throttle(world: Document) -> None:
    """Routes no longer wait in a queue, and no rule depends on the number of units."""
    bodies = world["bodies"]
    bodies["wants_route"] = packed(np.isin(unpacked(bodies["unit"]), world.pop("route_queue")))
    if content := world.get("content"):
        taken_from(content["rules"]["attention"], "crowd", "most_slack", "listeners")
        taken_from(content["rules"]["walking"], "routes_per_tick")
