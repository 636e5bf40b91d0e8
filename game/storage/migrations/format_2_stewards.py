"""In format 1 every steward could spend gold. Those whom a player appointed keep that leave."""

from contextlib import suppress

from game.storage.migrations.documents import DAMAGE, Document, opened, refill


def give_appointed_stewards_leave(realm: Document, recording: Document) -> None:
    """Gives it in the realm, in each dawn's snapshot, and by an order after each appointment.

    The snapshots are changed here, since only the recording's orders say who was appointed.
    """
    orders = recording["orders"]
    _give_leave(realm, _appointments(orders))
    for snapshot in recording["snapshots"]:
        if appointments := _appointments(orders[: snapshot["orders"]]):
            snapshot["orders"] += len(appointments)
            _give_leave_in_snapshot(snapshot, appointments)
    recording["orders"] = [
        each
        for order in orders
        for each in (order, *(it | {"name": "allow_spending"} for it in _appointments([order])))
    ]


def _appointments(orders: list[Document]) -> list[Document]:
    return [it for it in orders if it["name"] == "set_steward" and it["arguments"]["on"]]


def _give_leave(realm: Document, appointments: list[Document]) -> None:
    appointed = {(str(it["arguments"]["castle"]), it["house"]) for it in appointments}
    for number, stronghold in realm["strongholds"].items():
        stronghold["castle"]["may_spend_gold"] = (number, stronghold["house"]) in appointed


def _give_leave_in_snapshot(snapshot: Document, appointments: list[Document]) -> None:
    """A damaged snapshot is left as it is, to be refused if the player rewinds to it."""
    with suppress(*DAMAGE):
        document = opened(snapshot)
        _give_leave(document["realm"], appointments)
        refill(snapshot, document)
